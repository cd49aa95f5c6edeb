// The start page: the form for a new game, and your games in progress.
import { $, act, ask, busy, element, image, paragraphs, say } from "./common.js";
import { askTable, gameLink, join, keepToken, markOver, myGames, tokenFor } from "./seat.js";
import { word } from "./words.js";

export function openStart() {
  const form = $("#new-game");
  const fields = form.elements;
  // The form is always drawn from these, since browsers differ in what Back puts in a form.
  const chosen = JSON.parse(sessionStorage.getItem("chosen")) ??
    { name: "peaceable_kingdom", variations: [], players: 2, opponents: "easy" };
  const preset = () => ({ name: chosen.name, variations: chosen.variations });
  const toggle = (name, on) => [...chosen.variations.filter((v) => v !== name), ...(on ? [name] : [])];
  let asked = 0;
  let retry;

  function choose(changes) {
    sessionStorage.setItem("chosen", JSON.stringify(Object.assign(chosen, changes)));
    refresh();
  }

  async function refresh() {
    const mine = ++asked;
    clearTimeout(retry);
    fields.preset.value = chosen.name;
    fields.opponents.value = chosen.opponents;
    const summary = await ask("presets/summary", { body: preset() }).catch((error) => error);
    if (mine !== asked) return;
    if (summary.reason === "bad_request" && chosen.variations.length) {
      return choose({ variations: chosen.variations.slice(0, -1) }); // it clashed with another
    }
    const failed = summary instanceof Error;
    say($("#connection"), failed ? "reconnecting" : null);
    if (failed) retry = setTimeout(refresh, 1000);
    else show(summary);
  }

  function show({ players, variations, cards, how_to_play: rules }) {
    for (const box of fields.variation) {
      box.checked = chosen.variations.includes(box.value);
      box.parentElement.hidden = !(box.value in variations);
      box.disabled = !variations[box.value];
    }
    for (const set of form.querySelectorAll("fieldset")) {
      set.hidden = !set.querySelector("label:not([hidden])");
    }
    fields.players.replaceChildren(
      ...players.map((count) => element("option", { selected: count === chosen.players }, count)),
    );
    $("#samples").replaceChildren(...cards.map((card) => image(card.svg, card.label)));
    $("#preview").replaceChildren(...paragraphs(rules));
    $("#start").hidden = false;
  }

  async function deal() {
    const players = Number(fields.players.value);
    const level = chosen.opponents;
    const { code } = await ask("games", { body: { players, preset: preset() } });
    await join(code, fields.name.value);
    for (let seat = 1; level && seat < players; seat++) {
      await ask(`games/${code}/computers`, { body: { level } });
    }
    location.href = gameLink(code);
  }

  for (const box of fields.variation) {
    box.after(element("span"));
    say(box.nextSibling, box.value);
    box.onchange = () => choose({ variations: toggle(box.value, box.checked) });
  }
  fields.preset.onchange = () => choose({ name: fields.preset.value, variations: [] });
  fields.players.onchange = () => choose({ players: Number(fields.players.value) });
  fields.opponents.onchange = () => choose({ opponents: fields.opponents.value });
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!busy()) act(deal);
  };
  const refreshAll = () => Promise.all([refresh(), listGames()]);
  addEventListener("pageshow", refreshAll);
  return refreshAll;
}

async function listGames() {
  const found = new Map((await Promise.all(myGames().map(inProgress))).filter(Boolean));
  $("#my-games").hidden = !found.size;
  $("#my-games ul").replaceChildren(...[...found].map(([code, { players, status, view }]) => {
    const names = players.flatMap((player) => [" · ", element("bdi", {}, player.name)]).slice(1);
    const link = element("a", { href: gameLink(code) }, ...names);
    const mine = view.player === view.current_player;
    return element("li", {}, link, element("small", {}, mine ? word("yourTurn") : status));
  }));
}

// Give the code and table of a game that you are still playing, or of the one that followed it.
async function inProgress(code) {
  const table = await askTable(code, { log: false }).catch((error) => {
    if (error.reason === "no_such_game") markOver(code);
  });
  if (!table) return null;
  const { view, next_code: next } = table;
  if (view.outcome) markOver(code);
  if (view.player === null) return null;
  if (!view.outcome) return view.resigned.includes(view.player) ? null : [code, table];
  if (!next) return null;
  keepToken(next, tokenFor(code));
  return inProgress(next);
}
