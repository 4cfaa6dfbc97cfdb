/** The teacher's Lesson page: what can be done for one child, and the choice of activity. */

import { byId, dialog, fill } from "../shared/dom.js";
import { sendFor } from "./actions.js";
import { listenToChooser } from "./activity-form.js";

/** @param {string} number */
function openPupil(number) {
  const chip = byId("register").querySelector(`[data-pupil="${number}"]`);
  if (!(chip instanceof HTMLElement)) return;
  const { name = "", flag, playing } = chip.dataset;
  const box = dialog("pupil");
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("[data-for-pupil]"));
  byId("pupil-title").textContent = name;
  box.querySelector(".problem")?.replaceChildren();
  buttons[0].hidden = playing !== "true" || flag === "bot";
  buttons[1].hidden = flag !== "bot";
  for (const button of buttons) {
    const line = (button.dataset.forPupil ?? "").replace(" ", ` /pupils/${number}`);
    const question = fill(button.dataset.question, { name });
    button.onclick = async () => {
      if ((await sendFor(button, line, undefined, { question })) !== undefined) box.close();
    };
  }
  box.showModal();
}

document.addEventListener("click", (event) => {
  const number = /** @type {Element} */ (event.target).closest("button")?.dataset.pupil;
  if (number) openPupil(number);
});
// One tap starts a round. That is offered while the class is doing nothing.
const offerGames = () => byId("quick").toggleAttribute("hidden", !byId("choose"));
document.addEventListener("view", offerGames);
offerGames();

// On a phone, Right and Wrong begin below the fold.
let counting = false;
document.addEventListener("view", () => {
  const judging = document.querySelector(".aloud");
  if (!counting) judging?.scrollIntoView({ block: "nearest" });
  counting = Boolean(judging);
});
listenToChooser();
