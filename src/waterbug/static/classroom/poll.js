/** A poll, or the class's game against Heron: the usual board, on which a move is a vote. */

import { mountBoard, serverSource } from "../board/board-controller.js";
import { byId, setText } from "../shared/dom.js";

/** @import { BoardController } from "../board/board-controller.js" */

const { code, kind } = JSON.parse(byId("game").dataset.page ?? "");
const poll = serverSource(`/api/classes/${code}/${kind}`);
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
  (screen) => setText(byId("rules"), screen.rules),
);

document.addEventListener("pupil-state", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.activity === kind) controller.refresh();
});
