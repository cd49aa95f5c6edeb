// One game: following it, and sending what the player chooses.
import { $, act, ask, complain, join, tokenFor } from "./common.js";
import { explain, pick, render } from "./render.js";
import { word } from "./words.js";

const has = (view, type) => view.legal_moves.some((move) => move.type === type);
const canKeepDrawing = (view) => has(view, "draw") && !has(view, "play");

export function openGame(code) {
  let table, stream;
  let asked = 0, shown = 0;
  const request = (path, body) => ask(`games/${code}/${path}`, { body, token: tokenFor(code) });

  async function refresh() {
    const mine = ++asked;
    const fresh = await request("table");
    if (mine < shown) return; // a later reply has overtaken this one
    [shown, table] = [mine, fresh];
    render(table, { play, keepDrawing: canKeepDrawing(table.view) });
    if (table.view.outcome) stream?.close();
    else stream ??= follow();
  }

  function follow() {
    const events = new EventSource(`games/${code}/stream?since=${table.view.revision}`);
    events.onopen = () => complain(null);
    events.onmessage = () => refresh().catch(complain);
    // The browser reconnects by itself, and is then sent what it missed.
    events.onerror = () => refresh().catch(complain);
    return events;
  }

  const send = (move, revision = table.view.revision) => request("moves", { move, revision });
  const thenRefresh = (task) => act(() => task().finally(refresh));

  function play(card) {
    const { revision } = table.view;
    const choose = (choice) => thenRefresh(() => send(choice.move, revision));
    if (card.why_not) explain(card.why_not);
    else if (card.choices[0].move.call === null) choose(card.choices[0]);
    else pick(card.choices, choose);
  }

  async function keepDrawing() {
    let { view } = table;
    while (canKeepDrawing(view)) {
      const made = await send({ type: "draw" }, view.revision);
      if (made.turn_ended) return;
      view = made.view;
      await refresh();
      await new Promise((resume) => setTimeout(resume, 200));
    }
  }

  // The second click of a double click would be a new move, on a table that has not been seen.
  const once = (handler) => (event) => event.detail < 2 && handler();
  $("#action").onclick = once(() => thenRefresh(() => send(table.action.move)));
  $("#pile button").onclick = once(() =>
    table.why_no_draw ? explain(table.why_no_draw) : thenRefresh(() => send({ type: "draw" })));
  $("#keep-drawing").onclick = () => thenRefresh(keepDrawing);
  $("#resign").onclick = () => confirm(word("sure")) && thenRefresh(() => send({ type: "resign" }));
  $("#add-computer").onclick = () =>
    thenRefresh(() => request("computers", { level: $("#level").value }));
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    thenRefresh(() => join(code, event.target.elements.name.value));
  };
  $("#link").value = location.href;
  $("#copy").onclick = async () => {
    $("#link").select();
    if (!navigator.clipboard) return; // plain HTTP has none, but the link is selected
    await navigator.clipboard.writeText(location.href);
    $("#copy").textContent = word("copied");
  };
  return refresh;
}
