// The dialog that asks who plays the next game.
import { $, $$, element, notes } from "./common.js";
import { word } from "./words.js";

const form = $("#next form");
const ticked = (name) => new FormData(form).getAll(name);

export function askWhoPlays({ view, players, you, turn_seconds: seconds }, deal) {
  const sizes = Object.keys(view.rules.hand_sizes).map(Number);

  function count() {
    const total = $$("#who :checked").length;
    $("#deal-next").disabled = !sizes.includes(total);
    const full = total >= Math.max(...sizes);
    $("#sizes").textContent = sizes.includes(total) ? word(full ? "full" : "") : word("sizes", sizes.join(" / "));
    if (full && $("#more button:focus")) $("#sizes").focus(); // a disabled button would lose it
    $("#add-friend").disabled = $("#add-another").disabled = full;
  }

  function add(name, value, label, note, checked = true) {
    const box = element("input", { type: "checkbox", name, value, checked });
    $("#who").append(element("label", {}, box, element("bdi", {}, label), " ", note));
    box.scrollIntoView({ block: "nearest" });
    count();
  }

  $("#who").replaceChildren();
  for (const [number, { name, taken, level, left, away, wins }] of players.entries()) {
    const gone = number !== you && (left || away);
    const note = number >= view.player_count ? "satOut" : left ? "left" : away ? "away" : level;
    if (taken) add("keep", number, name, notes(word(number === you ? "you" : note), word("wins", wins)), !gone);
  }
  $("#add-friend").onclick = () => add("free", "", word("aFriend"), notes(word("byLink")));
  $("#add-another").onclick = () =>
    add("computers", $("#next-level").value, word("aComputer"), notes(word($("#next-level").value)));
  $("#cancel-next").onclick = () => $("#next").close();
  $("#next-timer").value = seconds; // one that is not in the list shows as blank, and is kept
  form.onchange = count;
  form.onsubmit = () => deal({
    keep: ticked("keep").map(Number),
    computers: ticked("computers"),
    free: ticked("free").length,
    turn_seconds: Number($("#next-timer").value || seconds),
  });
  $("#next").showModal();
}
