// The start page: the form for a new game, and your games in progress.
import { $, $$, ask, busy, element, enqueue, failure, fill, image, paragraphs, showError } from "./common.js";
import { changeSafely } from "./presses.js";
import { findSeats, gameLink, seatNewcomer, wayBack } from "./seat.js";
import { language, say, word } from "./words.js";

const PRESETS_OWN = ["skip", "play_two", "reverse", "action_cards"];
const fields = $("#new-game").elements;
// The form is always drawn from this, since browsers differ in what Back puts in a form.
const chosen = JSON.parse(sessionStorage.getItem("form")) ??
  { preset: "peaceable_kingdom", variations: [], players: 2, opponents: "easy", timer: 0 };
let asked = 0;
let latest; // the last summary asked for: a promise of whether it came

export function openStart() {
  $("#new-game").onchange = ({ target: { name, value, checked } }) => {
    const others = chosen.variations.filter((each) => each !== value);
    if (name === "name") return;
    if (name === "variation") chosen.variations = checked ? [...others, value] : others;
    else chosen[name] = value;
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

const refresh = () => (latest = summarise());

async function summarise() {
  const mine = ++asked;
  for (const name of ["preset", "opponents", "timer"]) fields[name].value = chosen[name];
  const body = { name: chosen.preset, variations: chosen.variations };
  const summary = await ask("presets/summary", { body }).catch(() => null);
  if (mine !== asked) return latest;
  say($("#connection"), summary ? null : "reconnecting");
  if (summary) show(summary);
  else setTimeout(refresh, 1000);
  return Boolean(summary);
}

// Say what is about to be turned off or greyed out, and why. Those with one reason share a line.
function explain(key, names, { chosen: kept, because }) {
  const why = (name) =>
    !because[name] ? word("misfit") : word(kept.includes(because[name]) ? "clash" : "needs", word(because[name]));
  const sharing = (reason) => names.filter((name) => why(name) === reason).map((name) => word(name));
  return [...new Set(names.map(why))].map((reason) => word(key, reason, sharing(reason).join(" · ")));
}

function show(summary) {
  const { chosen: kept, variations, players, cards } = summary;
  const dropped = chosen.variations.filter((name) => !kept.includes(name));
  const greyed = Object.keys(variations)
    .filter((name) => !variations[name] && !dropped.includes(name) && !$(`[value=${name}]:disabled`));
  const changes = [...explain("turnedOff", dropped, summary), ...explain("greyedOut", greyed, summary)];
  if (!players.includes(Number(chosen.players))) {
    chosen.players = players.find((count) => count > chosen.players) ?? players.at(-1);
    changes.push(word("resized", chosen.players, players.join(" / ")));
  }
  fill($("#changed"), changes, (line) => element("p", {}, line));
  if (dropped.length) chosen.variations = kept;
  sessionStorage.setItem("form", JSON.stringify(chosen));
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

// If the summary that is on its way changes the form, the player sees that before anything is dealt.
async function deal() {
  const [before, players] = [JSON.stringify(chosen), Number(chosen.players)];
  if (!(await latest)) throw failure("offline");
  if (before !== JSON.stringify(chosen)) return;
  const computers = chosen.opponents ? Array(players - 1).fill(chosen.opponents) : [];
  const preset = { name: chosen.preset, variations: chosen.variations };
  const game = { players, computers, preset, turn_seconds: Number(chosen.timer) };
  const { code } = await seatNewcomer(fields.name.value, game, (host) => ask("games", { body: { ...game, host } }));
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
    element("a", { href: wayBack(code) }, ...players),
    onTurn ? element("b", {}, word("yourTurn")) : status,
    element("small", {}, word("lastPlayed", round, moves + 1, time)));
}
