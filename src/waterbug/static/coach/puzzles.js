/** A set of puzzles. After a right answer, the top bot plays the other side to the end. */

import { mountBoard } from "../board/board-controller.js";
import { showFailure, showRefusal } from "../board/status.js";
import { errorMessage, postWithRetry, RequestError } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { byId, element, interpolate, sleep } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { playSound } from "../shared/sound.js";
import { HintCard } from "./hint.js";
import { Marks } from "./marks.js";
import {
  againstHeron,
  onSwitches,
  pageData,
  progressForRules,
  rules,
  StudySource,
} from "./study.js";

/** @import { AttemptReply, PuzzleReply } from "../shared/replies.js" */
/** @import { StudyScreen } from "./study.js" */

const BOT_PAUSE_MS = 900;
const progress = progressForRules(`puzzles ${pageData.seed}`);
const task = byId("task");
const solved = new Set(Object.keys(await progress.read()));
const set = { ...rules, seed: pageData.seed, solved: [...solved] };

/** @param {PuzzleReply[]} puzzles */
function initPuzzles(puzzles) {
  let number = 0;
  /** Of the try in hand. Asking for Heron's reply sends its first move again. */
  let token = "";
  /** @type {(moves: string[]) => Promise<AttemptReply>} */
  const attempt = (moves) =>
    postWithRetry("/api/puzzles/attempt", { ...set, number, moves, token });
  const players = () => againstHeron(puzzles[number].seat);

  class PuzzleSource extends StudySource {
    /** How many moves the child has made. */
    made = 0;

    /** @param {{picked: string, tall: boolean}} view */
    async screen(view) {
      const screen = await super.screen(view, players());
      if (!screen.moves.length && !view.picked) screen.frames[0].prompt = puzzles[number].task;
      return screen;
    }

    /**
     * @param {string} route
     * @param {{move?: string}} body
     */
    async send(route, body) {
      if (!this.moves.length) {
        token = String(Math.random());
        if (!(await attempt([body.move ?? ""])).right) return showRefusal(task.dataset.wrong ?? "");
        solved.add(puzzles[number].position);
        progress.change({ [puzzles[number].position]: true });
        throwConfetti(byId("stage"));
        playSound("win");
      }
      this.made += 1;
      return super.send(route, body);
    }
  }

  const study = new PuzzleSource();
  /** @param {number} chosen */
  const choose = (chosen) => {
    number = chosen;
    host.remember({ number });
    study.position = puzzles[number].position;
    study.rules = { ...rules, options: puzzles[number].options };
    study.made = 0;
    study.goTo([]);
    showRefusal("");
  };
  const unsolved = () => puzzles.findIndex(({ position }) => !solved.has(position));
  choose(host.state()?.number ?? Math.max(0, unsolved()));
  const controller = mountBoard(study, onScreen);
  const marks = new Marks(controller.targets);
  const card = new HintCard(
    marks,
    (waiting) =>
      postWithRetry("/api/puzzles/hint", { ...set, number, moves: study.moves }, waiting),
    () => ({ ...study.rules, position: controller.screen?.full_position, players: players() }),
  );
  /** The one after this; or after the last, the first that is left. -1 if there is none. */
  const next = () => (number < puzzles.length - 1 ? number + 1 : unsolved());
  const buttons = puzzles.map((_puzzle, index) => {
    const button = element("button", "round", String(index + 1));
    button.onclick = () => controller.update(() => index === number || choose(index));
    return button;
  });

  /**
   * @param {StudyScreen} screen
   * @param {StudyScreen | null} previous
   */
  function onScreen(screen, previous) {
    marks.show();
    if (screen.version === previous?.version) return;
    const [started, mine] = [screen.moves.length > 0, screen.to_move === puzzles[number].seat];
    card.close();
    task.textContent = started ? (task.dataset[outcome(screen)] ?? "") : puzzles[number].task;
    byId("ask-hint").hidden = screen.over;
    byId("ask-hint").setAttribute("aria-disabled", String(!mine));
    byId("restart").hidden = !started;
    byId("next-puzzle").hidden = [-1, number].includes(next());
    byId("next-puzzle").classList.toggle("go", started);
    byId("more").classList.toggle("go", unsolved() < 0);
    for (const [index, button] of buttons.entries()) {
      const done = solved.has(puzzles[index].position);
      const label = byId("numbers").dataset[done ? "solved" : "open"];
      button.setAttribute("aria-label", interpolate(label, { number: index + 1 }));
      button.setAttribute("aria-current", String(index === number));
      button.classList.toggle("solved", done);
    }
    if (!screen.over && !mine) reply(screen);
  }

  /** Which words fit a game that is being played out. @param {StudyScreen} screen */
  function outcome({ over, winner }) {
    if (!over) return study.made > 1 ? "playing" : "right";
    if (!winner) return "drawn";
    return winner === puzzles[number].seat ? "won" : "lost";
  }

  /** @param {StudyScreen} screen */
  async function reply({ moves, version }) {
    try {
      const [answer] = await Promise.all([attempt(moves), sleep(BOT_PAUSE_MS)]);
      const move = /** @type {string} */ (answer.reply);
      controller.update(
        () => controller.screen?.version === version && study.goTo([...moves, move], true),
      );
    } catch (error) {
      showRefusal(errorMessage(error));
    }
  }

  byId("numbers").replaceChildren(...buttons);
  byId("restart").onclick = () => controller.update(() => choose(number));
  byId("next-puzzle").onclick = () => controller.update(() => next() < 0 || choose(next()));
  onSwitches(({ hints }) => hints || card.close());
}

// A class is on one set together.
document.addEventListener("pupil-state", (event) => {
  const { place } = /** @type {CustomEvent} */ (event).detail;
  if (place === host.address()) byId("sets").hidden = true;
});

try {
  initPuzzles(await postWithRetry("/api/puzzles", set, { progressIn: task }));
} catch (error) {
  const badRules = error instanceof RequestError && error.status === 400;
  task.parentElement?.remove();
  byId("sets").hidden = badRules;
  byId("usual").hidden = !badRules;
  showFailure(errorMessage(error));
}
