/** Keeps a page's containers filled with the parts of its view: see `web/classes/views.py`. */

import { byId, queryAll, setText } from "../shared/dom.js";
import { Subscription } from "../shared/subscription.js";
import { showTimer } from "./timer.js";

/** @import { ClassView } from "../shared/replies.js" */

export const { code, view } = byId("class").dataset;
export const classPath = `/api/classes/${code}`;

/** The views that children see. Once the class has gone, they lead to joining another. */
const SEEN_BY_CHILDREN = ["projector", "handing-in", "our-games"];

/** @type {Map<string, Element>} Each part on the page, by its digest. */
let shown = new Map();
/** @type {ClassView[]} A part is not replaced between a press and its click, which would be lost. */
let queued = [];
let pressed = false;
let showingError = false;

export const subscription = new Subscription(`${classPath}/views/${view}`, onMessage, {
  pollQuery: () => `?known=${queued.length ? "" : [...shown.keys()].join(".")}`,
  onError(error) {
    if (error || showingError) setText(byId("problem"), error?.message ?? "");
    showingError = Boolean(error);
    if (error?.status === 403 || error?.status === 404) subscription.stop();
    if (error?.status !== 404) return;
    location.replace(SEEN_BY_CHILDREN.includes(view ?? "") ? "/join?gone" : "/teach?gone");
  },
});

addEventListener("pointerdown", () => {
  pressed = true;
  setTimeout(flush, 1000);
});
addEventListener("pointerup", () => setTimeout(flush));

function flush() {
  pressed = false;
  for (const message of queued) show(message);
  queued = [];
}

/** @param {ClassView} message */
function onMessage(message) {
  queued.push(message);
  if (!pressed) flush();
}

/** @param {ClassView} message */
function show(message) {
  const focused = document.activeElement;
  const place = focusPlace(focused);
  const scrolled = queryAll("main ul[id]").map(({ id, scrollTop }) => ({ id, scrollTop }));
  const next = new Map();
  /** @type {Map<string, Element[]>} */
  const holders = new Map();
  for (const [holder, digest, html] of message.parts) {
    const part = shown.get(digest) ?? parse(html ?? "");
    if (!part) continue;
    next.set(digest, part);
    holders.set(holder, [...(holders.get(holder) ?? []), part]);
  }
  for (const [digest, part] of shown) if (!next.has(digest)) part.remove();
  for (const [id, parts] of holders) {
    const holder = byId(id);
    parts.forEach((part, index) => {
      const there = holder.children[index] ?? null;
      if (there !== part) holder.insertBefore(part, there);
    });
  }
  shown = next;
  for (const { id, scrollTop } of scrolled) if (scrollTop) byId(id)?.scrollTo(0, scrollTop);
  if (!focused?.isConnected) place()?.focus({ preventScroll: true });
  showTimer(queryAll(".timer"), message);
  document.dispatchEvent(new Event("view"));
}

/** @param {string} html From the server's templates, which escape all text. */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

/**
 * A way to find the control that takes the place of a focused one.
 * @param {Element | null} focused
 * @returns {() => HTMLElement | undefined}
 */
function focusPlace(focused) {
  const part = [...shown.values()].find((one) => one.contains(focused));
  const holder = part?.parentElement;
  if (!part || !holder) return () => undefined;
  /** @param {Element | undefined} within */
  const controls = (within) =>
    /** @type {HTMLElement[]} */ ([...(within?.querySelectorAll("button, a, summary") ?? [])]);
  const at = [...holder.children].indexOf(part);
  const index = controls(part).indexOf(/** @type {HTMLElement} */ (focused));
  return () =>
    controls(holder.children[at])[index] ?? controls(holder)[0] ?? queryAll("main button")[0];
}
