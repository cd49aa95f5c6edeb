// The player's hand and other moves, and what is said about them.
import { $, element, fill, image } from "./common.js";
import { pick, recheckPicker, same } from "./picker.js";
import { word } from "./words.js";

let table, hint, fading;
let fresh = []; // the places in the hand of the cards that came last

export function renderHand(latest, choose) {
  const { view: before, status } = table ?? {};
  const { view, hand } = (table = latest);
  if (view.revision !== before?.revision) {
    if (before?.player === view.player) fresh = newcomers(before.hand, view.hand) ?? fresh;
    if (before?.hand.length !== view.hand.length) announce(false);
  }
  if (view.revision !== before?.revision || status !== table.status) showHint(null);
  $("#announce").hidden = !view.legal_moves.some((move) => move.announce);
  $("#hand").ariaLabel = word("yourHand");
  $("#hand").classList.toggle("many", hand.length > 12);

  const use = (offer) =>
    offer.why_not ? explain(offer.why_not) : pick(asAnnounced(offer), choose, hint);
  fill($("#hand"), hand.map(({ svg, label }, at) => [svg, label, fresh.includes(at)]), heldCard);
  for (const [at, card] of hand.entries()) {
    const button = $("#hand").children[at];
    button.classList.toggle("playable", !card.why_not);
    // Tab stops at the cards that can be played, and the arrow keys reach the others.
    button.tabIndex = card.why_not ? -1 : 0;
    button.title = card.why_not ?? "";
    button.onclick = () => use(card);
  }
  if (hand.length && !$("#hand .playable")) $("#hand button").tabIndex = 0;
  fill($("#shouts"), table.shouts, (shout) =>
    element("button", { className: "urgent", onclick: () => choose(shout) }, shout.label));
  fill($("#acts"), table.acts, (offer) =>
    element("button", { className: "primary", onclick: () => use(offer) }, offer.label));
  recheckPicker([...hand, ...table.acts].map(asAnnounced), hand);
}

// Give the places of the cards that were not there before, or null if nothing has changed.
function newcomers(before, after) {
  const left = [...before];
  const places = [...after.keys()].filter((place) => {
    const at = left.findIndex((card) => same(card, after[place]));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return places.length || left.length ? places : null;
}

const heldCard = ([svg, label, isFresh]) => element("button", {}, image(svg, label),
  isFresh ? element("small", { className: "fresh" }, word("fresh")) : "");

const announcing = () => $("#announce").ariaPressed === "true";
const announce = (on) => ($("#announce").ariaPressed = String(on));
$("#announce").onclick = () => announce(!announcing());

// Of two plays that differ only in saying "last card", keep the one that the button asks for.
function asAnnounced(offer) {
  const saying = offer.choices.filter(({ move }) => move.announce);
  const wanted = ({ move, steps }) =>
    announcing() ? move.announce || !saying.some((twin) => same(twin.steps, steps)) : !move.announce;
  return { ...offer, choices: offer.choices.filter(wanted) };
}

// Say something about the player's choice for a while. A hint stays until the game moves on.
export function explain(message) {
  $("#why").textContent = message || (hint?.text ?? "");
  clearTimeout(fading);
  if (message) fading = setTimeout(explain, 12000);
}

export function showHint(advice) {
  hint = advice;
  explain();
  $("#felt .hinted")?.classList.remove("hinted");
  if (!hint) return;
  if (hint.move.announce) announce(true); // so that the marked card is all that is left to press
  const advised = ({ move }) => same(move, hint.move);
  const button = $("#hand").children[hint.place] ??
    $("#shouts").children[table.shouts.findIndex(advised)] ??
    $("#acts").children[table.acts.findIndex(({ choices }) => choices.some(advised))];
  (button ?? $("#action")).classList.add("hinted");
}
