// One game: sending what the player chooses.
import { askWhoPlays } from "./again.js";
import { $, $$, ask, busy, enqueue, failure, same, sleep } from "./common.js";
import { follow } from "./follow.js";
import { explain, showHint } from "./hand.js";
import { changeSafely, parkFocus } from "./presses.js";
import { mustDraw, render } from "./render.js";
import { askTable, gameLink, seatNewcomer, tokenFor, wayBack } from "./seat.js";
import { say, word } from "./words.js";

const DRAW = { type: "draw" };

export function openGame(code) {
  let table, leaving;
  let last; // the player's last move, and the revision that it led to if their turn went on

  const refresh = follow(code, (fresh) => {
    changeSafely(() => render(fresh, choose), !table);
    table = fresh;
    $("#link").value = gameLink(code);
    $("#seat-link").value = `${gameLink(code)}#seat=${tokenFor(code)}`;
  });
  const request = (path, options) => ask(`games/${code}/${path}`, { token: tokenFor(code), ...options });
  const change = (path, options) => enqueue(() => request(path, options).finally(refresh));

  async function send(move, revision) {
    last = null;
    const made = await request("moves", { body: { move, revision } }).finally(refresh);
    if (!made.turn_ended) last = { move, revision: made.view.revision };
  }

  // Whether nothing has happened since the player's last move, and they may make this one.
  const goesOn = (move) =>
    !leaving && table.view.revision === last?.revision && table.view.legal_moves.some((each) => same(each, move));

  // A move that is chosen while the last is on its way follows it, unless that one brings a new
  // card to play or "last card" to say. The same card again is more likely impatience than its twin.
  function choose(move) {
    const seen = table.view;
    const isNews = ({ card, announce }) =>
      card && !seen.legal_moves.some((old) => same([old.card, old.announce], [card, announce]));
    if (move.type !== "draw") parkFocus();
    enqueue(() => {
      const follows = goesOn(move) && !table.view.legal_moves.some(isNews) && !(move.card && same(move, last.move));
      if (table.view.revision !== seen.revision && !follows) throw failure("stale");
      return send(move, table.view.revision);
    });
  }

  // The table may have played more games since this one.
  async function joinLatest(next) {
    const { next_code: later } = await askTable(next, { log: false }, null);
    return later ? joinLatest(later) : location.assign(wayBack(next));
  }

  const dealNext = (body) => enqueue(async () => location.assign(gameLink((await request("again", { body })).code)));

  // Somebody who is sitting out comes back under their own name. Any other name is a newcomer's.
  async function join(name) {
    const own = table.players[table.you];
    if (own?.name === name.trim()) return request("back", { method: "POST" });
    if (!own || confirm(word("borrowed", own.name))) await seatNewcomer(name, code, (body) => request("seats", { body }));
  }

  $("#pile button").onclick = () => (table.why_no_draw ? explain(table.why_no_draw) : choose(DRAW));
  $("#keep-drawing").onclick = () => {
    const { revision } = table.view;
    enqueue(async () => {
      await send(DRAW, revision);
      while (await sleep(200).then(() => goesOn(DRAW) && mustDraw(table.view))) await send(DRAW, last.revision);
    });
  };
  $("#hint").onclick = () => enqueue(async () => {
    const hint = await request("hint");
    if (hint?.revision === table.view.revision) showHint(hint);
  });
  $("#again").onclick = () => (table.next_code ? enqueue(() => joinLatest(table.next_code)) : askWhoPlays(table, dealNext));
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
    enqueue(() => join(event.target.elements.name.value).finally(refresh));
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
