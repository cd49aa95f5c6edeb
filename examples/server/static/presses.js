// Letting only deliberate presses through. What is under the pointer, or has the focus, can change
// between the two halves of a double click, while a key is held, or as a finger comes down.
import { $, busy } from "./common.js";

// In milliseconds:
const TWITCH = 220; // nobody means two presses that are closer together
const DOUBLE = 450; // a double click or tap may be this slow
const REACTION = 400; // nobody can stop a press sooner, on seeing that its button has gone

// Rest the keyboard where Enter and Space play nothing, and Tab or an arrow goes to the moves.
export const park = () => $("#status").focus({ preventScroll: true });

const meaning = (button) => button?.querySelector("img")?.alt || button?.textContent;
const onScreen = () => [...document.querySelectorAll("button, a")]
  .map((button) => ({ button, says: meaning(button), box: button.getBoundingClientRect() }))
  .filter(({ box }) => box.width);
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Change the page. Unless the player asked for that, a button that has taken the place of another
// is out of use for a moment.
export function steadily(change) {
  const before = busy() ? [] : onScreen();
  change();
  const after = onScreen();
  const stays = (old) =>
    after.some(({ says, box }) => says === old.says && box.x === old.box.x && box.y === old.box.y);
  const gone = before.filter((old) => !stays(old));
  for (const { button, says, box } of after) {
    if (!gone.some((old) => old.says !== says && overlap(old.box, box))) continue;
    button.ariaDisabled = "true";
    clearTimeout(button.resting);
    button.resting = setTimeout(() => (button.ariaDisabled = null), REACTION);
  }
}

export function guardPresses() {
  let last = { timeStamp: -Infinity };
  let touched;
  let aimedAt = null; // what the button under the pointer said as it went down
  const on = (type, handler) => addEventListener(type, handler, { capture: true });

  // Draw "repeats". While it is "forced", a second press cannot cost a card that need not be drawn.
  function isEcho({ x, y, timeStamp, detail }, button) {
    const [repeats, forced] = ["repeats", "forced"].map((name) => button?.classList.contains(name));
    const gap = timeStamp - last.timeStamp;
    const soon = gap < DOUBLE && Math.hypot(x - last.x, y - last.y) < 30;
    // Not every phone counts its taps, and a mouse that slips starts counting again.
    const run = detail > 1 || (soon && (touched || (repeats && !forced))) ? last.run + 1 : 1;
    const meant = repeats && button === last.button && gap >= (forced || run > 2 ? TWITCH : DOUBLE);
    last = { button, x, y, timeStamp, run };
    return run !== 1 && !meant;
  }

  on("pointerdown", ({ pointerType, target }) => {
    const button = target.closest("button, a");
    touched = pointerType !== "mouse";
    aimedAt = button && (button.ariaDisabled ? false : meaning(button));
  });
  on("click", (event) => {
    if (!event.detail) return; // by keyboard
    const button = event.target.closest("button, a");
    const unmeant = isEcho(event, button) || (aimedAt !== null && aimedAt !== meaning(button));
    if (button?.closest("#felt")) park();
    if (button && unmeant) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  on("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey && !event.metaKey && event.target.closest("#felt, #picker")) {
      event.preventDefault();
      stepThrough(event.target, step);
    }
  });
}

function stepThrough(from, step) {
  const group = from.closest("#picker") ? $("#calls") : $("#hand");
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.indexOf(from);
  const first = group === $("#hand") && ($("#hand .playable") ?? $("#action:not([hidden])"));
  (at < 0 ? first || buttons[0] : buttons.at((at + step) % buttons.length))?.focus();
}
