// The dialog that narrows a card's or a button's moves down to one, a question at a time.
import { $, element, failure, fill, image, pictures, same, showError } from "./common.js";
import { say, word } from "./words.js";

const FIELDS = ["run", "card", "target", "call", "choice", "more"];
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
  if (!$("#picker").open || offers.some(({ moves }) => same(moves, asking.offer.moves))) return;
  $("#picker").close();
  showError(failure("stale"));
}

function askAbout(moves) {
  const { cards, moves: all } = asking.offer;
  const part = (move, field) => (field === "run" ? cards[all.indexOf(move)] : move[field]);
  const field = FIELDS.find((each) => moves.some((move) => !same(part(move, each), part(moves[0], each))));
  if (!field) {
    $("#picker").close();
    return asking.done(moves);
  }
  const hinted = (some) => some.some((move) => same(move, asking.hint?.move));
  const values = new Map(moves.map((move) => [JSON.stringify(part(move, field)), part(move, field)]));
  say($("#question"), `ask.${field}`);
  $("#advice").textContent = hinted(moves) ? asking.hint.text : "";
  $("#answers").replaceChildren(...[...values.values()].map((value) => {
    const some = moves.filter((move) => same(part(move, field), value));
    const properties = { className: hinted(some) ? "hinted" : "", onclick: () => askAbout(some) };
    return element("button", properties, ...answer(field, value, asking.table));
  }));
  if (!$("#picker").open) $("#picker").showModal();
  $("#question").focus(); // and not an answer, which a second Enter would choose
}

function answer(field, value, { view, hand, players, suits }) {
  const show = ({ label, picture }) => [picture ? image(pictures[picture], "") : "", element("span", {}, label)];
  if (field === "run") return value.flatMap((at) => [image(pictures[hand[at].picture], hand[at].label), " "]);
  if (field === "card") return show(hand[view.hand.findIndex((card) => same(card, value))]);
  if (field === "call") return show({ label: suits[value], picture: `suit ${value}` });
  if (field === "more") return show({ label: word(value ? "more" : "noMore") });
  const count = view.hand_counts[value]; // a target, or whose hand to take
  return show({ label: word(count === 1 ? "holdsOne" : "holds", players[value].name, count) });
}
