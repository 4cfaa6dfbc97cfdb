/** The coach on the game page: its buttons, and the offer to swap places. */

/** @import { Table } from "../board/board-controller.js" */
/** @import { Screen } from "../shared/types.js" */
import { ask, get, reason } from "../shared/api.js";
import { byId, dialog, sleep } from "../shared/dom.js";
import { HintCard } from "./hint.js";
import { Marks } from "./marks.js";
import { ownMatch } from "./tab-storage.js";

const SWAP_AFTER_MS = 1500;

/**
 * @param {string} path The match's route.
 * @param {Table<Screen>} table
 */
export function offerCoach(path, table) {
  const marks = new Marks(table.targets);
  const card = new HintCard(marks, () => ask(`${path}/hint`), standing);
  let offered = { hints: false, discover: false, review: false, swap: false };

  function standing() {
    const { game, options, full_position, players, badges } = /** @type {Screen} */ (table.screen);
    return { game, options, position: full_position, players, badges };
  }

  function showButtons() {
    const screen = table.screen;
    if (!screen) return;
    byId("ask-hint").hidden = !offered.hints || screen.over;
    byId("ask-hint").setAttribute("aria-disabled", String(!screen.frames.at(-1)?.active));
    byId("review").hidden = !offered.review;
    byId("review").setAttribute("href", `/review/${screen.id}`);
    byId("discover").hidden = !offered.discover;
    byId("to-explore").setAttribute("href", screen.link.replace("/play/", "/explore/"));
  }

  /** Ask again what is allowed: a teacher may have changed it. */
  async function refresh() {
    offered = await get(`${path}/coach`).catch((error) => reason(error) && offered);
    if (!offered.hints) card.close();
    showButtons();
  }

  byId("discover").onclick = () => dialog("discoveries").showModal();
  byId("swap-now").onclick = () => byId("again").click();

  return {
    refresh,
    /**
     * @param {Screen} screen
     * @param {Screen | null} previous
     */
    async changed(screen, previous) {
      if (screen.version !== previous?.version) card.close();
      const resumable = !screen.over && !document.body.classList.contains("in-class");
      ownMatch(screen.game).write(resumable ? screen.id : null);
      marks.show();
      showButtons();
      if (screen.over === previous?.over) return;
      await refresh();
      if (!offered.swap || !previous) return;
      await sleep(SWAP_AFTER_MS);
      if (table.screen?.over && !document.querySelector("dialog[open]")) dialog("swap").showModal();
    },
  };
}
