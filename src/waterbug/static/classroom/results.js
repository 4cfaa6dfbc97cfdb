/** The teacher's Results page: games on paper, and the spreadsheet. */

import { byId } from "../shared/dom.js";
import { sendFromButton } from "./actions.js";

/** @param {HTMLFormElement} form @param {HTMLButtonElement} winner */
async function submitPaperResult(form, winner) {
  const filled = [...form.querySelectorAll("input")].filter((field) => field.value);
  const statistics = Object.fromEntries(
    filled.filter((field) => field.name).map((field) => [field.name, field.valueAsNumber]),
  );
  const length = filled.find((field) => !field.name)?.valueAsNumber;
  const players = Number(form.querySelector("select")?.value) || undefined;
  const body = { winner: Number(winner.value), length, statistics, players };
  const problem = form.querySelector(".problem") ?? undefined;
  if ((await sendFromButton(winner, `POST ${form.dataset.paper}`, body, { problem })) === undefined)
    return;
  for (const field of filled) field.value = "";
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.paper) return;
  event.preventDefault();
  submitPaperResult(form, /** @type {HTMLButtonElement} */ (event.submitter));
});

// Where the browser's language names no country, the time zone tells how Excel is set up.
document.addEventListener("view", () => {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {HTMLAnchorElement} */ (byId("spreadsheet")).search =
    `${new URLSearchParams({ zone })}`;
});
