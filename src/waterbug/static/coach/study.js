/** A board whose moves are kept by the page, and drawn by the server on request. */

import { Table } from "../board/board-controller.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
/** @import { Source } from "../board/board-controller.js" */
/** @import { Shown } from "../shared/types.js" */
import { ask } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { remembered } from "../shared/storage.js";

/**
 * @typedef {object} Standing
 * @property {string[]} moves
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {string} full_position
 * @property {string} link
 * @typedef {Shown & Standing} StudyScreen
 */

/** What the server put in the page. */
export const opening = JSON.parse(
  /** @type {HTMLElement} */ (document.querySelector("[data-opening]")).dataset.opening ?? "",
);

/** @type {{game: string, options: Record<string, string>}} */
export const rules = { game: opening.game, options: opening.options };

/** @implements {Source<StudyScreen>} */
export class Study {
  /** @type {string | null} */
  position = opening.position ?? null;
  /** @type {string[]} */
  moves = [];
  #version = 0;
  #seen = 0;

  /** What the routes under `/api/study` take. */
  get line() {
    return { ...rules, position: this.position, moves: this.moves, badges: opening.badges };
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
    const screen = await ask("/api/study/screen", { ...this.line, players, seen, picked, tall });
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
 * Put a source on the page's board.
 * @template {Shown} S
 * @param {Source<S>} source
 * @param {(screen: S, previous: S | null) => void} onChange
 */
export function layTable(source, onChange) {
  const table = new Table(source, (screen, previous) => {
    onChange(screen, previous);
    byId("game").removeAttribute("aria-busy");
  });
  listenToPointer(byId("game"), table);
  listenToKeyboard(byId("board"), table);
  new ResizeObserver(() => table.fit()).observe(byId("game"));
  return table;
}

/**
 * Something kept in this browser, for this game and these options.
 * @param {string} name
 */
export const rememberedHere = (name) => remembered(JSON.stringify([name, rules]));

/** @param {(allowed: {hints: boolean, analysis: boolean}) => void} listener */
export const onSwitches = (listener) =>
  document.addEventListener("switches", (event) =>
    listener(/** @type {CustomEvent} */ (event).detail),
  );
