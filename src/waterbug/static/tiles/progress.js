/** Which challenges have been done in this browser, and their ticks on the list. */

import { queryAll } from "../shared/dom.js";
import { storedList } from "../shared/storage.js";

const done = storedList("tile challenges");

/** @param {string} challenge */
export const markDone = (challenge) => done.write([...new Set(done.read()).add(challenge)]);

function showTicks() {
  const keys = done.read();
  for (const link of queryAll("[data-challenge]")) {
    const solved = keys.includes(link.dataset.challenge);
    link.classList.toggle("solved", solved);
    link.lastElementChild?.toggleAttribute("hidden", !solved);
  }
}

addEventListener("pageshow", showTicks);
