/** A tournament's part of the form that starts an activity. */

import { byId, dialog, setText } from "../shared/dom.js";
import { send, sendFromButton } from "./actions.js";

/** @import { ClubReply } from "../shared/replies.js" */

const fields = byId("tournament-fields");
const chooser = dialog("chooser");
/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...fields.querySelectorAll(selector)]);

fields.addEventListener("change", () => {
  for (const { dataset, value } of all("[data-sets]:checked")) {
    all(`[data-field="${dataset.sets}"]`)[0].value = value;
  }
});

/** The page may have been open since before the latest tournament began. */
async function offerLatest() {
  if (!chooser.open || fields.hidden) return;
  /** @type {ClubReply | undefined} */
  const club = await send("GET /club");
  if (!club) return;
  byId("last-tournament").hidden = !club.latest;
  setText(byId("last-tournament-words"), club.latest ?? "");
  for (const piece of all("[data-unfinished]")) piece.hidden = !club.unfinished;
  for (const button of all("[data-resume]"))
    button.toggleAttribute("data-ends-activity", !club.running);
}

for (const button of all("[data-resume]")) {
  button.onclick = async () => {
    const showing = button.dataset.resume || null;
    if (await sendFromButton(button, "POST /tournament/resume", { showing })) chooser.close();
  };
}

const observer = new MutationObserver(offerLatest);
observer.observe(chooser, { attributeFilter: ["open"] });
observer.observe(fields, { attributeFilter: ["hidden"] });
offerLatest();
