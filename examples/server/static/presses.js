// Letting only deliberate presses through. What is under the pointer, or has the focus, can change
// between the two halves of a double click, or while a key is held.
import { $ } from "./common.js";

const DOUBLE = 220; // milliseconds. Nobody means two presses that are closer together.

// Rest the keyboard where Enter and Space play nothing, and Tab or an arrow goes to the moves.
export const park = () => $("#status").focus({ preventScroll: true });

export function guardPresses() {
  let last = { timeStamp: -Infinity };
  let touched = false;
  const on = (type, handler) => addEventListener(type, handler, { capture: true });

  on("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  on("click", (event) => {
    const button = event.target.closest("button, a");
    const byPointer = event.detail > 0;
    const near = Math.hypot(event.x - last.x, event.y - last.y) < 30;
    const quick = near && event.timeStamp - last.timeStamp < DOUBLE;
    const second = event.detail > 1 || (byPointer && touched && quick); // not every phone counts
    const meant = !quick && button === last.button && button?.classList.contains("repeats");
    if (byPointer) last = { button, x: event.x, y: event.y, timeStamp: event.timeStamp };
    if (button && byPointer && button.closest("#felt")) park();
    if (button && second && !meant) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  on("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey && !event.metaKey && event.target.closest("#felt")) {
      event.preventDefault();
      stepThrough(event.target, step);
    }
  });
}

function stepThrough(from, step) {
  const group = from.closest("#picker") ?? $("#hand");
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.indexOf(from);
  const first = group === $("#hand") && ($("#hand .playable") ?? $("#action:not([hidden])"));
  (at < 0 ? first || buttons[0] : buttons.at((at + step) % buttons.length))?.focus();
}
