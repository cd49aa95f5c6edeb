// The player's hand, and what is said and asked about its cards.
import { $, element, image, say } from "./common.js";
import { park } from "./presses.js";
import { word } from "./words.js";

let held; // the view that the hand was last shown for
let fresh = []; // the places in the hand of the cards that came last
let shown, fading;

export function renderHand({ view, hand }, play) {
  const moved = view.revision !== held?.revision;
  if (held?.player === view.player && moved) fresh = newcomers(held.hand, view.hand) ?? fresh;
  held = view;
  if (moved) $("#announce").ariaPressed = "false";
  $("#announce").hidden = !view.legal_moves.some((move) => move.announce);

  const snapshot = JSON.stringify([hand, fresh]);
  if (moved || snapshot !== shown) explain("");
  if (snapshot === shown) return;
  shown = snapshot;
  $("#hand").ariaLabel = word("yourHand");
  $("#hand").classList.toggle("many", hand.length > 12);
  $("#hand").replaceChildren(...hand.map((card, at) => heldCard(card, fresh.includes(at), play)));
  // Tab stops at the cards that can be played, and the arrow keys reach the others.
  if (hand.length && !$("#hand .playable")) $("#hand button").tabIndex = 0;
}

// Give the places of the cards that were not there before, or null if nothing has changed.
function newcomers(before, after) {
  const left = before.map((card) => JSON.stringify(card));
  const places = [...after.keys()].filter((place) => {
    const at = left.indexOf(JSON.stringify(after[place]));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return places.length || left.length ? places : null;
}

function heldCard(card, isFresh, play) {
  const playable = !card.why_not;
  const properties = { title: card.why_not ?? "", tabIndex: playable ? 0 : -1 };
  const button = element("button", properties, image(card.svg, card.label));
  if (isFresh) button.append(element("small", { className: "fresh" }, word("fresh")));
  button.classList.toggle("playable", playable);
  button.onclick = () => play(card);
  return button;
}

export const announcing = () => $("#announce").ariaPressed === "true";
$("#announce").onclick = () => ($("#announce").ariaPressed = String(!announcing()));

// Say something about the player's choice, in place of whatever was being said or asked.
export function explain(message) {
  closePicker();
  $(".hinted")?.classList.remove("hinted");
  $("#why").textContent = message;
  clearTimeout(fading);
  if (message) fading = setTimeout(() => explain(""), 12000);
}

export function showHint({ text, place }) {
  explain(text);
  $("#hand").children[place]?.classList.add("hinted");
}

export function pick(card, choices, choose) {
  const option = (choice) => {
    const onclick = () => {
      closePicker();
      choose(choice);
    };
    const picture = choice.svg ? image(choice.svg, "") : "";
    return element("button", { onclick }, picture, element("span", {}, choice.label));
  };
  explain("");
  $("#picked").replaceChildren(image(card.svg, card.label));
  say($("#picker-title"), choices.every((choice) => choice.svg) ? "pickSuit" : "pickPlay");
  $("#calls").replaceChildren(...choices.map(option));
  $("#picker").hidden = false;
  $("#picker").focus({ preventScroll: true }); // and not a choice, which a second Enter would take
}

function closePicker() {
  const focused = $("#picker").contains(document.activeElement);
  $("#picker").hidden = true;
  if (focused) park();
}

$("#cancel").onclick = closePicker;
addEventListener("keydown", ({ key }) => key === "Escape" && closePicker());
