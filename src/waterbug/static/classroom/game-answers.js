/** What the critic says of a game that was handed in. It is worked out only when asked for. */

import { errorMessage, get } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { classPath } from "./view.js";

/** @import { Finding } from "../shared/replies.js" */

/** @param {Event} event */
async function onToggle({ target }) {
  if (!(target instanceof HTMLDetailsElement && target.open && target.dataset.answers)) return;
  const holder = /** @type {HTMLElement} */ (target.lastElementChild);
  holder.textContent = document.body.dataset.working ?? "";
  try {
    /** @type {Finding[]} */
    const [first, ...rest] = await get(classPath + target.dataset.answers);
    holder.replaceChildren(
      element("p", "", first.answer),
      ...rest.map((it) => element("p", "", element("b", "", it.question), it.answer)),
    );
  } catch (error) {
    holder.textContent = errorMessage(error);
  }
}

export const listenToQuestions = () => document.addEventListener("toggle", onToggle, true);
