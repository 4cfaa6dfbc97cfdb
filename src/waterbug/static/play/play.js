/** The page on which a game is played: finds or makes the match, and joins the parts together. */

import { Table } from "../board/board-controller.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { refuse, showClock, showFailure } from "../board/status.js";
/** @import { Screen } from "../shared/types.js" */
import { offerCoach } from "../coach/coach-buttons.js";
import { ask, reason } from "../shared/api.js";
import { celebrate } from "../shared/confetti.js";
import { byId, showOnly } from "../shared/dom.js";
import { offerFriends } from "./invitations.js";
import { Live } from "./live-match.js";
import { listenToPanels } from "./panels.js";
import { listenToRecords } from "./records.js";
import { listenToSetup } from "./setup.js";
import { showTally } from "./tally.js";

/** @param {string} id */
function play(id) {
  let path = `/api/matches/${id}`;
  const live = new Live(path, (version) => table.hear(version));
  /** @type {Table<Screen>} */
  const table = new Table(live, changed);
  let coach = offerCoach(path, table);
  const { feed } = live;
  const showFriends = offerFriends(path, table, () => feed.running);
  let ready = false;
  const current = () => /** @type {Screen} */ (table.screen);

  /** A hidden page is not listening. Under a clock, neither is one with a dialog open: a pause. */
  function attend() {
    const paused = table.screen?.clock && document.querySelector("dialog[open]:not(.class-cover)");
    if (document.hidden || paused) {
      feed.stop();
      showClock(null);
    } else if (!feed.running) {
      feed.start();
      table.refresh();
    }
  }

  /**
   * @param {Screen} screen
   * @param {Screen | null} previous
   */
  function changed(screen, previous) {
    showTools(screen);
    // Once play is under way, a stray tap must not start some other game.
    if (previous && screen.version !== previous.version) {
      document.body.classList.toggle("under-way", !screen.fresh && !screen.over);
    }
    showFriends(screen, previous);
    showClock(screen.clock);
    coach.changed(screen, previous);
    if (screen.over !== (previous?.over ?? (ready ? false : null))) {
      showTally(path).catch((error) => refuse(reason(error)));
    }
    if (screen.over && previous?.over === false && screen.frames.at(-1)?.celebrate) {
      celebrate(byId("stage"));
    }
    if (ready) {
      attend();
      return;
    }
    ready = true;
    listenToSetup(current);
    listenToRecords(current);
    if (document.body.classList.contains("in-class")) {
      byId("again").onclick = () =>
        table.after(async () => moveTo((await ask(`${path}/rematch`)).id));
    }
    listenToPanels(() => current().link);
    byId("game").removeAttribute("aria-busy");
  }

  /** The next game of a round takes this one's place, with no new page. @param {string} next */
  function moveTo(next) {
    if (path === `/api/matches/${next}`) return;
    path = `/api/matches/${next}`;
    history.replaceState(null, "", `/match/${next}`);
    live.moveTo(path);
    table.screen = null;
    byId("marks").remove();
    coach = offerCoach(path, table);
    byId("hint").hidden = true;
  }

  document.addEventListener("next-game", (event) => {
    if (!ready) return;
    event.preventDefault();
    table.after(() => moveTo(/** @type {CustomEvent<string>} */ (event).detail));
  });
  listenToPointer(byId("game"), table);
  listenToKeyboard(byId("board"), table);
  byId("undo").onclick = () => current().can_undo && table.travel("undo");
  byId("redo").onclick = () => current().can_redo && table.travel("redo");
  document.addEventListener("visibilitychange", attend);
  for (const box of document.querySelectorAll("dialog")) {
    new MutationObserver(attend).observe(box, { attributeFilter: ["open"] });
  }
  // Back may bring this page out of the browser's memory, with the dialog that it was left by.
  addEventListener("pageshow", (event) => event.persisted && showOnly(null));
  // In a class, the teacher may have changed what is allowed.
  let allowed = "";
  document.addEventListener("standing", (event) => {
    const { switches, paused } = /** @type {CustomEvent} */ (event).detail;
    const before = allowed;
    allowed = JSON.stringify([switches, paused]);
    if (!before || before === allowed) return;
    table.refresh();
    coach.refresh();
  });
  // Turning a tablet may call for another layout of the board.
  new ResizeObserver(() => table.fit()).observe(byId("game"));
  feed.start();
}

/** @param {Screen} screen */
function showTools({ over, fresh, players, can_undo, can_redo, undo_allowed, can_replay }) {
  const company = players.length > 1;
  byId("again").hidden = !(over && can_replay);
  byId("friend").hidden = !(fresh && company && players.some((kind) => kind !== "human"));
  byId("who-starts").hidden = !(fresh && company);
  byId("undo").hidden = fresh || !undo_allowed;
  byId("redo").hidden = fresh || over || !undo_allowed;
  byId("undo").setAttribute("aria-disabled", String(!can_undo));
  byId("redo").setAttribute("aria-disabled", String(!can_redo));
  byId("game").classList.toggle("over", over);
}

async function open() {
  const opening = JSON.parse(byId("game").dataset.opening ?? "");
  const id = opening.id ?? (await ask("/api/matches", opening)).id;
  history.replaceState(null, "", `/match/${id}`);
  play(id);
}

open().catch((error) => {
  showFailure(reason(error));
});
