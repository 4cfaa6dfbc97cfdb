/** Children's real names. They are kept in this browser, by class, and are never sent. */

import { queryAll, setText } from "../shared/dom.js";
import { storage, storedList } from "../shared/storage.js";
import { code } from "./view.js";

const key = `waterbug names ${code}`;
/** @type {WeakMap<Element, {nickname: string, shown: string}>} */
const swapped = new WeakMap();
let names = stored();

/** @returns {Map<string, string>} */
function stored() {
  const pairs = storedList(key).read();
  return new Map(pairs.filter((pair) => Array.isArray(pair) && typeof pair[1] === "string"));
}

/**
 * A child's real name, or "" if none has been given.
 * @param {string | number} number
 */
export const nameOf = (number) => names.get(String(number)) ?? "";

/** @returns {[string, string][]} Each number that has a name, with that name. */
export const allNames = () => [...names];

/**
 * Change some names. An empty one is forgotten.
 * @param {Iterable<[string, string]>} changes
 * @returns {boolean} Whether the browser kept them.
 */
export function setNames(changes) {
  names = new Map([...new Map([...names, ...changes])].filter(([, name]) => name));
  showNames();
  if (names.size) return storedList(key).write([...names]);
  storage.remove(key);
  return true;
}

export const forgetNames = () => setNames(allNames().map(([number]) => [number, ""]));

/** Put each name in place of its nickname, and the nickname back where there is none. */
function showNames() {
  for (const holder of queryAll("[data-named]")) {
    const [text, before] = [holder.textContent ?? "", swapped.get(holder)];
    const nickname = before?.shown === text ? before.nickname : text;
    const shown = nameOf(holder.dataset.named ?? "") || nickname;
    swapped.set(holder, { nickname, shown });
    setText(holder, shown);
  }
}

/** Only the teacher's own pages call this, and never the projector's. */
export function keepShowingNames() {
  const changes = { subtree: true, childList: true, attributeFilter: ["data-named"] };
  new MutationObserver(() => names.size && showNames()).observe(document.body, changes);
  const readAgain = () => {
    names = stored();
    showNames();
    document.dispatchEvent(new Event("names"));
  };
  addEventListener("storage", (event) => [key, null].includes(event.key) && readAgain());
  addEventListener("pageshow", (event) => event.persisted && readAgain());
  showNames();
}
