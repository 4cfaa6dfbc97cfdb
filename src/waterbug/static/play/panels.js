/** The small dialogs: the rules and the tally on a narrow screen, and the link to share. */

import { byId, copyText, dialog, field, queryAll } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { showReach } from "../shared/link-reach.js";
import { isFirstMeeting } from "../shared/new-rules.js";

/** @param {() => string} link The address of the position now on the board. */
export function initPanels(link) {
  for (const button of queryAll("[data-panel]")) {
    const content = byId(button.dataset.panel ?? "");
    const home = content.parentElement;
    button.onclick = () => {
      byId("panel-title").textContent = button.dataset.title ?? "";
      byId("panel-body").replaceChildren(content);
      dialog("panel").addEventListener("close", () => home?.append(content), { once: true });
      dialog("panel").showModal();
    };
  }
  // Nobody who is sent an invention knows its rules. A wide screen has them beside the board.
  queryAll("[data-new-rules]")
    .find((button) => button.offsetParent)
    ?.click();
  // In a class they open on any screen, since a clock waits while a dialog is open.
  queryAll("[data-class-game]")
    .find((button) => isFirstMeeting(button.dataset.classGame ?? ""))
    ?.click();
  byId("share").onclick = () => {
    field("link-text").value = host.link(link());
    showReach(field("link-text").value);
    dialog("link").showModal();
    field("link-text").select();
  };
  for (const button of queryAll("[data-copies]")) {
    button.onclick = () => copyText(button, field(button.dataset.copies ?? "").value);
  }
}
