/** What the coach's pages share: tabs that lead back, and no button that a teacher has refused. */

import { get } from "../shared/api.js";
import { all, byId } from "../shared/dom.js";
import { rules } from "./study.js";
import { explored, ownMatch } from "./tab-storage.js";

function leadBack() {
  const [match, playTab] = [ownMatch(rules.game).read(), document.getElementById("new-game")];
  if (playTab) {
    playTab.hidden = Boolean(match);
    byId("my-game").hidden = !match;
    byId("my-game").setAttribute("href", `/match/${match}`);
  }
  const left = explored(rules).read();
  if (left) document.getElementById("tab-explore")?.setAttribute("href", left.address);
}

let heard = "";

/** Pages hear of the result as a `switches` event. @param {Event} event From the class. */
async function obey(event) {
  const { switches, open } = /** @type {CustomEvent} */ (event).detail;
  const news = JSON.stringify([switches, open]);
  if (news === heard) return;
  heard = news;
  // A browser may be in two classes, or be the teacher's, so only the server knows.
  const allowed = await get("/api/study/switches");
  if (news !== heard) return;
  for (const control of all("[data-needs]")) {
    control.toggleAttribute("data-off", !allowed[control.dataset.needs ?? ""]);
  }
  document.dispatchEvent(new CustomEvent("switches", { detail: allowed }));
}

leadBack();
addEventListener("pageshow", leadBack);
document.addEventListener("standing", obey);
