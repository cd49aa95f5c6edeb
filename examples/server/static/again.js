// The dialog that asks who plays the next game.
import { $, element } from "./common.js";
import { word } from "./words.js";

const form = $("#next form");
const ticked = (name) => new FormData(form).getAll(name);

export function askWhoPlays({ view, players, turn_seconds: seconds }, deal) {
  const sizes = Object.keys(view.rules.hand_sizes).map(Number);

  function count() {
    const total = form.querySelectorAll("input:checked").length;
    $("#deal-next").disabled = !sizes.includes(total);
    $("#add-friend").disabled = $("#add-another").disabled = total >= Math.max(...sizes);
    $("#sizes").textContent = sizes.includes(total) ? "" : word("sizes", sizes.join(" / "));
  }

  function add(name, value, label, notes, checked = true) {
    const box = element("input", { type: "checkbox", name, value, checked });
    const small = element("small", {}, notes.filter(Boolean).join(" · "));
    $("#who").append(element("label", {}, box, element("bdi", {}, label), " ", small));
    box.scrollIntoView({ block: "nearest" });
    count();
  }

  $("#who").replaceChildren();
  for (const [seat, { name, taken, level, left, away, wins }] of players.entries()) {
    const gone = seat !== view.player && (left ? "left" : away && "away");
    const notes = [word(gone || level), word("wins", wins)];
    if (taken) add("keep", seat, name, notes, !gone);
  }
  $("#add-friend").onclick = () => add("free", "", word("aFriend"), [word("byLink")]);
  $("#add-another").onclick = () => {
    const level = $("#next-level").value;
    add("computers", level, word("aComputer"), [word(level)]);
  };
  $("#next-timer").value = seconds; // one that is not in the list shows as blank, and is kept
  form.onchange = count;
  form.onsubmit = () => deal({
    keep: ticked("keep").map(Number),
    computers: ticked("computers"),
    free: ticked("free").length,
    turn_seconds: Number($("#next-timer").value || seconds),
  });
  $("#next").showModal();
  $("#next").focus();
}
