// Letting only deliberate presses through. What is under the pointer, or has the focus, can change
// between the two halves of a double click, while a key is held, or as a finger comes down.
import { $, $$, busy } from "./common.js";

const DOUBLE_TAP = 500; // milliseconds: the slowest double tap that systems accept by default
const REACTION = 400; // nobody can stop a press sooner, on seeing that its button has gone

// Put the focus where Enter and Space play nothing, and Tab or an arrow key goes to the moves.
export const parkFocus = () => $("#status").focus({ preventScroll: true });

const label = (button) => button?.querySelector("img")?.alt || button?.textContent;
const onScreen = () => $$("button, a")
  .map((button) => ({ button, text: label(button), box: button.getBoundingClientRect() }))
  .filter(({ box }) => box.width);
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Change the page. Unless the player asked for the change, a button that has taken the place of
// another ignores presses for a moment.
export function changeSafely(change) {
  const before = busy() ? [] : onScreen();
  change();
  const after = onScreen();
  const stays = (old) =>
    after.some(({ text, box }) => text === old.text && box.x === old.box.x && box.y === old.box.y);
  const gone = before.filter((old) => !stays(old));
  for (const { button, text, box } of after) {
    if (!gone.some((old) => old.text !== text && overlap(old.box, box))) continue;
    button.ariaDisabled = "true";
    clearTimeout(button.timer);
    button.timer = setTimeout(() => (button.ariaDisabled = null), REACTION);
  }
}

export function guardPresses() {
  let last = { timeStamp: -Infinity };
  let aimedAt = null; // the label of the button under the pointer as it went down
  let touched;
  const on = (type, handler) => addEventListener(type, handler, { capture: true });

  // A double tap is one press. On Draw, a third tap and those after it each count.
  function isRepeat({ x, y, timeStamp, detail }, button) {
    const draws = button?.classList.contains("draw") && button === last.button;
    const soon = timeStamp - last.timeStamp <= DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < 30;
    // Not every phone counts its taps, and a mouse that slips starts counting again.
    const count = (draws || touched ? soon : detail > 1) ? last.count + 1 : 1;
    last = { button, x, y, timeStamp, count };
    return draws ? count === 2 : count > 1;
  }

  on("pointerdown", ({ pointerType, target }) => {
    const button = target.closest("button, a");
    touched = pointerType !== "mouse";
    aimedAt = button && (button.ariaDisabled ? false : label(button));
  });
  on("click", (event) => {
    if (!event.detail) return; // by keyboard
    const button = event.target.closest("button, a");
    const unmeant = isRepeat(event, button) || (aimedAt !== null && aimedAt !== label(button));
    if (button?.closest("#felt")) parkFocus();
    if (button && unmeant) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  on("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey || !event.target.closest("#felt, #picker")) return;
    event.preventDefault();
    const buttons = $$($("#picker").open ? "#answers button" : "#hand button");
    const at = buttons.indexOf(event.target);
    const first = $("#picker[open] #answers button") ?? $("#hand .playable") ?? $("#moves button");
    (at < 0 ? first ?? buttons[0] : buttons.at((at + step) % buttons.length))?.focus();
  });
}
