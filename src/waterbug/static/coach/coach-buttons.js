/** The coach on the game page: which of its buttons are allowed, and the hint card. */

import { errorMessage, get, postWithRetry } from "../shared/api.js";
import { byId, dialog } from "../shared/dom.js";
import { lastMatch } from "../shared/tab-storage.js";
import { HintCard } from "./hint.js";
import { Marks } from "./marks.js";

/** @import { BoardController } from "../board/board-controller.js" */
/** @import { MatchView, NextStep, OffersReply } from "../shared/replies.js" */

/**
 * @param {string} path The match's route.
 * @param {BoardController<MatchView>} controller
 * @param {(step: NextStep | null) => void} onOffers Called once the buttons are as allowed.
 */
export function initCoachButtons(path, controller, onOffers) {
  const marks = new Marks(controller.targets);
  const card = new HintCard(
    marks,
    (waiting) => postWithRetry(`${path}/hint`, {}, waiting),
    currentPosition,
  );
  /** @type {Pick<OffersReply, "hints" | "discover" | "ladder" | "review">} */
  let allowed = { hints: false, discover: false, ladder: false, review: false };
  let asked = 0;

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
    byId("ladder-offer").hidden = !allowed.ladder;
    byId("to-explore").setAttribute("href", screen.link.replace("/play/", "/explore/"));
  }

  /**
   * Ask again what is allowed: a teacher may have changed it.
   * @param {OffersReply} [given] What came with the screen, which saves asking.
   */
  async function refresh(given) {
    const request = ++asked;
    /** @type {OffersReply | null} */
    const offers = await (given ??
      get(`${path}/coach`).catch((error) => errorMessage(error) && null));
    if (request !== asked) return; // It was about a game that has since ended, or gone on.
    allowed = offers || allowed;
    if (!allowed.hints) card.close();
    showButtons();
    onOffers(offers?.next_step ?? null);
  }

  byId("discover").onclick = () => dialog("discover-menu").showModal();

  return {
    refresh,
    /**
     * @param {MatchView & {offers?: OffersReply}} screen
     * @param {MatchView | null} previous
     */
    changed(screen, previous) {
      if (screen.version !== previous?.version) card.close();
      const resumable = !screen.over && !document.body.classList.contains("in-class");
      lastMatch(screen.game).write(resumable ? screen.id : null);
      marks.show();
      showButtons();
      const sameSeats = String(screen.my_seats) === String(previous?.my_seats);
      if (screen.over !== previous?.over || !sameSeats) refresh(screen.offers);
    },
  };
}
