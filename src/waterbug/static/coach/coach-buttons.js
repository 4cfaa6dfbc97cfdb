/** The coach on the game page: its buttons, and the offer to swap places. */

import { errorMessage, get, postWithRetry } from "../shared/api.js";
import { byId, dialog, sleep } from "../shared/dom.js";
import { HintCard } from "./hint.js";
import { Marks } from "./marks.js";
import { lastMatch } from "./tab-storage.js";

/** @import { BoardController } from "../board/board-controller.js" */
/** @import { MatchView, OffersReply } from "../shared/replies.js" */

const SWAP_AFTER_MS = 1500;

/**
 * @param {string} path The match's route.
 * @param {BoardController<MatchView>} controller
 */
export function initCoachButtons(path, controller) {
  const marks = new Marks(controller.targets);
  const card = new HintCard(
    marks,
    (waiting) => postWithRetry(`${path}/hint`, {}, waiting),
    currentPosition,
  );
  /** @type {OffersReply} */
  let allowed = { hints: false, analysis: false, discover: false, review: false, swap: false };

  function currentPosition() {
    const { game, options, full_position, players, badges } = /** @type {MatchView} */ (
      controller.screen
    );
    return { game, options, position: full_position, players, badges };
  }

  function showButtons() {
    const screen = controller.screen;
    if (!screen) return;
    byId("ask-hint").hidden = !allowed.hints || screen.over;
    byId("ask-hint").setAttribute("aria-disabled", String(!screen.frames.at(-1)?.active));
    byId("review").hidden = !allowed.review;
    byId("review").setAttribute("href", `/review/${screen.id}`);
    byId("discover").hidden = !allowed.discover;
    byId("to-explore").setAttribute("href", screen.link.replace("/play/", "/explore/"));
  }

  /** Ask again what is allowed: a teacher may have changed it. */
  async function refresh() {
    allowed = await get(`${path}/coach`).catch((error) => errorMessage(error) && allowed);
    if (!allowed.hints) card.close();
    showButtons();
  }

  byId("discover").onclick = () => dialog("discover-menu").showModal();
  byId("swap-now").onclick = () => byId("again").click();

  return {
    refresh,
    /**
     * @param {MatchView} screen
     * @param {MatchView | null} previous
     */
    async changed(screen, previous) {
      if (screen.version !== previous?.version) card.close();
      const resumable = !screen.over && !document.body.classList.contains("in-class");
      lastMatch(screen.game).write(resumable ? screen.id : null);
      marks.show();
      showButtons();
      const sameSeats = String(screen.my_seats) === String(previous?.my_seats);
      if (screen.over === previous?.over && sameSeats) return;
      await refresh();
      if (!allowed.swap || !previous) return;
      await sleep(SWAP_AFTER_MS);
      if (controller.screen?.over && !document.querySelector("dialog[open]"))
        dialog("swap").showModal();
    },
  };
}
