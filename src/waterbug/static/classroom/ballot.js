/** A class poll: the usual board, on which a move is a vote. */

import { storedAt, Table } from "../board/board-controller.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { byId, setText } from "../shared/dom.js";

const game = byId("game");
const { code } = JSON.parse(game.dataset.opening ?? "");
const poll = storedAt(`/api/classes/${code}/poll`);
/** @type {Table} */
const table = new Table(
  {
    screen: poll.screen,
    // A vote that is sent again after a lost answer must not count for the other child here.
    send(route, body) {
      const vote = { ...body, number: table.screen.voter };
      return poll.send(route, vote);
    },
  },
  (screen) => {
    game.removeAttribute("aria-busy");
    setText(byId("rules"), screen.rules);
  },
);

listenToPointer(game, table);
listenToKeyboard(byId("board"), table);
new ResizeObserver(() => table.fit()).observe(game);
document.addEventListener("standing", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.activity === "poll") table.refresh();
});
