/** The page on which a game is invented: joins the parts together. */

import { showRefusal } from "../board/status.js";
import { byId, copyText, dialog, element, field, queryAll, showOnlyDialog } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { host } from "../shared/host.js";
import { showReach } from "../shared/link-reach.js";
import { usualPaper } from "../shared/paper.js";
import { initCards } from "./cards.js";
import { initChallenges } from "./challenges.js";
import { Draft } from "./draft.js";
import { initDrawing } from "./drawing.js";
import { initNaming } from "./naming.js";
import { initQuestions } from "./questions.js";
import { saveChanges } from "./saved-games.js";

/** @import { DraftView } from "../shared/replies.js" */

const draft = new Draft((message) => {
  byId("gap-problem").textContent = message;
  showRefusal(dialog("gap").open ? "" : message);
});

/** @param {DraftView} view */
function showRemarks({ remarks }) {
  const place = byId("remarks");
  // The same words again would be read out again.
  if (place.textContent === remarks.map(({ text }) => `${text} `).join("")) return;
  const lines = remarks.map(({ good, text }) => element("p", good ? "good" : "bad", `${text} `));
  (lines.find((line) => line.matches(".bad")) ?? lines[0]).classList.add("chief");
  place.replaceChildren(...lines);
  byId("all-remarks").hidden = lines.length < 2;
  place.scrollTop = 0;
}

/** @param {DraftView} view */
function showButtons({ playable, links }) {
  byId("undo").setAttribute("aria-disabled", String(!draft.steps.undo.length));
  byId("redo").setAttribute("aria-disabled", String(!draft.steps.redo.length));
  for (const button of queryAll("[data-when-playable]")) {
    button.setAttribute("aria-disabled", String(!playable));
  }
  for (const anchor of queryAll("[data-link]")) {
    const address = links[anchor.dataset.link ?? ""];
    anchor.hidden = !address;
    anchor.setAttribute("href", address ?? "/");
  }
  field("link-text").value = playable ? host.link(links.share) : "";
}

/** A dialog waits for the edits that came before it. @param {HTMLElement} button */
const openDialog = (button) =>
  draft.change(({ playable, remarks, links }) => {
    if (!playable && "whenPlayable" in button.dataset) showRefusal(remarks[0].text);
    else if (button.id === "play" && links.alone) host.go(links.alone);
    else dialog(button.dataset.opens ?? "").showModal();
    return undefined;
  });

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  draft.step(key === "y" || event.shiftKey ? "redo" : "undo");
}

for (const button of queryAll("[data-opens]")) button.onclick = () => openDialog(button);
for (const button of queryAll("[data-start]")) {
  button.onclick = () => {
    dialog("starts").close();
    byId("bench").scrollTop = 0;
    draft.startAgain(JSON.parse(button.dataset.start ?? ""));
  };
}
for (const button of queryAll("[data-copies]")) {
  button.onclick = () => copyText(button, field("link-text").value);
}
byId("print").onclick = () => {
  const pack = draft.view?.links.pack ?? "";
  const address = `${pack}${pack.includes("?") ? "&" : "?"}paper=${usualPaper()}`;
  download(byId("print"), address, byId("print-problem"));
};
byId("all-remarks").onclick = () => {
  byId("all-remarks").setAttribute("aria-expanded", String(byId("critic").classList.toggle("all")));
};
byId("undo").onclick = () => draft.step("undo");
byId("redo").onclick = () => draft.step("redo");
document.addEventListener("keydown", undoByKey);
// Back may bring this page out of the browser's memory, with the dialog that it was left by.
addEventListener("pageshow", (event) => event.persisted && showOnlyDialog(null));

showReach(host.link("/"));
draft.onView(showRemarks);
draft.onView(showButtons);
initDrawing(draft);
initCards(draft);
initNaming(draft);
initQuestions(draft);
initChallenges(draft);
draft.refresh(saveChanges(draft));
