// The dialog that asks how a card is played or an act is made, a question at a time.
import { $, element, fill, image, say } from "./common.js";

let asking; // { offer, choose, hint }. An offer has a label, perhaps a picture, and its choices.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function pick(offer, choose, hint) {
  const [first, ...others] = offer.choices;
  if (!others.length && !first.svg) return choose(first);
  asking = { offer, choose, hint };
  $("#picked").replaceChildren(offer.svg ? image(offer.svg, offer.label) : offer.label);
  $("#picker").showModal();
  askAbout(offer.choices, 0);
}

// The dialog outlasts a change to the table, for as long as its offer does.
export function recheckPicker(offers, hand) {
  fill($("#picker-hand"), hand, (card) => image(card.svg, card.label));
  if (!$("#picker").open) return;
  const offer = offers.find(({ label }) => label === asking.offer.label);
  if (!offer?.choices.length) $("#picker").close();
  else if (!same(offer.choices, asking.offer.choices)) askAbout((asking.offer = offer).choices, 0);
}

function askAbout(choices, depth) {
  const answer = ({ steps, label }) => steps[depth] ?? { question: "choice", label };
  const giving = (label) => choices.filter((choice) => answer(choice).label === label);
  const labels = [...new Set(choices.map((choice) => answer(choice).label))];
  const hinted = (some) => some.some(({ move }) => same(move, asking.hint?.move));

  function take(some) {
    if (some.length > 1 && some.some(({ steps }) => steps[depth])) return askAbout(some, depth + 1);
    $("#picker").close();
    asking.choose(some[0]);
  }

  if (labels.length === 1 && choices.length > 1) return take(choices);
  say($("#question"), `ask.${answer(choices[0]).question}`);
  $("#advice").textContent = hinted(choices) ? asking.hint.text : "";
  $("#calls").replaceChildren(...labels.map((label) => {
    const some = giving(label);
    const { svg } = answer(some[0]);
    const properties = { className: hinted(some) ? "hinted" : "", onclick: () => take(some) };
    return element("button", properties, svg ? image(svg, "") : "", element("span", {}, label));
  }));
  $("#picker").focus(); // and not an answer, which a second Enter would take
}
