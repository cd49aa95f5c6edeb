// The start page: the form for a new game, and your games in progress.
import { $, $$, ask, busy, element, enqueue, fill, image, paragraphs, showError } from "./common.js";
import { changeSafely } from "./presses.js";
import { findSeats, gameLink, keepToken, newToken } from "./seat.js";
import { language, say, word } from "./words.js";

const PRESETS_OWN = ["skip", "play_two", "reverse", "action_cards"];
const fields = $("#new-game").elements;
// The form is always drawn from this, since browsers differ in what Back puts in a form.
const chosen = JSON.parse(sessionStorage.getItem("form")) ??
  { preset: "peaceable_kingdom", variations: [], players: 2, opponents: "easy", timer: 0 };
const summarise = (variations) => ask("presets/summary", { body: { name: chosen.preset, variations } });
let asked = 0;
let attempt;

export function openStart() {
  $("#new-game").onchange = ({ target: { name, value, checked } }) => {
    const others = chosen.variations.filter((each) => each !== value);
    if (name === "name") return;
    if (name === "variation") chosen.variations = checked ? [...others, value] : others;
    else chosen[name] = value;
    if (name === "preset") chosen.variations = [];
    refresh();
  };
  $("#new-game").onsubmit = (event) => {
    event.preventDefault();
    if (!busy()) enqueue(deal);
  };
  const refreshAll = () => Promise.all([showError(null), refresh(), listGames()]);
  addEventListener("pageshow", refreshAll);
  setInterval(() => document.hidden || listGames(), 3000);
  return refreshAll;
}

// Summarise the variations that fit together. One that needs a rule that was unticked is dropped.
async function summariseWhatFits(wanted) {
  try {
    return { ...(await summarise(wanted)), kept: wanted };
  } catch (error) {
    if (error.reason !== "bad_request" || !wanted.length) throw error;
    const rest = await summariseWhatFits(wanted.slice(0, -1));
    return rest.variations[wanted.at(-1)] ? summariseWhatFits([...rest.kept, wanted.at(-1)]) : rest;
  }
}

async function refresh() {
  const mine = ++asked;
  for (const name of ["preset", "opponents", "timer"]) fields[name].value = chosen[name];
  const summary = await summariseWhatFits(chosen.variations).catch(() => null);
  if (mine !== asked) return;
  say($("#connection"), summary ? null : "reconnecting");
  if (!summary) return setTimeout(refresh, 1000);

  const { kept, variations, players, cards } = summary;
  const dropped = chosen.variations.filter((name) => !kept.includes(name)).map((name) => word(name));
  $("#also-off").textContent = dropped.length ? word("alsoOff", dropped.join(" · ")) : "";
  sessionStorage.setItem("form", JSON.stringify(Object.assign(chosen, { variations: kept })));
  const checkbox = (value) =>
    element("label", {}, element("input", { type: "checkbox", name: "variation", value }), word(value));
  fill($("#variations"), Object.keys(variations).filter((name) => PRESETS_OWN.includes(name)), checkbox);
  fill($("#extras"), Object.keys(variations).filter((name) => !PRESETS_OWN.includes(name)), checkbox);
  for (const box of $$("[name=variation]")) {
    Object.assign(box, { checked: kept.includes(box.value), disabled: !variations[box.value] });
  }
  $("#house-rules").open ||= Boolean($("#extras :checked"));
  const option = (count) => element("option", { selected: count === Number(chosen.players) }, count);
  fields.players.replaceChildren(...players.map(option));
  $("#samples").replaceChildren(...Object.entries(cards).map(([name, svg]) => image(svg, name)));
  $("#preview").replaceChildren(...paragraphs(summary.how_to_play));
  $("#start").hidden = false;
}

// Pressed again after a failure, it sends the same token, and so gets the same game.
async function deal() {
  const [name, players] = [fields.name.value, Number(fields.players.value)];
  const computers = chosen.opponents ? Array(players - 1).fill(chosen.opponents) : [];
  const preset = { name: chosen.preset, variations: chosen.variations };
  const game = { players, computers, preset, turn_seconds: Number(chosen.timer) };
  const request = JSON.stringify([name, game]);
  if (attempt?.request !== request) attempt = { request, token: newToken("new") };
  localStorage.setItem("name", name);
  const { code } = await ask("games", { body: { ...game, host: { name, token: attempt.token } } });
  keepToken(code, attempt.token);
  attempt = null;
  location.assign(gameLink(code));
}

async function listGames() {
  const games = (await findSeats().catch(() => null))?.filter((game) => game.current);
  $("#stale").hidden = Boolean(games);
  if (games) changeSafely(() => fill($("#my-games ul"), games, listed));
}

function listed({ code, names, round, moves, status, on_turn: onTurn, changed_at: changed }) {
  const players = names.flatMap((name) => [" · ", element("bdi", {}, name)]).slice(1);
  const time = new Date(changed * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return element("li", {},
    element("a", { href: gameLink(code) }, ...players),
    onTurn ? element("b", {}, word("yourTurn")) : status,
    element("small", {}, word("lastPlayed", round, moves + 1, time)));
}
