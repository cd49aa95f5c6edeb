// Showing a table. It decides nothing: what can be played, and why not, comes from the server.
import { $, element, image, paragraphs, source } from "./common.js";
import { word } from "./words.js";

let drawn;

export function render(table, { play, keepDrawing }) {
  const snapshot = JSON.stringify(table);
  if (snapshot === drawn) return;
  drawn = snapshot;

  const { view } = table;
  const watching = view.player === null;
  const onTurn = view.legal_moves.length > 0;
  const free = table.players.some((player) => !player.taken) && !view.outcome;
  const focus = document.activeElement;
  const focusedCard = focus.closest("#hand") && focus.dataset.card;

  $("#game").hidden = false;
  $("#game").dataset.revision = view.revision;
  $("#join").hidden = !(watching && free);
  $("#invite").hidden = watching || !free;
  $("#resign").hidden = watching || !!view.outcome || view.resigned.includes(view.player);
  $("#seats").replaceChildren(...table.players.map((player, seat) => chip(view, player, seat)));
  renderMiddle(table);

  $("#status").className = view.outcome ? "over" : onTurn ? "mine" : "";
  $("#status").replaceChildren(onTurn ? element("b", {}, word("yourTurn"), " ") : "", table.status);
  $("#hand").ariaLabel = word("yourHand");
  $("#hand").classList.toggle("on-turn", onTurn);
  $("#hand").replaceChildren(...table.hand.map((card) => heldCard(card, play)));
  explain(watching ? word("watching") : "");
  $("#action").hidden = !table.action;
  $("#action").textContent = table.action?.label ?? "";
  $("#keep-drawing").hidden = !keepDrawing || view.turn.draws_owed > 0;
  $("#again").hidden = !view.outcome;

  $("#log").replaceChildren(...table.log.map((line) => element("li", {}, line)).reverse());
  $("#how-to-play").replaceChildren(...paragraphs(table.how_to_play));

  // Keep the keyboard where it was or, if that has gone, on the first thing there is to do.
  const lost = focus === document.body || focus.hidden || !focus.isConnected;
  const first = $("#hand .playable") ?? $("#actions > :not([hidden])");
  const same = [...$("#hand").children].find((card) => card.dataset.card === focusedCard);
  if (lost) (first ?? same)?.focus({ preventScroll: true });
}

function chip(view, player, seat) {
  const gone = view.resigned.includes(seat);
  const note = gone ? "left" : seat === view.player ? "you" : player.taken ? player.level : "free";
  const node = element(
    "li",
    {},
    element("span", { className: "count", title: word("cardsHeld") }, view.hand_counts[seat]),
    element("span", { className: "name" }, player.name, element("small", {}, word(note) ?? "")),
  );
  node.classList.toggle("absent", gone || !player.taken);
  node.classList.toggle("winner", view.outcome?.winners.includes(seat) ?? false);
  node.ariaCurrent = String(!view.outcome && seat === view.current_player);
  return node;
}

function renderMiddle({ view, back, top_card: top, call }) {
  const forwards = view.direction > 0;
  $("#seats").classList.toggle("backwards", !forwards);
  $("#direction span").textContent = forwards ? "↻" : "↺";
  $("#direction figcaption").textContent = word(forwards ? "clockwise" : "anticlockwise");
  $("#pile img").src = source(back);
  $("#pile button").ariaLabel = word("drawPile");
  $("#pile").classList.toggle("empty", view.draw_pile_count === 0);
  $("#pile figcaption").textContent = `${word("drawPile")} ${view.draw_pile_count}`;
  if ($("#top img").alt !== top.label) $("#top img").replaceWith(image(top.svg, top.label));
  $("#call").classList.toggle("none", !call);
  if (call) $("#call img").src = source(call.svg);
  $("#call figcaption").textContent = call?.label ?? "";
}

function heldCard(card, play) {
  const button = element("button", { title: card.why_not ?? "" }, image(card.svg, card.label));
  button.dataset.card = card.label;
  button.className = card.why_not ? "" : "playable";
  button.onclick = (event) => event.detail < 2 && play(card);
  return button;
}

export function explain(message) {
  $("#why").textContent = message;
}

export function pick(choices, choose) {
  const option = (choice) => {
    const onclick = () => {
      $("#picker").close();
      choose(choice);
    };
    return element("button", { onclick }, image(choice.svg, ""), choice.label);
  };
  $("#calls").replaceChildren(...choices.map(option));
  $("#picker").showModal();
}
