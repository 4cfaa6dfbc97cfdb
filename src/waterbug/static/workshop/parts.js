/** Small pieces that the workshop's scripts share. */

import { element, template } from "../shared/dom.js";

/** @import { RuleCardView } from "../shared/replies.js" */

/** @param {RuleCardView} card */
export const gapsOf = (card) => card.parts.filter((part) => typeof part !== "string");

/**
 * A card that was tapped, after the edits that came first. Its key and words may only give its
 * place, as "Pile 3" does, so it is known by what is in its gaps.
 * @type {(cards: RuleCardView[], tapped: RuleCardView) => RuleCardView | undefined}
 */
export function cardNow(cards, tapped) {
  /** @param {RuleCardView} card */
  const content = (card) => String(gapsOf(card).map((it) => [it.key, it.chosen])) || card.text;
  const alike = cards.filter((card) => content(card) === content(tapped));
  return (alike.length ? alike : cards).find(({ key }) => key === tapped.key) ?? alike[0];
}

/** @param {string} id A template's. */
export const copyOf = (id) =>
  /** @type {HTMLElement} */ (template(id).firstElementChild?.cloneNode(true));

/** @type {(parent: Element, selector: string) => HTMLElement} One that it is known to hold. */
export const partOf = (parent, selector) =>
  /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(choice: {value: string, label: string}, choose: (value: string) => void) => HTMLElement} */
export function choiceButton({ value, label }, choose) {
  return Object.assign(element("button", "", label), { value, onclick: () => choose(value) });
}

/** @type {(parent: Element, chosen: string[]) => void} */
export function markChosen(parent, chosen) {
  for (const button of parent.querySelectorAll(":scope > button")) {
    const pressed = chosen.includes(button.getAttribute("value") ?? "");
    button.setAttribute("aria-pressed", String(pressed));
  }
}

/**
 * Heron's answer: how the child did, and why.
 * @param {HTMLElement} place
 * @param {DOMStringMap} words With those for `right` and `wrong`.
 * @param {boolean | null} right
 * @param {string} text
 */
export function showAnswer(place, words, right, text) {
  const outcome = right === null ? "" : right ? "right" : "wrong";
  place.dataset.outcome = outcome;
  place.replaceChildren(element("p", "", element("b", "", words[outcome] ?? ""), " ", text));
}
