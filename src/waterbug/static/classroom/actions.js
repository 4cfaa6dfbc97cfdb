/** Buttons that say in their attributes what they do. */

import { errorMessage, request, withRetry } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, copyText, dialog } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { classPath, subscription } from "./view.js";

/** @import { ActivityAtStake } from "../shared/replies.js" */

const PROBLEM_MS = 8000;
let clearTimer = 0;

/**
 * Send a request to the class's routes. A refusal is shown, and gives undefined.
 * @param {string} route A method, and perhaps a path: `POST /rounds`.
 * @param {unknown} [body]
 * @param {Element} problem Where to show a refusal.
 */
export async function send(
  route,
  body,
  problem = document.querySelector("dialog[open] .problem") ?? byId("problem"),
) {
  const [method, path = ""] = route.split(" ");
  const attempt = () => request(method, classPath + path, body);
  problem.textContent = "";
  try {
    // These two say how things are to be, so they can wait out a lost connection.
    const answer = await (method === "PUT" || method === "PATCH" ? withRetry(attempt) : attempt());
    if (subscription.running) subscription.poll();
    return answer;
  } catch (error) {
    problem.textContent = errorMessage(error);
    clearTimeout(clearTimer);
    if (problem.id) clearTimer = setTimeout(() => problem.replaceChildren(), PROBLEM_MS);
    return undefined;
  }
}

/**
 * Send a button's request, one at a time. It asks first if work under way would be lost.
 * @param {HTMLElement} button
 * @param {string} route
 * @param {any} [body]
 * @param {{question?: string, problem?: Element}} settings
 */
export async function sendFromButton(button, route, body, { question = "", problem } = {}) {
  if (button.hasAttribute("aria-busy")) return undefined;
  const label = [...button.childNodes];
  const { busy, repeats, endsActivity, yes = button.textContent?.trim() ?? "" } = button.dataset;
  if (repeats === undefined) button.setAttribute("aria-busy", "true");
  try {
    /** @type {ActivityAtStake | undefined} */
    const current = endsActivity === undefined ? undefined : await send("GET /activity");
    const asked = endsActivity === undefined ? question : current?.at_stake;
    if (asked === undefined) return undefined;
    if (asked && !(await askToConfirm(asked, yes))) return undefined;
    if (busy) button.textContent = busy;
    return await send(route, body, problem);
  } finally {
    button.removeAttribute("aria-busy");
    if (busy) button.replaceChildren(...label);
  }
}

/** @param {HTMLElement} button */
async function onActionClick(button) {
  const { send: route = "", body, confirm: question, then } = button.dataset;
  const answer = await sendFromButton(button, route, body && JSON.parse(body), { question });
  if (then && answer !== undefined) location.assign(then);
}

export function listenToActions() {
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a[data-slow]");
    if (link) {
      event.preventDefault();
      download(link, link.getAttribute("href") ?? "", byId("problem"));
    }
    const button = target.closest("button");
    if (button?.dataset.send) onActionClick(button);
    else if (button?.dataset.copy) copyText(button, button.dataset.copy);
    else if (button?.dataset.open) dialog(button.dataset.open).showModal();
  });
}
