/** Buttons that say in their attributes what they do. */

import { reason, request, retrying } from "../shared/api.js";
import { confirmed } from "../shared/confirm.js";
import { byId, copy, dialog } from "../shared/dom.js";
import { classPath, feed } from "./view.js";

const PROBLEM_MS = 8000;
const ENDS_THE_ACTIVITY =
  /^(DELETE \/activity|POST \/(rounds|front|spoken|paper|poll|puzzles|tiles|study\/\w+))$/;
let clearing = 0;

/**
 * Send a request to the class's routes. A refusal is shown, and gives undefined.
 * @param {string} line A method, and perhaps a path: `POST /rounds`.
 * @param {unknown} [body]
 * @param {Element} problem Where to show a refusal.
 */
export async function send(
  line,
  body,
  problem = document.querySelector("dialog[open] .problem") ?? byId("problem"),
) {
  const [method, path = ""] = line.split(" ");
  const attempt = () => request(method, classPath + path, body);
  problem.textContent = "";
  try {
    // These two say how things are to be, so they can wait out a lost connection.
    const answer = await (method === "PUT" || method === "PATCH" ? retrying(attempt) : attempt());
    feed.poll();
    return answer;
  } catch (error) {
    problem.textContent = reason(error);
    clearTimeout(clearing);
    if (problem.id) clearing = setTimeout(() => problem.replaceChildren(), PROBLEM_MS);
    return undefined;
  }
}

/**
 * Send a button's request, one at a time. It asks first if work under way would be lost.
 * @param {HTMLElement} button
 * @param {string} line
 * @param {any} [body]
 * @param {{question?: string, problem?: Element}} settings
 */
export async function sendFor(button, line, body, { question = "", problem } = {}) {
  if (button.hasAttribute("aria-busy")) return undefined;
  const label = [...button.childNodes];
  const { busy, repeats } = button.dataset;
  if (repeats === undefined) button.setAttribute("aria-busy", "true");
  try {
    const ending = ENDS_THE_ACTIVITY.test(line) || body?.open === false;
    const asked = ending ? (await send("GET /activity"))?.at_stake : question;
    if (asked === undefined) return undefined;
    if (asked && !(await confirmed(asked, button.textContent?.trim() ?? ""))) return undefined;
    if (busy) button.textContent = busy;
    return await send(line, body, problem);
  } finally {
    button.removeAttribute("aria-busy");
    if (busy) button.replaceChildren(...label);
  }
}

/** @param {HTMLElement} button */
async function press(button) {
  const { send: line = "", body, confirm: question, then } = button.dataset;
  const answer = await sendFor(button, line, body && JSON.parse(body), { question });
  if (then && answer !== undefined) location.assign(then);
}

export function listenToActions() {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.dataset.send) press(button);
    else if (button?.dataset.copy) copy(button, button.dataset.copy);
    else if (button?.dataset.open) dialog(button.dataset.open).showModal();
  });
}
