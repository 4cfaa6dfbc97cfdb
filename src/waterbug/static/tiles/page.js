/** What the server put in the page, and the message above the board. */

import { byId, interpolate, queryAll, setText } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";
import { times } from "./geometry.js";

/** @import { Design, SavedRef, Point, Tiling } from "./types.js" */

/**
 * @type {{
 *   design: Design,
 *   saved: SavedRef | null,
 *   unique: boolean,
 *   corner: number[] | null,
 *   tiling: Tiling,
 *   shapes: Record<string, {colour: string, ring: Point[]}>,
 *   surfaces: Record<string, Point[]>,
 *   limits: Record<string, number>,
 * }}
 */
export const pageData = JSON.parse(byId("page-data").textContent ?? "");

/** @type {Record<string, string>} */
const messages = JSON.parse(byId("messages").textContent ?? "");

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const translate = (key, values = {}) => interpolate(messages[key], values);

/** @type {(sentence: string, mood?: "" | "good" | "bad") => void} */
export function showMessage(sentence, mood = "") {
  if (mood === "bad" && sentence !== byId("prompt").textContent) playSound("refusal");
  setText(byId("prompt"), sentence);
  byId("prompt").dataset.mood = mood;
}

/** @type {(key: string) => void} Say why something was not done. */
export const showRefusal = (key) => showMessage(translate(key), "bad");

/** @type {(sentence: string) => void} For screen readers alone. */
export const announce = (sentence) => setText(byId("announcer"), sentence);

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const formatNumber = (value, options = { maximumFractionDigits: 1 }) =>
  value.toLocaleString(document.documentElement.lang, options);

/** @type {(name: string) => HTMLElement[]} The elements that have a `data-` attribute. */
export const withData = (name) => queryAll(`[data-${name}]`);

/** @type {(name: string, action: (value: string, button: HTMLElement) => void) => void} */
export function onPress(name, action) {
  for (const button of withData(name)) {
    button.addEventListener("click", () => action(button.dataset[name] ?? "", button));
  }
}

/** @type {(name: string, value: unknown) => void} Show which of a set of buttons is on. */
export function markPressed(name, value) {
  for (const button of withData(name)) {
    button.setAttribute("aria-pressed", String(button.dataset[name] === value));
  }
}

/** @type {(action: (key: string, event: KeyboardEvent) => unknown) => void} */
export function onKey(action) {
  document.addEventListener("keydown", (event) => {
    const busy = /** @type {Element} */ (event.target).closest("input, dialog, .drawing-outline");
    if (!busy && !event.altKey && !event.defaultPrevented) action(event.key.toLowerCase(), event);
  });
}

/** @type {(design: Design) => Point[]} The surface, in the design's own units. */
export function surfaceOf({ surface, size }) {
  const ring = typeof surface === "string" ? pageData.surfaces[surface] : surface;
  return ring.map((point) => times(point, 1 / size));
}
