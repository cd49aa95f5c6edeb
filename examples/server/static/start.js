// The start page: the form for a new game, and your games in progress.
import { $, act, ask, busy, complain, element, fill, image, paragraphs, say } from "./common.js";
import { steadily } from "./presses.js";
import { findSeats, gameLink, keepToken, newToken } from "./seat.js";
import { language, word } from "./words.js";

export function openStart() {
  const form = $("#new-game");
  const fields = form.elements;
  // The form is always drawn from these, since browsers differ in what Back puts in a form.
  const chosen = JSON.parse(sessionStorage.getItem("chosen")) ??
    { name: "peaceable_kingdom", variations: [], players: 2, opponents: "easy" };
  const preset = () => ({ name: chosen.name, variations: chosen.variations });
  const toggle = (name, on) => [...chosen.variations.filter((v) => v !== name), ...(on ? [name] : [])];
  let asked = 0;
  let retry, attempt;

  function choose(changes) {
    sessionStorage.setItem("chosen", JSON.stringify(Object.assign(chosen, changes)));
    refresh();
  }

  async function refresh() {
    const mine = ++asked;
    clearTimeout(retry);
    fields.preset.value = chosen.name;
    fields.opponents.value = chosen.opponents;
    fields.timer.value = chosen.timer ?? 0;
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

  // Pressed again after a failure, it sends the same token, and so gets the same game.
  async function deal() {
    const [name, players] = [fields.name.value, Number(fields.players.value)];
    const computers = chosen.opponents ? Array(players - 1).fill(chosen.opponents) : [];
    const game = { players, computers, preset: preset(), turn_seconds: Number(fields.timer.value) };
    const wish = JSON.stringify([name, game]);
    if (attempt?.wish !== wish) attempt = { wish, token: newToken("new") };
    localStorage.setItem("name", name);
    const { code } = await ask("games", { body: { ...game, host: { name, token: attempt.token } } });
    keepToken(code, attempt.token);
    attempt = null;
    location.href = gameLink(code);
  }

  for (const set of form.querySelectorAll("fieldset")) {
    for (const value of set.dataset.names.match(/\w+/g)) {
      const box = element("input", { type: "checkbox", name: "variation", value });
      box.onchange = () => choose({ variations: toggle(value, box.checked) });
      set.append(element("label", {}, box, element("span")));
      say(box.nextSibling, value);
      if (chosen.variations.includes(value)) set.closest("details")?.setAttribute("open", "");
    }
  }
  fields.preset.onchange = () => choose({ name: fields.preset.value, variations: [] });
  fields.players.onchange = () => choose({ players: Number(fields.players.value) });
  fields.opponents.onchange = () => choose({ opponents: fields.opponents.value });
  fields.timer.onchange = () => choose({ timer: fields.timer.value });
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!busy()) act(deal);
  };
  const refreshAll = () => Promise.all([refresh(), listGames()]);
  addEventListener("pageshow", () => {
    complain(null);
    refreshAll();
  });
  setInterval(() => document.hidden || listGames(), 3000);
  return refreshAll;
}

async function listGames() {
  const games = (await findSeats().catch(() => null))?.filter((game) => game.current);
  $("#stale").hidden = Boolean(games);
  if (!games) return;
  steadily(() => {
    $("#my-games").hidden = !games.length;
    fill($("#my-games ul"), games, listed);
  });
}

function listed({ code, names, round, moves, status, on_turn: mine, changed_at: changed }) {
  const players = names.flatMap((name) => [" · ", element("bdi", {}, name)]).slice(1);
  const style = { dateStyle: "medium", timeStyle: "short" };
  const time = new Date(changed * 1000).toLocaleString(language(), style);
  return element("li", {},
    element("a", { href: gameLink(code) }, ...players),
    mine ? element("b", {}, word("yourTurn")) : status,
    element("small", {}, word("lastPlayed", round, moves + 1, time)));
}
