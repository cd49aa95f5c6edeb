// One game: sending what the player chooses.
import { askWhoPlays } from "./again.js";
import { $, act, ask, busy, say, sleep } from "./common.js";
import { follow } from "./follow.js";
import { explain, showHint } from "./hand.js";
import { park, steadily } from "./presses.js";
import { mustDraw, render } from "./render.js";
import { askTable, gameLink, join, seatLink, tokenFor } from "./seat.js";
import { word } from "./words.js";

const DRAW = { type: "draw" };

export function openGame(code) {
  let table;
  let answered; // the last revision that a move was sent for
  let drawn; // the revision that the last draw led to, if the turn went on
  let leaving = false;

  const refresh = follow(code, (fresh) => {
    table = fresh;
    steadily(() => render(table, choose));
    $("#link").value = gameLink(code);
    $("#seat-link").value = seatLink(code);
  });
  const request = (path, options) =>
    ask(`games/${code}/${path}`, { token: tokenFor(code), ...options });
  const thenRefresh = (task) => act(() => task().finally(refresh));

  async function send(move, revision) {
    if (revision === answered) return;
    [answered, drawn] = [revision, null];
    try {
      const made = await request("moves", { body: { move, revision } });
      if (move === DRAW && !made.turn_ended) drawn = made.view.revision;
    } catch (error) {
      answered = null;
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

  // Whether nothing but the player's own draws has happened since the last of them was asked for.
  const stillDrawing = () => !leaving && table.view.revision === drawn && !table.why_no_draw;

  // Each tap counts, even while the last is on its way, until one brings a card to play.
  function draw() {
    const { view } = table;
    if (table.why_no_draw) return explain(table.why_no_draw);
    act(() => {
      if (table.view.revision === view.revision) return send(DRAW, view.revision);
      if (stillDrawing() && (mustDraw(table.view) || !mustDraw(view))) return send(DRAW, drawn);
    });
  }

  async function keepDrawing(revision) {
    await send(DRAW, revision);
    while (await sleep(200).then(() => stillDrawing() && mustDraw(table.view))) await send(DRAW, drawn);
  }

  // The table may have played more games since this one.
  async function goOnTo(next) {
    const { next_code: later } = await askTable(next, { log: false }, null);
    if (later) return goOnTo(later);
    location.href = gameLink(next);
  }

  const computerAt = (seat, options) => thenRefresh(() => request(`seats/${seat}/computer`, options));

  $("#pile button").onclick = draw;
  $("#action").onclick = () => (table.action.move.type === "draw" ? draw() : choose(table.action));
  $("#keep-drawing").onclick = () => {
    const { revision } = table.view;
    act(() => keepDrawing(revision));
  };
  $("#hint").onclick = () => act(async () => {
    const hint = await request("hint");
    if (hint?.revision === table.view.revision) showHint(hint);
  });
  $("#again").onclick = () => {
    if (table.next_code) act(() => goOnTo(table.next_code));
    else askWhoPlays(table, (body) => act(async () => goOnTo((await request("again", { body })).code)));
  };
  $("#resign").onclick = () => {
    if (!confirm(word("sure"))) return;
    leaving = true;
    thenRefresh(() => request("leave", { method: "POST" }).finally(() => (leaving = false)));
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
  for (const button of document.querySelectorAll(".cancel")) {
    button.onclick = () => button.closest("dialog").close();
  }
  return refresh;
}

// The newer clipboard API is missing on plain HTTP, which is what a home network has.
function copy(button) {
  button.parentElement.querySelector("input").select();
  if (!document.execCommand("copy")) return;
  say(button, "copied");
  setTimeout(() => say(button, "copy"), 3000);
}
