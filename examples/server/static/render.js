// Showing a table. It decides nothing: what can be played, and why not, comes from the server.
import { $, element, fill, image, paragraphs, say, source } from "./common.js";
import { renderHand } from "./hand.js";
import { park, steadily } from "./presses.js";
import { word } from "./words.js";

const SLOW = 20; // seconds for which a computer may think before the page says so
const has = (view, type) => view.legal_moves.some((move) => move.type === type);
export const mustDraw = (view) => has(view, "draw") && !has(view, "play");

let wasOnTurn, waiting, ticking;

export function render(table, choose) {
  const { view, players } = table;
  const watching = view.player === null;
  const out = view.resigned.includes(view.player) || view.finished?.includes(view.player);
  const playing = !watching && !out && !view.outcome;
  const onTurn = playing && view.current_player === view.player;
  const free = players.some((player) => !player.taken) && !view.outcome;
  const focus = document.activeElement;

  $("#game").hidden = false;
  $("#game").dataset.revision = view.revision;
  $("#join").hidden = !(watching && free);
  $("#invite").hidden = watching || !free;
  $("#resign").hidden = $("#elsewhere").hidden = !playing;
  $("#seats").replaceChildren(...players.map((player, seat) => chip(table, player, seat)));
  renderMiddle(table);

  $("#status").className = view.outcome ? "over" : onTurn ? "mine" : "";
  $("#status").replaceChildren(onTurn ? element("b", {}, word("yourTurn"), " ") : "", table.status);
  document.title = onTurn ? `${word("yourTurn")} ${word("title")}` : word("title");
  fill($("#news"), table.news, (line) => element("li", {}, line));
  const stoodIn = playing && players[view.player].level;
  const roles = {
    youLeft: players[view.player]?.left,
    stoodIn,
    watching: watching || (out && !view.outcome),
    awaiting: free && players[view.current_player].taken,
  };
  say($("#role"), Object.keys(roles).find((role) => roles[role]));
  $("#hand").classList.toggle("on-turn", onTurn);
  renderHand(table, choose);

  const before = $("#action").textContent;
  $("#action").hidden = !table.action;
  const drawing = table.action?.move.type === "draw";
  $("#action").textContent = `${table.action?.label ?? ""} ${drawing ? $("#owed").textContent : ""}`;
  $("#action").classList.toggle("repeats", drawing);
  for (const button of [$("#action"), $("#pile button")]) {
    button.classList.toggle("forced", mustDraw(view));
  }
  $("#keep-drawing").hidden = !mustDraw(view) || !table.may_draw_again;
  $("#hint").hidden = !onTurn;
  $("#take-back").hidden = !stoodIn;
  $("#new").hidden = !view.outcome && !out;
  $("#again").hidden = !view.outcome || (watching && !table.next_code);
  say($("#again"), table.next_code ? "nextGame" : "again");
  if (table.next_code) $("#next").close();

  const awaited = players[view.current_player];
  const mayHandOver = playing && !onTurn && table.patience !== null;
  const offerHandOver = () => steadily(() => ($("#hand-over").hidden = false));
  $("#hand-over").textContent = word("handOver", awaited.name);
  $("#hand-over").hidden = !mayHandOver || table.patience > 0;
  clearTimeout(waiting);
  if (mayHandOver) waiting = setTimeout(offerHandOver, table.patience * 1000);
  if (awaited.level && !view.outcome) waiting = setTimeout(say, SLOW * 1000, $("#role"), "slow");

  renderLog(table);
  runClock(table.time_left === null ? null : performance.now() + table.time_left * 1000);
  $("#how-to-play").replaceChildren(...paragraphs(table.how_to_play));

  // The focus never comes to a move by itself, nor stays on one that now means something else.
  const gone = !focus.isConnected || focus.closest("[hidden], dialog:not([open])") || focus === document.body;
  const changed = onTurn !== wasOnTurn || (focus === $("#action") && focus.textContent !== before);
  if (gone || (changed && $("#felt").contains(focus))) park();
  wasOnTurn = onTurn;
}

function chip({ view, round, next_code: next }, player, seat) {
  const gone = view.resigned.includes(seat);
  const level = player.level && player.person ? "standIn" : player.level;
  const notes = [
    word(player.left ? "left" : gone ? "out" : seat === view.player ? "you" : player.taken ? level : "free"),
    player.away && !player.level && !gone && word("away"),
    player.place && word("place", player.place),
    player.wild && word("level", view.levels[seat], player.wild),
    (round > 1 || next) && word("wins", player.wins),
  ];
  const small = element("small", {}, notes.filter(Boolean).join(" · "));
  const node = element(
    "li",
    {},
    element("span", { className: "count", title: word("cardsHeld") }, view.hand_counts[seat]),
    element("span", { className: "name" }, element("bdi", {}, player.name), small),
  );
  node.classList.toggle("absent", gone || !player.taken);
  node.classList.toggle("winner", player.taken && Boolean(view.outcome?.winners.includes(seat)));
  node.ariaCurrent = String(!view.outcome && seat === view.current_player);
  return node;
}

function renderMiddle({ view, back, top_card: top, call }) {
  const forwards = view.direction > 0;
  $("#seats").classList.toggle("backwards", !forwards);
  $("#direction span").textContent = forwards ? "↻" : "↺";
  $("#direction figcaption").textContent = word(forwards ? "clockwise" : "anticlockwise");
  $("#pile img").src = source(back);
  $("#pile button").ariaLabel = word("drawPile");
  $("#pile").classList.toggle("empty", view.draw_pile_count === 0);
  $("#pile figcaption").textContent = `${word("drawPile")} ${view.draw_pile_count}`;
  $("#owed").textContent = view.turn.draws_owed ? `+${view.turn.draws_owed}` : "";
  if ($("#top img").alt !== top.label) $("#top img").replaceWith(image(top.svg, top.label));
  $("#call").classList.toggle("none", !call);
  if (call) $("#call img").src = source(call.svg);
  $("#call figcaption").textContent = call?.label ?? "";
}

// It counts by this page's own time, since a device's clock may be wrong.
function runClock(end) {
  const left = Math.max(0, end - performance.now());
  for (const clock of document.querySelectorAll(".clock")) {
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
