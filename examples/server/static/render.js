// Showing a table. It decides nothing: what can be played, and why not, comes from the server.
import { $, $$, element, fill, image, notes, paragraphs, pictures, source } from "./common.js";
import { renderHand } from "./hand.js";
import { changeSafely, parkFocus } from "./presses.js";
import { say, word } from "./words.js";

const SLOW = 20; // seconds for which a computer may think before the page says so
const has = (view, type) => view.legal_moves.some((move) => move.type === type);
export const mustDraw = (view) => has(view, "draw") && !has(view, "play");

let wasOnTurn, waiting, ticking;

export function render(table, choose) {
  const { view, players, you } = table;
  const seats = players.slice(0, view.player_count);
  const current = seats[view.current_player];
  const watching = view.player === null;
  const out = view.resigned.includes(view.player) || view.finished?.includes(view.player);
  const playing = !watching && !out && !view.outcome;
  const onTurn = playing && view.current_player === view.player;
  const free = seats.some((player) => !player.taken) && !view.outcome;
  const stoodIn = playing && players[you].level;
  const mayHandOver = you !== null && !onTurn && table.patience !== null;
  const drawsOnce = view.turn.draws_owed || view.rules.draw_ends_turn === "always" || view.rules.draw_limit === 1;
  const focus = document.activeElement;

  const visible = {
    game: true,
    join: free && watching,
    invite: free && !watching,
    resign: playing,
    elsewhere: you !== null,
    hint: onTurn,
    "keep-drawing": mustDraw(view) && !drawsOnce,
    "take-back": stoodIn,
    "hand-over": mayHandOver && !table.patience,
    again: view.outcome && (you !== null || table.next_code),
    new: !playing,
  };
  if (visible.join && you !== null && $("#join").hidden) $("#join input").value = players[you].name;
  for (const [id, shown] of Object.entries(visible)) $(`#${id}`).hidden = !shown;
  $("#game").dataset.revision = view.revision;
  $("#seats").replaceChildren(...seats.map((player, seat) => playerBadge(table, player, seat)));
  $("#status").className = view.outcome ? "over" : onTurn ? "mine" : "";
  $("#status").replaceChildren(onTurn ? element("b", {}, word("yourTurn"), " ") : "", table.status);
  document.title = onTurn ? `${word("yourTurn")} ${word("title")}` : word("title");
  fill($("#news"), table.news, (line) => element("li", {}, line));
  const roles = {
    sittingOut: watching && you !== null && !players[you].left && !free && !view.outcome,
    youLeft: players[view.player]?.left && !view.outcome,
    stoodIn,
    watching: !playing && !view.outcome,
    awaiting: free && current.taken,
  };
  say($("#role"), Object.keys(roles).find((role) => roles[role]));
  say($("#again"), table.next_code ? "nextGame" : "again");
  if (table.next_code) $("#next").close();
  $("#hand-over").textContent = word("handOver", current.name);
  $("#how-to-play").replaceChildren(...paragraphs(table.how_to_play));
  renderMiddle(table);
  renderHand(table, choose);
  renderLog(table);
  runClock(table.time_left === null ? null : performance.now() + table.time_left * 1000);

  clearTimeout(waiting);
  if (mayHandOver) waiting = setTimeout(changeSafely, table.patience * 1000, () => ($("#hand-over").hidden = false));
  if (current.level && !view.outcome) waiting = setTimeout(say, SLOW * 1000, $("#role"), "slow");

  // The focus never comes to a move by itself, nor stays on one that now means something else.
  const gone = !focus.isConnected || focus.closest("[hidden], dialog:not([open])") || focus === document.body;
  if (gone || (onTurn !== wasOnTurn && $("#felt").contains(focus))) parkFocus();
  wasOnTurn = onTurn;
}

function playerBadge({ view, round, next_code: next }, player, seat) {
  const gone = view.resigned.includes(seat);
  const level = player.level && player.person ? "standIn" : player.level;
  const small = notes(
    word(player.left ? "left" : gone ? "out" : seat === view.player ? "you" : player.taken ? level : "free"),
    player.away && !player.level && !gone && word("away"),
    player.place && word("place", player.place),
    player.wild && word("level", view.levels[seat], player.wild),
    (round > 1 || next) && word("wins", player.wins),
  );
  const node = element("li", { ariaCurrent: String(!view.outcome && seat === view.current_player) },
    element("span", { className: "count", title: word("cardsHeld") }, view.hand_counts[seat]),
    element("span", { className: "name" }, element("bdi", {}, player.name), small));
  node.classList.toggle("absent", gone || !player.taken);
  node.classList.toggle("winner", player.taken && Boolean(view.outcome?.winners.includes(seat)));
  return node;
}

function renderMiddle({ view, suits, top_card: top }) {
  const call = !view.outcome && view.called_suit;
  const forwards = view.direction > 0;
  $("#seats").classList.toggle("backwards", !forwards);
  $("#direction span").textContent = forwards ? "↻" : "↺";
  $("#direction figcaption").textContent = word(forwards ? "clockwise" : "anticlockwise");
  $("#pile img").src = source(pictures.back);
  $("#pile button").ariaLabel = word("drawPile");
  $("#pile").classList.toggle("empty", view.draw_pile_count === 0);
  $("#pile figcaption").textContent = `${word("drawPile")} ${view.draw_pile_count}`;
  $("#owed").textContent = view.turn.draws_owed ? `+${view.turn.draws_owed}` : "";
  if ($("#top img").alt !== top.label) $("#top img").replaceWith(image(pictures[top.picture], top.label));
  $("#call").classList.toggle("none", !call);
  if (call) $("#call img").src = source(pictures[`suit ${call}`]);
  $("#call figcaption").textContent = call ? suits[call] : "";
}

// Count by the page's own timer, since a device's clock may be wrong.
function runClock(end) {
  const left = Math.max(0, end - performance.now());
  for (const clock of $$(".clock")) {
    clock.hidden = end === null;
    clock.textContent = word("seconds", Math.ceil(left / 1000));
    clock.classList.toggle("urgent", left <= 5000);
  }
  clearTimeout(ticking);
  if (left) ticking = setTimeout(runClock, (left % 1000) + 1, end);
}

// The newest line is first. Lines are only added, so that a reader keeps their place, unless the
// old ones read differently. One that repeats is counted.
let logged;

function renderLog({ log }) {
  if (!logged?.every((line, at) => line === log[at])) {
    $("#log").replaceChildren();
    logged = [];
  }
  for (let at = logged.length; at < log.length; at++) {
    if (log[at] !== log[at - 1]) $("#log").prepend(element("li", { times: 0 }));
    const item = $("#log").firstChild;
    item.textContent = ++item.times > 1 ? `${log[at]} (×${item.times})` : log[at];
  }
  logged = log;
}
