/**
 * A double tap is one tap, on every page: its second half presses nothing, whether the same
 * control is still there or another has taken its place, in a list, a dialog or the next page.
 * A control that is meant to be pressed again and again, such as + or Undo, has `data-repeats`.
 */

/** Two taps this close in time and place are one tap made twice. */
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 24;
const CONTROLS = "a, button, summary, label, [type=checkbox], [type=radio], [role=button]";
const HANDED_ON = "last tap";

/** @typedef {{x: number, y: number, time: number, repeats?: boolean}} Tap */

/** The last tap that counted. @type {Tap | null} */
let last = null;
/** What is pressing just now. Safari's click does not say, and a label's own click has no press. */
let pointer = "";

/** @param {MouseEvent} event */
function guard(event) {
  const [pressedBy, target] = [pointer, /** @type {Element} */ (event.target)];
  pointer = "";
  if (!pressedBy || !event.detail) return;
  const repeats = Boolean(target.closest("[data-repeats]"));
  // The event's own time, since a busy page may hear of it late.
  const time = Date.now() - (performance.now() - event.timeStamp);
  const tap = { x: event.clientX, y: event.clientY, time, repeats };
  // A mouse counts its own clicks.
  const second = last && near(last, tap) && (pressedBy !== "mouse" || event.detail > 1);
  if (second && target.closest(CONTROLS) && !(repeats && last?.repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = tap;
  }
}

/** @type {(first: Tap, second: Tap) => boolean} */
const near = (first, second) =>
  Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX &&
  Math.abs(second.time - first.time) < DOUBLE_TAP_MS;

/** Enter held down is one press too. @param {KeyboardEvent} event */
function guardKey(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const held = event.repeat && event.key === "Enter";
  if (held && control && !control.closest("[data-repeats]")) event.preventDefault();
}

addEventListener("click", guard, true);
addEventListener("keydown", guardKey, true);
addEventListener(
  "pointerdown",
  (event) => {
    pointer = event.pointerType;
  },
  true,
);
addEventListener("pagehide", () => sessionStorage.setItem(HANDED_ON, JSON.stringify(last)));
last = JSON.parse(sessionStorage.getItem(HANDED_ON) ?? "null");
