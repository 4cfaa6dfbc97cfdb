/** What the coach's pages share: tabs that lead back, and no button that a teacher has refused. */

import { get } from "../shared/api.js";
import { byId, queryAll } from "../shared/dom.js";
import { exploreState, lastMatch } from "../shared/tab-storage.js";
import { rules } from "./study.js";

function updateTabLinks() {
  const [match, playTab] = [lastMatch(rules.game).read(), document.getElementById("new-game")];
  if (playTab) {
    playTab.hidden = Boolean(match);
    byId("my-game").hidden = !match;
    byId("my-game").setAttribute("href", `/match/${match}`);
  }
  const saved = exploreState(rules).read();
  if (saved) document.getElementById("tab-explore")?.setAttribute("href", saved.address);
}

let lastState = "";

/** Pages hear of the result as a `switches` event. @param {Event} event From the class. */
async function applySwitches(event) {
  const { switches, open } = /** @type {CustomEvent} */ (event).detail;
  const state = JSON.stringify([switches, open]);
  if (state === lastState) return;
  lastState = state;
  // A browser may also be the teacher's, so only the server knows.
  const allowed = await get("/api/study/switches");
  if (state !== lastState) return;
  for (const control of queryAll("[data-needs]")) {
    control.toggleAttribute("data-off", !allowed[control.dataset.needs ?? ""]);
  }
  document.dispatchEvent(new CustomEvent("switches", { detail: allowed }));
}

updateTabLinks();
addEventListener("pageshow", updateTabLinks);
document.addEventListener("pupil-state", applySwitches);
