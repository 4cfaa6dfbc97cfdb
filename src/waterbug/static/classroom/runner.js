/** A lesson on the teacher's page: choosing one, and the keys of a presenter's clicker. */

import { byId, dialog, queryAll } from "../shared/dom.js";
import { sendFromButton } from "./actions.js";

const NARROW_PX = 800;
/** @type {Record<string, string>} */
const CLICKER = { PageDown: ".pace .next[data-body]", PageUp: ".pace button:not(.next)" };

/** @param {HTMLElement} button */
async function begin(button) {
  const lesson = JSON.parse(button.dataset.lesson ?? "");
  if ((await sendFromButton(button, "POST /lesson", lesson)) === undefined) return;
  dialog("lessons").close();
}

/** "Teach this lesson" names it in the address. A link on another site only offers it. */
function beginFromAddress() {
  const { lesson, ...options } = Object.fromEntries(new URLSearchParams(location.search));
  if (!lesson) return;
  history.replaceState(null, "", location.pathname);
  const wanted = JSON.stringify({ lesson, options });
  const button = queryAll("[data-lesson]").find(
    ({ dataset }) => JSON.stringify(JSON.parse(dataset.lesson ?? "")) === wanted,
  );
  dialog("lessons").showModal();
  button?.focus();
  if (button && document.referrer.startsWith(`${location.origin}/`)) begin(button);
}

export function initRunner() {
  for (const button of queryAll("[data-lesson]")) button.onclick = () => begin(button);
  let slide = "";
  document.addEventListener("view", () => {
    const now = queryAll("[data-slide]")[0]?.dataset.slide ?? "";
    document.body.classList.toggle("teaching", Boolean(now));
    if (now === slide) return;
    // On a phone, the plan would push the children's work off the screen.
    if (innerWidth < NARROW_PX) queryAll(".nudges")[0]?.removeAttribute("open");
    if (now && (slide || queryAll("#focus > *").length))
      byId("runner").scrollIntoView({ block: "start" });
    if (now) queryAll("#focus iframe")[0]?.scrollIntoView({ block: "nearest" });
    slide = now;
  });
  addEventListener("keydown", (event) => {
    const button = CLICKER[event.key] && queryAll(CLICKER[event.key])[0];
    if (!button || event.repeat || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    button.click();
  });
  beginFromAddress();
}
