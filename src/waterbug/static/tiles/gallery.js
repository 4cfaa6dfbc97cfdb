/** The gallery: opening a file, and removing a design. */

import { errorMessage, request, withRetry } from "../shared/api.js";
import { byId, dialog, setText } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { initImport } from "./import-file.js";
import { sendUnsent } from "./upload.js";

initImport();

for (const button of byId("gallery").querySelectorAll("button")) {
  button.addEventListener("click", () => {
    setText(byId("removing-name"), button.dataset.title ?? "");
    setText(byId("removing-problem"), "");
    byId("remove").onclick = () =>
      remove(button).catch((error) => setText(byId("removing-problem"), errorMessage(error)));
    dialog("removing").showModal();
  });
}

/** @param {HTMLElement} button While the connection is lost, Keep it still keeps it. */
async function remove(button) {
  const modal = dialog("removing");
  let wanted = true;
  modal.addEventListener("close", () => {
    wanted = false;
  });
  await withRetry(async () => {
    if (!wanted) return;
    await request("DELETE", `/api/tiles/designs/${button.dataset.remove}`);
    if (wanted) modal.close();
    button.closest("li")?.remove();
    byId("no-designs").hidden = byId("gallery").children.length > 0;
    byId("gallery-title").focus();
  });
  await uploadUnsent();
}

async function uploadUnsent() {
  if ((await sendUnsent()).size) host.reload();
}

/** Pictures may wait in line. All at once, they would hold every connection that a browser allows. */
async function loadPictures() {
  for (const picture of byId("gallery").querySelectorAll("img")) {
    const answer = await host.fetch(picture.dataset.src ?? "").catch(() => null);
    if (answer?.ok) picture.src = URL.createObjectURL(await answer.blob());
  }
}

loadPictures();
uploadUnsent();
// The Back button may bring this page out of the browser's memory, without the newest design.
addEventListener("pageshow", (event) => event.persisted && host.reload());
