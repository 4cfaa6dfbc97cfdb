/** Small helpers for the page. */

import { reason } from "./api.js";

/**
 * The element with an id, which the template is known to hold.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const template = (id) => /** @type {HTMLTemplateElement} */ (byId(id)).content;

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLDialogElement | null} box The one dialog to have open, if any. */
export function showOnly(box) {
  for (const other of document.querySelectorAll("dialog")) {
    if (other !== box && !other.matches(".class-cover")) other.close();
  }
  box?.showModal();
}

/**
 * A sentence with its {placeholders} filled in.
 * @param {string | undefined} sentence
 * @param {Record<string, unknown>} values
 */
export function fill(sentence, values) {
  return (sentence ?? "").replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/**
 * A handler that cannot be started again while it is at work.
 * @param {() => Promise<unknown>} action
 * @param {(message: string) => void} explain Shows a refusal; an empty message clears the last.
 * @returns {(event: Event) => Promise<void>}
 */
export function once(action, explain) {
  let running = false;
  return async (event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    explain("");
    try {
      await action();
      await sleep(500); // The next page may be on its way.
    } catch (error) {
      explain(reason(error));
    } finally {
      running = false;
    }
  };
}

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * A picture that the server drew.
 * @param {string} markup
 */
export function picture(markup) {
  // An animation runs on its document's clock, and the parser's own document has none.
  return document.adoptNode(
    new DOMParser().parseFromString(markup, "image/svg+xml").documentElement,
  );
}

/**
 * Set text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Copy some text, and say so on the button for a moment with its `data-done`.
 * A classroom's plain HTTP has no navigator.clipboard. This works everywhere.
 * @param {HTMLElement} button
 * @param {string} text
 */
export function copy(button, text) {
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  // Safari copies only if something is selected, and Chrome takes nothing from a field out of sight.
  const selected = Object.assign(element("input", "unseen"), { value: text, readOnly: true });
  selected.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    button.textContent = button.dataset.done ?? "";
    setTimeout(() => button.replaceChildren(label), 2500);
  };
  button.after(selected);
  selected.focus();
  selected.select();
  document.execCommand("copy");
  selected.remove();
  button.focus();
}
