/** A board whose moves are kept by the page, and drawn by the server on request. */

import { postWithRetry } from "../shared/api.js";
import { savedProgress } from "../shared/progress.js";

/** @import { BoardSource } from "../board/board-controller.js" */
/** @import { StudyView, SwitchesReply } from "../shared/replies.js" */

/** @typedef {StudyView & {version: number}} StudyScreen */

/** What the server put in the page. */
export const pageData = JSON.parse(
  /** @type {HTMLElement} */ (document.querySelector("[data-page]")).dataset.page ?? "",
);

/** @type {{game: string, options: Record<string, string>}} */
export const rules = { game: pageData.game, options: pageData.options };

/** @implements {BoardSource<StudyScreen>} */
export class StudySource {
  /** @type {string | null} */
  position = pageData.position ?? null;
  /** @type {string[]} */
  moves = [];
  /** The game and options. A page may change them along with the position. */
  rules = rules;
  #version = 0;
  #seen = 0;

  /** What the routes under `/api/study` take. */
  get line() {
    return { ...this.rules, position: this.position, moves: this.moves, badges: pageData.badges };
  }

  /**
   * @param {string[]} moves
   * @param {boolean} gradually Show each new move, rather than only where they lead.
   */
  goTo(moves, gradually = false) {
    this.#seen = gradually ? this.moves.length : moves.length;
    this.moves = moves;
    this.#version += 1;
  }

  /**
   * @param {{picked: string, tall: boolean}} view
   * @param {string[]} [players] By seat. Unless it says otherwise, all are people.
   */
  async screen({ picked, tall }, players) {
    const [version, seen] = [this.#version, this.#seen];
    /** @type {StudyView} */
    const screen = await postWithRetry("/api/study/screen", {
      ...this.line,
      players,
      seen,
      picked,
      tall,
    });
    // The server has added any dice and passes.
    this.moves = screen.moves;
    this.#seen = screen.moves.length;
    return { ...screen, version };
  }

  /**
   * @param {string} _route
   * @param {{move?: string}} body
   */
  async send(_route, { move }) {
    if (move) this.goTo([...this.moves, move], true);
  }
}

/**
 * The players, with the child in one seat and the top bot in the other.
 * @param {number} seat
 * @returns {string[]}
 */
export const againstHeron = (seat) => [1, 2].map((it) => (it === seat ? "human" : "bot:5"));

/**
 * A child's progress at something, for this game and these options. A scope keeps apart the
 * homework of a second child on the device.
 * @param {string} name
 */
export const progressForRules = (name) =>
  savedProgress(JSON.stringify(pageData.scope ? [name, rules, pageData.scope] : [name, rules]));

/** @param {(allowed: SwitchesReply) => void} listener */
export const onSwitches = (listener) =>
  document.addEventListener("switches", (event) =>
    listener(/** @type {CustomEvent} */ (event).detail),
  );
