// The dialog that narrows a card's or a button's moves down to one, a question at a time.
import { $, element, fill, image, pictures, same } from "./common.js";
import { say, word } from "./words.js";

const FIELDS = ["card", "target", "call", "choice", "more"];
let asking; // { offer, table, hint, done }

// Call `done` with the moves that are left, which differ at most in saying "last card".
export function pick(offer, table, hint, done) {
  asking = { offer, table, hint, done };
  $("#picked").replaceChildren(offer.picture ? image(pictures[offer.picture], offer.label) : offer.label);
  askAbout(offer.moves);
}

// The dialog stays open when the table changes, as long as its moves are still there.
export function updatePicker(table) {
  fill($("#picker-hand"), table.hand, (card) => image(pictures[card.picture], card.label));
  const offers = [...table.hand, ...table.buttons];
  if (!offers.some(({ moves }) => same(moves, asking?.offer.moves))) $("#picker").close();
}

function askAbout(moves) {
  const field = FIELDS.find((each) => moves.some((move) => !same(move[each], moves[0][each])));
  if (!field) {
    $("#picker").close();
    return asking.done(moves);
  }
  const hinted = (some) => some.some((move) => same(move, asking.hint?.move));
  const values = new Map(moves.map((move) => [JSON.stringify(move[field]), move[field]]));
  say($("#question"), `ask.${field}`);
  $("#advice").textContent = hinted(moves) ? asking.hint.text : "";
  $("#answers").replaceChildren(...[...values.values()].map((value) => {
    const some = moves.filter((move) => same(move[field], value));
    const { label, picture } = answer(field, value, asking.table);
    const properties = { className: hinted(some) ? "hinted" : "", onclick: () => askAbout(some) };
    return element("button", properties, picture ? image(pictures[picture], "") : "", element("span", {}, label));
  }));
  if (!$("#picker").open) $("#picker").showModal();
  $("#question").focus(); // and not an answer, which a second Enter would choose
}

function answer(field, value, { view, hand, players, suits }) {
  if (field === "card") return hand[view.hand.findIndex((card) => same(card, value))];
  if (field === "call") return { label: suits[value], picture: `suit ${value}` };
  if (field === "more") return { label: word(value ? "more" : "noMore") };
  const count = view.hand_counts[value]; // a target, or whose hand to take
  return { label: word(count === 1 ? "holdsOne" : "holds", players[value].name, count) };
}
