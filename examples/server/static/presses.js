// Letting only deliberate presses through, and keeping the focus in view.
import { $, $$, busy, failure, showError } from "./common.js";

const CONTROLS = "button, a, select, summary, label:has([type=checkbox])";
const DOUBLE_CLICK = 500; // milliseconds: the slowest that systems accept by default
const SLIP = 30; // pixels: more than a hand slips, and less than from one control to the next
const REACTION = 400; // nobody can stop a press sooner, on seeing that its button has gone
const on = (type, handler) => addEventListener(type, handler, { capture: true });

// One rule serves every control and pointer: a press does nothing if it begins soon after the last
// press that counted, and near it. That press may have been on the page before this one.
function isRepeat({ at, x, y }) {
  const last = JSON.parse(sessionStorage.getItem("press"));
  return last && Math.abs(at - last.at) <= DOUBLE_CLICK && Math.hypot(x - last.x, y - last.y) < SLIP;
}

let press = {};
on("pointerdown", ({ target, timeStamp, x, y }) => {
  const [control, spot] = [target.closest(CONTROLS), { at: performance.timeOrigin + timeStamp, x, y }];
  press = { control, spot, repeat: isRepeat(spot), unseen: control?.ariaDisabled };
});
on("pointerup", () => {
  if (!press.repeat && (press.unseen || press.control?.isConnected === false)) showError(failure("stale"));
});
for (const type of ["mousedown", "click"]) on(type, (event) => {
  const [control, { spot, repeat, unseen, control: aimedAt }] = [event.target.closest(CONTROLS), press];
  if (type === "click") press = {};
  if (!control || !spot || !event.detail) return; // a key or a screen reader makes no press
  if (repeat || unseen || control !== (aimedAt ?? control)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (type === "click") {
    sessionStorage.setItem("press", JSON.stringify(spot));
    if (control.closest("#felt")) parkFocus();
  }
});

const label = (button) => button.querySelector("img")?.alt || button.textContent;
const onScreen = () => $$("button, a")
  .map((button) => ({ button, text: label(button), box: button.getBoundingClientRect() }))
  .filter(({ box }) => box.width);
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Change the page. Unless the player asked for the change, a button that has taken the place of
// another ignores presses for a moment. On a new page, any button may have done that.
export function changeSafely(change, newPage = false) {
  const before = busy() ? [] : onScreen();
  change();
  const after = onScreen();
  const stays = (old) =>
    after.some(({ text, box }) => text === old.text && box.x === old.box.x && box.y === old.box.y);
  const gone = before.filter((old) => !stays(old));
  for (const { button, text, box } of after) {
    if (!newPage && !gone.some((old) => old.text !== text && overlap(old.box, box))) continue;
    button.ariaDisabled = "true";
    clearTimeout(button.timer);
    button.timer = setTimeout(() => (button.ariaDisabled = null), REACTION);
  }
}

// Put the focus where Enter and Space play nothing, and Tab or an arrow key goes to the moves.
export const parkFocus = () => $("#status").focus({ preventScroll: true });

// Scroll something into view, clear of the panel and the notices that stay on the screen.
export function reveal(node) {
  if (!node || node.closest("dialog")) return;
  const under = node.closest("#hand") && getComputedStyle($("#centre")).position === "sticky";
  const notices = Math.max($("#alerts").offsetHeight, $("#changed").offsetHeight);
  node.style.scrollMargin = `${(under ? $("#centre").offsetHeight : 0) + 12}px 0 ${notices + 16}px`;
  node.scrollIntoView({ block: "nearest" });
}

on("focusin", () => reveal($(":focus-visible")));
const resizing = new ResizeObserver(() => reveal($(":is(#hand, #start) :focus-visible")));
for (const cover of $$("#centre, #alerts, #changed")) resizing.observe(cover);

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
