/** One claim's board: a hunt by moving for both sides, and the top bot's own counterexample. */

import { mountBoard } from "../board/board-controller.js";
import { errorMessage, postWithRetry } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { byId, element, sleep } from "../shared/dom.js";
import { motionMs } from "../shared/motion.js";
import { playSound } from "../shared/sound.js";
import { BotGame } from "./bot-game.js";
import { Marks } from "./marks.js";
import { onSwitches, pageData, rules } from "./study.js";

/** @import { ClaimTestReply, CounterexampleReply, JudgementReply } from "../shared/replies.js" */
/** @import { Stamp } from "./claims.js" */
/** @import { StudyScreen } from "./study.js" */

/** @typedef {ClaimTestReply & {counterexample: CounterexampleReply}} Refutation */

const STEP_MS = 900;
const PEOPLE = ["human", "human"];
const claim = { ...rules, claim: pageData.claim };

class ClaimBoard extends BotGame {
  players = PEOPLE;
  /** Nobody may move: a counterexample is being shown. */
  watching = false;
  /** The moves as they stood before each of the child's. @type {string[][]} */
  earlier = [];

  get line() {
    return { ...super.line, ...(this.watching && { watching: true }) };
  }

  /**
   * @param {string} route
   * @param {{move?: string}} body
   */
  send(route, body) {
    this.earlier.push(this.moves);
    return super.send(route, body);
  }

  /** @type {(moves: string[], players: string[], watching?: boolean) => void} */
  begin(moves, players, watching = false) {
    Object.assign(this, { players, watching, earlier: [] });
    this.goTo(moves);
  }
}

/**
 * @param {"silent" | "holds" | "broken" | "bot"} kind
 * @param {string | undefined} headline
 * @param {...(string | undefined)} sentences
 */
function say(kind, headline, ...sentences) {
  byId("finding").dataset.kind = kind;
  byId("finding").removeAttribute("aria-busy");
  byId("finding-words").replaceChildren(
    element("h3", "", headline ?? ""),
    ...sentences.map((sentence) => element("p", "", sentence ?? "")),
  );
}

/** @param {(stamp: Stamp) => void} stampCard */
export function huntCounterexample(stampCard) {
  const [words, testButton, more] = [byId("finding").dataset, byId("test"), byId("more-claims")];
  const testLabel = testButton.textContent;
  const board = new ClaimBoard();
  const controller = mountBoard(board, onScreen);
  const marks = new Marks(controller.targets);
  /** What is being shown or played out. Null during the hunt. @type {Refutation | null} */
  let refutation = null;
  /** Rises whenever the words on the page move on, so that a late answer changes nothing. */
  let moment = 0;
  let judging = !testButton.hasAttribute("data-off");

  /**
   * @param {StudyScreen} screen
   * @param {StudyScreen | null} previous
   */
  function onScreen(screen, previous) {
    if (screen.version === previous?.version) return marks.show();
    marks.show([]);
    byId("undo").setAttribute("aria-disabled", String(!board.earlier.length));
    byId("restart").setAttribute("aria-disabled", String(!screen.moves.length && !refutation));
    if (!refutation) judge(screen.moves, screen.moves.length > (previous?.moves.length ?? 0));
    else if (board.watching) showStep(refutation, screen);
    else playOn(refutation, screen);
  }

  /** @param {"test" | "wait" | "play" | "more"} step What the child is asked to do next. */
  function offer(step) {
    testButton.textContent = step === "play" ? (testButton.dataset.play ?? "") : testLabel;
    testButton.classList.toggle("go", step === "play");
    testButton.setAttribute("aria-disabled", String(step === "wait"));
    testButton.onclick = { test, more: test, play, wait: null }[step];
    more.hidden = step !== "more";
  }

  /**
   * @param {string[]} moves
   * @param {boolean} justPlayed
   */
  async function judge(moves, justPlayed) {
    const now = ++moment;
    offer("test");
    if (!judging) return say("silent", words.hidden, words.unjudged);
    if (!moves.length) return say("silent", words.start, words.scope);
    byId("finding").setAttribute("aria-busy", "true");
    try {
      /** @type {JudgementReply} */
      const found = await postWithRetry("/api/claims/judge", { ...claim, moves });
      if (found.verdict === "broken" && judging) stampCard("broken");
      if (now !== moment) return;
      say(found.verdict, found.headline, found.why);
      marks.show(found.marks);
      if (found.verdict !== "broken") return;
      offer("more");
      if (!justPlayed) return;
      throwConfetti(byId("stage"));
      playSound("win");
    } catch (error) {
      if (now === moment) say("silent", errorMessage(error));
    }
  }

  async function test() {
    const now = ++moment;
    offer("wait");
    say("bot", words.testing);
    try {
      const waiting = { progressIn: byId("finding-words"), wanted: () => now === moment };
      /** @type {ClaimTestReply} */
      const found = await postWithRetry("/api/claims/test", claim, waiting);
      if (now !== moment) return;
      const { counterexample } = found;
      if (counterexample) return begin({ ...found, counterexample }, [], PEOPLE, true);
      stampCard("true");
      conclude(found);
    } catch (error) {
      if (now !== moment) return;
      say("silent", errorMessage(error));
      offer("test");
    }
  }

  /**
   * @param {Refutation | null} found
   * @param {Parameters<ClaimBoard["begin"]>} start
   */
  function begin(found, ...start) {
    moment += 1;
    controller.update(() => {
      refutation = found;
      board.begin(...start);
    });
  }

  /**
   * Play the counterexample's next move; or after its last, say what it shows.
   * @param {Refutation} found
   * @param {StudyScreen} screen
   */
  async function showStep({ counterexample, headline }, { moves, version }) {
    const { challenge, why, seat } = counterexample;
    if (moves.length === counterexample.moves.length) {
      stampCard("false");
      say("bot", challenge, why, ...(seat ? [] : [headline]));
      marks.show(counterexample.marks);
      return offer(seat ? "play" : "more");
    }
    if (!moves.length) say("bot", challenge, words.watch);
    // Even without motion, each move must stay long enough to be seen.
    await sleep(Math.max(motionMs(STEP_MS), STEP_MS / 2));
    const next = counterexample.moves.slice(0, moves.length + 1);
    controller.update(() => controller.screen?.version === version && board.goTo(next, true));
  }

  function play() {
    if (!refutation) return;
    const { moves, seat, challenge, side } = refutation.counterexample;
    const players = [1, 2].map((it) => (it === seat ? "human" : `bot:${pageData.level}`));
    say("bot", challenge, side);
    offer("wait");
    begin(refutation, [...moves], players);
    byId("board").focus();
  }

  /**
   * @param {Refutation} found
   * @param {StudyScreen} screen
   */
  function playOn(found, screen) {
    moment += 1;
    if (screen.over) return conclude(found);
    if (!more.hidden) say("bot", found.counterexample.challenge, found.counterexample.side);
    offer("test");
    board.answer(controller, screen);
  }

  /** @param {ClaimTestReply} found */
  function conclude({ headline, sentences }) {
    say("bot", headline, ...sentences);
    offer("more");
    byId("finding").scrollIntoView({ block: "nearest" });
  }

  const restart = () => begin(null, [], PEOPLE);
  byId("restart").onclick = restart;
  byId("undo").onclick = () =>
    controller.update(() => {
      const moves = board.earlier.pop();
      if (moves) board.goTo(moves);
    });
  onSwitches(({ checking }) => {
    if (checking === judging) return;
    judging = checking;
    marks.show([]);
    if (refutation) restart();
    else judge(board.moves, false);
  });
}
