/** Where this tab has been, so that leaving a page and coming back loses nothing. */

import { attempt } from "./storage.js";

/**
 * A value kept for as long as the tab is open.
 * @param {unknown[]} name
 */
export function sessionValue(name) {
  const key = JSON.stringify(name);
  return {
    read: () => attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "null"), null),
    /** @type {(value: unknown) => boolean} Whether it was kept. */
    write: (value) =>
      attempt(() => {
        sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      }, false),
  };
}

/**
 * The id of the unfinished match of a game that was last on screen. Each invention is a game of its
 * own, known by its address in the workshop.
 * @param {string} game
 */
export const lastMatch = (game) =>
  sessionValue(["match", document.getElementById("to-workshop")?.dataset.invention ?? game]);

/** How Explore was left under some rules, with its `address`. @param {object} rules */
export const exploreState = (rules) => sessionValue(["explored", rules]);

/** The `code` and `activity` of a class whose teacher has gone to set up a position for it. */
export const classWaiting = sessionValue(["class waiting"]);

/** The address to which a pupil's class last sent them. */
export const classPlace = sessionValue(["class place"]);

/** The last tap on the page before. */
export const lastTap = sessionValue(["last tap"]);
