/** Which challenges a child has done, and their ticks on the list. */

import { queryAll } from "../shared/dom.js";
import { savedProgress } from "../shared/progress.js";

const done = savedProgress("tile challenges");

/** @param {string} challenge */
export const markDone = (challenge) => done.change({ [challenge]: true });

async function showTicks() {
  const links = queryAll("[data-challenge]");
  const keys = links.length ? await done.read() : {};
  for (const link of links) {
    const solved = (link.dataset.challenge ?? "") in keys;
    link.classList.toggle("solved", solved);
    link.lastElementChild?.toggleAttribute("hidden", !solved);
  }
}

addEventListener("pageshow", showTicks);
