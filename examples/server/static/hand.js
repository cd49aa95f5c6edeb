// The player's cards and buttons, and what the page says about them.
import { $, $$, element, fill, image, pictures, same } from "./common.js";
import { pick, updatePicker } from "./picker.js";
import { reveal } from "./presses.js";
import { word } from "./words.js";

let table, hint, fading;
let fresh = []; // the places in the hand of the cards that came last

const announcing = () => $("#announce").ariaPressed === "true";
const announce = (on) => ($("#announce").ariaPressed = String(on));
$("#announce").onclick = () => announce(!announcing());

export function renderHand(latest, choose) {
  const { view: before, status } = table ?? {};
  const { view, hand, buttons } = (table = latest);
  if (before?.player === view.player && !same(before.hand, view.hand)) fresh = newCards(before.hand, view.hand);
  if (before?.hand.length !== view.hand.length) announce(false);
  if (before?.revision !== view.revision || status !== table.status) showHint(null);
  $("#announce").hidden = !view.legal_moves.some((move) => move.announce);
  $("#hand").ariaLabel = word("yourHand");

  const send = (moves) => choose(moves.find((move) => !move.announce === !announcing()) ?? moves[0]);
  const use = (offer, event) => (offer.why_not ? explain(offer.why_not, event.target) : pick(offer, table, hint, send));
  fill($("#hand"), hand.map(({ picture, label }, at) => [picture, label, fresh.includes(at)]), heldCard);
  for (const [at, card] of hand.entries()) {
    // Tab stops at the cards that can be used, and the arrow keys reach the others.
    const properties = { title: card.why_not ?? "", tabIndex: card.why_not ? -1 : 0, onclick: (event) => use(card, event) };
    Object.assign($("#hand").children[at], properties).classList.toggle("playable", !card.why_not);
  }
  if (hand.length && !$("#hand .playable")) $("#hand button").tabIndex = 0;
  fill($("#moves"), buttons.map((offer) => [offer, $("#owed").textContent]), ([offer, owed]) => {
    const { type } = offer.moves[0];
    const label = type === "draw" ? `${offer.label} ${owed}` : offer.label;
    return element("button", { className: type, onclick: () => use(offer) }, label);
  });
  updatePicker(table);
}

// Return the places of the cards that were not there before. A hand may hold twins.
function newCards(before, after) {
  const copies = (cards, card) => cards.filter((each) => same(each, card)).length;
  return [...after.keys()].filter((at) => copies(after.slice(0, at), after[at]) >= copies(before, after[at]));
}

const heldCard = ([picture, label, isFresh]) => element("button", {}, image(pictures[picture], label),
  isFresh ? element("small", { className: "fresh" }, word("fresh")) : "");

// Show a message for a while, together with the card that it is about. A hint stays until the game moves on.
export function explain(message, card) {
  $("#why").textContent = message || (hint?.text ?? "");
  reveal(card);
  clearTimeout(fading);
  if (message) fading = setTimeout(explain, 12000);
}

export function showHint(advice) {
  hint = advice;
  $("#felt .hinted")?.classList.remove("hinted");
  if (!hint) return explain();
  if (hint.move.announce) announce(true); // so that the marked card is all that is left to press
  const kind = ({ type, name, card }) => [type, name, card];
  const fits = (move) => same(kind(move), kind(hint.move));
  const at = [...table.hand, ...table.buttons].findIndex(({ moves }) => moves.some(fits));
  const button = [...$$("#hand button"), ...$$("#moves button")][at];
  button?.classList.add("hinted");
  explain(null, button);
}
