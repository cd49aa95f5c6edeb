// One game: sending what the player chooses.
import { $, act, ask, busy, say, sleep } from "./common.js";
import { follow } from "./follow.js";
import { announcing, explain, pick, showHint } from "./hand.js";
import { park } from "./presses.js";
import { render } from "./render.js";
import { gameLink, join, keepToken, seatLink, takeSeatFromLink, tokenFor } from "./seat.js";
import { word } from "./words.js";

const DRAW = { type: "draw" };
const has = (view, type) => view.legal_moves.some((move) => move.type === type);
const mustDraw = (view) => has(view, "draw") && !has(view, "play");

export function openGame(code) {
  let table;
  let answered; // the last revision that a move was sent for
  let turns = 0; // counts up when draws that are still waiting should be forgotten

  takeSeatFromLink(code);
  const refresh = follow(code, (fresh) => {
    table = fresh;
    render(table, { play, choose, keepDrawing: mustDraw(table.view) });
    $("#link").value = gameLink(code);
    $("#seat-link").value = seatLink(code);
    if (table.next_code && table.view.player !== null) keepToken(table.next_code, tokenFor(code));
  });
  const request = (path, options) =>
    ask(`games/${code}/${path}`, { token: tokenFor(code), ...options });
  const thenRefresh = (task) => act(() => task().finally(refresh));

  async function send(move, revision) {
    if (revision === answered) return;
    answered = revision;
    try {
      if ((await request("moves", { body: { move, revision } })).turn_ended) turns++;
    } catch (error) {
      [answered, turns] = [null, turns + 1];
      throw error;
    } finally {
      await refresh();
    }
  }

  function choose({ move }) {
    const { revision } = table.view;
    park();
    act(() => send(move, revision));
  }

  function play(card) {
    if (card.why_not) return explain(card.why_not);
    const announce = announcing() && card.choices.some(({ move }) => move.announce);
    const choices = card.choices.filter(({ move }) => Boolean(move.announce) === announce);
    if (choices.length > 1 || choices[0].svg) pick(card, choices, choose);
    else choose(choices[0]);
  }

  // Each tap counts, even while the last is on its way, for as long as the turn lasts.
  function draw() {
    const turn = turns;
    if (table.why_no_draw) explain(table.why_no_draw);
    else act(() => turn === turns && !table.why_no_draw && send(DRAW, table.view.revision));
  }

  async function keepDrawing(turn) {
    while (turn === turns && mustDraw(table.view) && table.view.revision !== answered) {
      await send(DRAW, table.view.revision);
      await sleep(200);
    }
  }

  async function playAgain() {
    const seated = table.view.player !== null;
    const next = seated ? (await request("again", { method: "POST" })).code : table.next_code;
    if (seated) keepToken(next, tokenFor(code));
    location.href = gameLink(next);
  }

  const computerAt = (seat, options) => thenRefresh(() => request(`seats/${seat}/computer`, options));

  $("#pile button").onclick = draw;
  $("#action").onclick = () => (table.action.move.type === "draw" ? draw() : choose(table.action));
  $("#keep-drawing").onclick = () => {
    const turn = turns;
    act(() => keepDrawing(turn));
  };
  $("#hint").onclick = () => act(async () => {
    const hint = await request("hint");
    if (hint?.revision === table.view.revision) showHint(hint);
  });
  $("#again").onclick = () => act(playAgain);
  $("#resign").onclick = () => {
    if (!confirm(word("sure"))) return;
    turns++;
    thenRefresh(() => request("leave", { method: "POST" }));
    park();
    scrollTo(0, 0);
  };
  $("#hand-over").onclick = () =>
    computerAt(table.view.current_player, { method: "PUT", body: { level: "medium" } });
  $("#take-back").onclick = () => computerAt(table.view.player, { method: "DELETE" });
  $("#add-computer").onclick = () => {
    if (!busy()) thenRefresh(() => request("computers", { body: { level: $("#level").value } }));
    $("#invite").focus({ preventScroll: true }); // so that Enter twice adds one
  };
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    thenRefresh(() => join(code, event.target.elements.name.value));
  };
  for (const button of document.querySelectorAll(".copy")) button.onclick = () => copy(button);
  $("#only-here").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  addEventListener("hashchange", () => {
    takeSeatFromLink(code);
    refresh();
  });
  return refresh;
}

// The newer clipboard API is missing on plain HTTP, which is what a home network has.
function copy(button) {
  button.parentElement.querySelector("input").select();
  if (!document.execCommand("copy")) return;
  say(button, "copied");
  setTimeout(() => say(button, "copy"), 3000);
}
