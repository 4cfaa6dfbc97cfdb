/** The page on which a game is played: finds or makes the match, and joins the parts together. */

import { isTall, mountBoard } from "../board/board-controller.js";
import { showClock, showFailure, showRefusal, showStatus } from "../board/status.js";
import { initCoachButtons } from "../coach/coach-buttons.js";
import { errorMessage, postWithRetry } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { byId, parseSvg, showOnlyDialog } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { initInvitations } from "./invitations.js";
import { LiveMatch } from "./live-match.js";
import { initPanels } from "./panels.js";
import { initRecordDialog } from "./records.js";
import { initSetup } from "./setup.js";
import { showTally } from "./tally.js";
import { offerNextStep, showTools } from "./tools.js";

/** @import { BoardController } from "../board/board-controller.js" */
/** @import { MatchView } from "../shared/replies.js" */

/** @param {string} id */
function initPage(id) {
  const live = new LiveMatch(id, (version) => controller.syncTo(version));
  /** @type {BoardController<MatchView>} */
  const controller = mountBoard(live, onScreen);
  let coach = initCoachButtons(live.path, controller, offerNextStep);
  const { subscription } = live;
  const updateInvitations = initInvitations(live.path, controller, () => subscription.running);
  let ready = false;
  const current = () => /** @type {MatchView} */ (controller.screen);

  /** A hidden page is not listening. Under a clock, neither is one with a dialog open: a pause. */
  function syncSubscription() {
    const paused =
      controller.screen?.clock && document.querySelector("dialog[open]:not(.class-cover)");
    if (document.hidden || paused) {
      subscription.stop();
      showClock(null);
    } else if (!subscription.running) {
      subscription.start();
      controller.refresh();
    }
  }

  /**
   * @param {MatchView} screen
   * @param {MatchView | null} previous
   */
  function onScreen(screen, previous) {
    updateInvitations(screen, previous);
    showClock(screen.clock);
    coach.changed(screen, previous);
    showTools(screen);
    if (screen.over !== (previous?.over ?? (ready ? false : null))) {
      live.tally().then(showTally, (error) => showRefusal(errorMessage(error)));
    }
    if (screen.over && previous?.over === false && screen.frames.at(-1)?.celebrate) {
      throwConfetti(byId("stage"));
    }
    if (ready) {
      syncSubscription();
      return;
    }
    ready = true;
    initSetup(current);
    initRecordDialog(current);
    if (!document.body.classList.contains("shared")) {
      byId("again").onclick = () =>
        controller.update(async () => {
          if (controller.screen?.over) moveTo((await live.rematch()).id);
        });
    }
    initPanels(() => current().link);
  }

  /** The next game takes this one's place, with no new page. @param {string} next */
  function moveTo(next) {
    if (next === live.id) return;
    host.remember(null, `/match/${next}`);
    live.moveTo(next);
    controller.screen = null;
    byId("marks").remove();
    coach = initCoachButtons(live.path, controller, offerNextStep);
    byId("hint").hidden = true;
  }

  document.addEventListener("next-game", (event) => {
    if (!ready) return;
    event.preventDefault();
    const next = /** @type {CustomEvent<string>} */ (event).detail;
    if (next !== live.id) controller.update(() => moveTo(next));
  });
  byId("undo").onclick = () => current().can_undo && controller.undoOrRedo("undo");
  byId("redo").onclick = () => current().can_redo && controller.undoOrRedo("redo");
  document.addEventListener("visibilitychange", syncSubscription);
  // A moment later, so that a clock stays stopped while one dialog gives way to another.
  const dialogs = new MutationObserver(() => setTimeout(syncSubscription));
  for (const modal of document.querySelectorAll("dialog")) {
    dialogs.observe(modal, { attributeFilter: ["open"] });
  }
  // Back may bring this page out of the browser's memory, with the dialog that it was left by.
  addEventListener("pageshow", (event) => event.persisted && showOnlyDialog(null));
  // In a class, the teacher may have changed what is allowed.
  let allowed = "";
  document.addEventListener("pupil-state", (event) => {
    const { switches, paused } = /** @type {CustomEvent} */ (event).detail;
    const before = allowed;
    allowed = JSON.stringify([switches, paused]);
    if (!before || before === allowed) return;
    controller.refresh();
    coach.refresh();
  });
  subscription.start();
}

/** A page that was made ahead of time has its board to show while Python starts. */
function showOpening() {
  const { opening } = byId("game").dataset;
  if (!opening) return;
  const frame = JSON.parse(opening)[Number(isTall())];
  byId("stage").style.setProperty("--shape", String(frame.shape));
  byId("drawing").replaceChildren(parseSvg(frame.svg));
  showStatus(frame, false, true);
}

async function main() {
  showOpening();
  const pageData = JSON.parse(byId("game").dataset.page ?? "");
  const id = pageData.id ?? (await postWithRetry("/api/matches", pageData)).id;
  if (!pageData.id) host.remember(null, `/match/${id}`);
  initPage(id);
}

main().catch((error) => {
  showFailure(errorMessage(error));
});
