/** The teacher's Lesson page: what can be done for one child, and the choice of activity. */

import { byId, dialog, interpolate } from "../shared/dom.js";
import { sendFromButton } from "./actions.js";
import { initActivityForm } from "./activity-form.js";

/** @param {string} number */
function openPupil(number) {
  const chip = byId("register").querySelector(`[data-pupil="${number}"]`);
  if (!(chip instanceof HTMLElement)) return;
  const { name = "", flag, playing } = chip.dataset;
  const modal = dialog("pupil");
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (
    modal.querySelectorAll("[data-for-pupil]")
  );
  byId("pupil-title").textContent = name;
  modal.querySelector(".problem")?.replaceChildren();
  buttons[0].hidden = playing !== "true" || flag === "bot";
  buttons[1].hidden = flag !== "bot";
  for (const button of buttons) {
    const route = (button.dataset.forPupil ?? "").replace(" ", ` /pupils/${number}`);
    const question = interpolate(button.dataset.question, { name });
    button.onclick = async () => {
      if ((await sendFromButton(button, route, undefined, { question })) !== undefined)
        modal.close();
    };
  }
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
initActivityForm();
