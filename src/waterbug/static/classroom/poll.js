/** A poll, or the class's game against Heron: the usual board, on which a move is a vote. */

import { mountBoard, serverSource } from "../board/board-controller.js";
import { showRefusal } from "../board/status.js";
import { errorMessage, get, withRetry } from "../shared/api.js";
import { byId, dialog, element, parseSvg, setText } from "../shared/dom.js";
import { isFirstMeeting } from "../shared/new-rules.js";

/** @import { BoardController } from "../board/board-controller.js" */

const { code, kind } = JSON.parse(byId("game").dataset.page ?? "");
const path = `/api/classes/${code}/${kind}`;
const poll = serverSource(path);
let invention = "";
/** @type {BoardController} */
const controller = mountBoard(
  {
    screen: poll.screen,
    // A vote that is sent again after a lost answer must not count for the other child here.
    send(route, body) {
      const vote = { ...body, number: controller.screen.voter };
      return poll.send(route, vote);
    },
  },
  (screen) => {
    setText(byId("rules"), [screen.name, screen.rules].filter(Boolean).join(" · "));
    if (screen.invention === invention) return;
    invention = screen.invention;
    dialog("how").close();
    if (isFirstMeeting(invention)) showRules();
  },
);

/** They are fetched each time, because the next vote may be about another game. */
async function showRules() {
  try {
    /** @type {{text: string, svg: string}[]} */
    const tips = await withRetry(() => get(`${path}/rules`));
    byId("tips").replaceChildren(
      ...tips.map(({ text, svg }) => element("li", "", parseSvg(svg), element("span", "", text))),
    );
    if (!dialog("how").open) dialog("how").showModal();
  } catch (error) {
    showRefusal(errorMessage(error));
  }
}

byId("open-rules").onclick = showRules;
document.addEventListener("pupil-state", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.activity === kind) controller.refresh();
});
