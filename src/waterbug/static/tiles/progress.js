/** Which challenges have been done in this browser, and their ticks on the list. */

import { all } from "../shared/dom.js";
import { remembered } from "../shared/storage.js";

const done = remembered("tile challenges");

/** @param {string} challenge */
export const noteDone = (challenge) => done.write([...new Set(done.read()).add(challenge)]);

function showTicks() {
  const keys = done.read();
  for (const link of all("[data-challenge]")) {
    const solved = keys.includes(link.dataset.challenge);
    link.classList.toggle("solved", solved);
    link.lastElementChild?.toggleAttribute("hidden", !solved);
  }
}

addEventListener("pageshow", showTicks);
