/** Keeps a page's holders filled with the parts of its view: see `web/classes/views.py`. */

/** @import { Timing } from "./timer.js" */
import { all, byId, setText } from "../shared/dom.js";
import { Feed } from "../shared/subscription.js";
import { showTimer } from "./timer.js";

/** @typedef {Timing & {parts: [string, string, string | null][]}} View */

export const { code, view } = byId("class").dataset;
export const classPath = `/api/classes/${code}`;

/** @type {Map<string, Element>} Each part on the page, by its digest. */
let shown = new Map();
/** @type {View[]} A part is not replaced between a press and its click, which would be lost. */
let held = [];
let pressed = false;
let troubled = false;

export const feed = new Feed(`${classPath}/views/${view}`, hear, {
  pollQuery: () => `?known=${held.length ? "" : [...shown.keys()].join(".")}`,
  onTrouble(trouble) {
    if (trouble || troubled) setText(byId("problem"), trouble?.message ?? "");
    troubled = Boolean(trouble);
    if (trouble?.status === 403 || trouble?.status === 404) feed.stop();
  },
});

addEventListener("pointerdown", () => {
  pressed = true;
  setTimeout(release, 1000);
});
addEventListener("pointerup", () => setTimeout(release));

function release() {
  pressed = false;
  for (const news of held) show(news);
  held = [];
}

/** @param {View} news */
function hear(news) {
  held.push(news);
  if (!pressed) release();
}

/** @param {View} news */
function show(news) {
  const focused = document.activeElement;
  const place = focusPlace(focused);
  const scrolled = all("main ul[id]").map(({ id, scrollTop }) => ({ id, scrollTop }));
  const next = new Map();
  /** @type {Map<string, Element[]>} */
  const holders = new Map();
  for (const [holder, digest, html] of news.parts) {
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
  showTimer(all(".timer"), news);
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
  return () => controls(holder.children[at])[index];
}
