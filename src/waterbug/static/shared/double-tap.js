/**
 * A double tap is one tap, on every page: its second half presses nothing, whether the same
 * control is still there or another has taken its place, in a list, a dialog or the next page.
 * A control that is meant to be pressed again and again, such as + or Undo, has `data-repeats`.
 */

import { lastTap } from "./tab-storage.js";

/** Two taps this close in time and place are one tap made twice. */
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 24;
const CONTROLS = "a, button, summary, label, [type=checkbox], [type=radio], [role=button]";

/** @typedef {{x: number, y: number, time: number, repeats?: boolean}} Tap */

/** The last tap that counted. @type {Tap | null} */
let last = null;
/** What is pressing just now. Safari's click does not say, and a label's own click has no press. */
let pointer = "";
/** How many times running a mouse has been pressed. */
let clicks = 0;

/** The event's own time, since a busy page may hear of it late. @param {MouseEvent} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

/**
 * Whether this is the second half of a double tap. A canvas asks for itself, as a pointer lifts.
 * @param {MouseEvent} event
 */
export const isSecondTap = (event) =>
  last !== null &&
  Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX &&
  Math.abs(timeOf(event) - last.time) < DOUBLE_TAP_MS &&
  (pointer !== "mouse" || clicks > 1);

/** @param {MouseEvent} event */
function guardClick(event) {
  const target = /** @type {Element} */ (event.target);
  const [pressed, second] = [pointer && event.detail, isSecondTap(event)];
  pointer = "";
  if (!pressed) return;
  const repeats = Boolean(target.closest("[data-repeats]"));
  if (second && target.closest(CONTROLS) && !(repeats && last?.repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { x: event.clientX, y: event.clientY, time: timeOf(event), repeats };
  }
}

/** @param {PointerEvent} event */
function recordPointerType(event) {
  pointer = event.pointerType;
}

/** @param {MouseEvent} event */
function recordClickCount(event) {
  clicks = event.detail;
}

/** Enter held down is one press too. @param {KeyboardEvent} event */
function guardKey(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const held = event.repeat && event.key === "Enter";
  if (held && control && !control.closest("[data-repeats]")) event.preventDefault();
}

addEventListener("click", guardClick, true);
addEventListener("keydown", guardKey, true);
addEventListener("pointerdown", recordPointerType, true);
addEventListener("mousedown", recordClickCount, true);
addEventListener("pagehide", () => lastTap.write(last));
last = lastTap.read();
