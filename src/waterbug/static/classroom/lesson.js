/** The teacher's Lesson page: what can be done for one child, and the choice of activity. */

import { byId, dialog, interpolate, queryAll } from "../shared/dom.js";
import { sendFromButton } from "./actions.js";
import { initActivityForm } from "./activity-form.js";
import { showWork } from "./child-work.js";
import { nameOf } from "./names.js";
import { initRunner } from "./runner.js";

/** @param {string} number */
function openPupil(number) {
  const chip = byId("register").querySelector(`[data-pupil="${number}"]`);
  if (!(chip instanceof HTMLElement)) return;
  const { name = "", flag, playing, path } = chip.dataset;
  const modal = dialog("pupil");
  byId("pupil-title").textContent = [nameOf(number), name].filter(Boolean).join(" · ");
  modal.querySelector(".problem")?.replaceChildren();
  byId("to-bot").hidden = playing !== "true" || flag === "bot";
  byId("from-bot").hidden = flag !== "bot";
  for (const button of queryAll("#pupil [data-for-pupil]")) {
    const { forPupil = "", body, question: asked } = button.dataset;
    const route = forPupil.replace(" ", ` /pupils/${number}`);
    const [question, sent] = [interpolate(asked, { name }), body && JSON.parse(body)];
    if (sent) button.setAttribute("aria-pressed", String((sent.path ?? "") === path));
    button.onclick = async () => {
      if ((await sendFromButton(button, route, sent, { question })) !== undefined) modal.close();
    };
  }
  showWork(byId("pupil-work"), number);
  modal.showModal();
}

document.addEventListener("click", (event) => {
  const number = /** @type {Element} */ (event.target).closest("button")?.dataset.pupil;
  if (number) openPupil(number);
});
// One tap starts a round. That is offered while the class is doing nothing.
const showQuickStart = () => byId("quick").toggleAttribute("hidden", !byId("choose"));
document.addEventListener("view", showQuickStart);
showQuickStart();

// On a phone, Right and Wrong begin below the fold.
let counting = false;
document.addEventListener("view", () => {
  const judging = document.querySelector(".aloud");
  if (!counting) judging?.scrollIntoView({ block: "nearest" });
  counting = Boolean(judging);
});
initRunner();
initActivityForm();
