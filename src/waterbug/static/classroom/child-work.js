/** Shows children's records, which the server draws: see `web/routes/class_work.py`. */

import { errorMessage, requestFile } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { classPath } from "./view.js";

/** @type {WeakMap<HTMLElement, Element>} What each holder shows while it waits. */
const waiting = new WeakMap();

/**
 * Fill a holder with a child's record in brief, and a link to the whole of it.
 * @param {HTMLElement} holder
 * @param {string} number
 */
export const showWork = (holder, number) => showRecords(holder, `/records/${number}?brief=true`);

/**
 * Fill a holder from one of the class's routes, unless it has been given to another meanwhile.
 * @param {HTMLElement} holder
 * @param {string} path
 */
export async function showRecords(holder, path) {
  const progressIn = element("p", "", document.body.dataset.working ?? "");
  progressIn.setAttribute("role", "status");
  holder.replaceChildren(progressIn);
  waiting.set(holder, progressIn);
  const wanted = () => waiting.get(holder) === progressIn;
  try {
    const answer = await requestFile("GET", classPath + path, undefined, { progressIn, wanted });
    const html = await answer.text();
    // From the server's templates, which escape all text.
    if (wanted()) holder.innerHTML = html;
  } catch (error) {
    progressIn.className = "problem";
    progressIn.textContent = errorMessage(error);
  }
}
