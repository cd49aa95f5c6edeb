// One game: sending what the player chooses.
import { askWhoPlays } from "./again.js";
import { $, $$, ask, busy, enqueue, sleep } from "./common.js";
import { follow } from "./follow.js";
import { explain, showHint } from "./hand.js";
import { changeSafely, parkFocus } from "./presses.js";
import { mustDraw, render } from "./render.js";
import { askTable, gameLink, join, tokenFor } from "./seat.js";
import { say, word } from "./words.js";

const DRAW = { type: "draw" };

export function openGame(code) {
  let table, leaving;
  let answered; // the last revision that a move was sent for
  let drawn; // the revision that the last draw led to, if the turn went on

  const refresh = follow(code, (fresh) => {
    table = fresh;
    changeSafely(() => render(table, choose));
    $("#link").value = gameLink(code);
    $("#seat-link").value = `${gameLink(code)}#seat=${tokenFor(code)}`;
  });
  const request = (path, options) => ask(`games/${code}/${path}`, { token: tokenFor(code), ...options });
  const change = (path, options) => enqueue(() => request(path, options).finally(refresh));

  async function send(move, revision) {
    if (revision === answered) return;
    drawn = null;
    const made = await request("moves", { body: { move, revision } }).finally(refresh);
    answered = revision;
    if (move === DRAW && !made.turn_ended) drawn = made.view.revision;
  }

  function choose(move) {
    const { revision } = table.view;
    if (move.type === "draw") return draw();
    parkFocus();
    enqueue(() => send(move, revision));
  }

  // Whether nothing has happened since the player's last draw, and they may draw again.
  const stillDrawing = () => !leaving && table.view.revision === drawn && !table.why_no_draw;

  // A tap counts even while the last is on its way, unless that one brings a card to play.
  function draw() {
    const { view } = table;
    if (table.why_no_draw) return explain(table.why_no_draw);
    enqueue(() => {
      if (table.view.revision === view.revision) return send(DRAW, view.revision);
      if (stillDrawing() && (mustDraw(table.view) || !mustDraw(view))) return send(DRAW, drawn);
    });
  }

  // The table may have played more games since this one.
  async function goOnTo(next) {
    const { next_code: later } = await askTable(next, { log: false }, null);
    return later ? goOnTo(later) : location.assign(gameLink(next));
  }

  const playAgain = (body) => enqueue(async () => {
    const next = table.you === null ? table.next_code : (await request("again", { body })).code;
    await goOnTo(next);
  });

  $("#pile button").onclick = draw;
  $("#keep-drawing").onclick = () => {
    const { revision } = table.view;
    enqueue(async () => {
      await send(DRAW, revision);
      while (await sleep(200).then(() => stillDrawing() && mustDraw(table.view))) await send(DRAW, drawn);
    });
  };
  $("#hint").onclick = () => enqueue(async () => {
    const hint = await request("hint");
    if (hint?.revision === table.view.revision) showHint(hint);
  });
  $("#again").onclick = () => (table.next_code ? playAgain({}) : askWhoPlays(table, playAgain));
  $("#resign").onclick = () => {
    if (!(leaving = confirm(word("sure")))) return;
    enqueue(() => request("leave", { method: "POST" }).finally(refresh).finally(() => (leaving = false)));
    parkFocus();
    scrollTo(0, 0);
  };
  $("#hand-over").onclick = () =>
    change(`seats/${table.view.current_player}/computer`, { method: "PUT", body: { level: "medium" } });
  $("#take-back").onclick = () => change(`seats/${table.you}/computer`, { method: "DELETE" });
  $("#add-computer").onclick = () => {
    if (!busy()) change("computers", { body: { level: $("#level").value } });
    $("#invite").focus({ preventScroll: true }); // so that Enter twice adds one
  };
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    enqueue(() => join(code, event.target.elements.name.value).finally(refresh));
  };
  for (const button of $$(".copy")) button.onclick = () => copy(button);
  $("#only-here").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return refresh;
}

// The newer clipboard API is missing on plain HTTP, which is what a home network has.
function copy(button) {
  button.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) say(button, "copied");
  setTimeout(() => say(button, "copy"), 3000);
}
