/** The lesson that this tab is teaching, kept while a task is done on an ordinary page. */

import { sessionValue } from "../shared/tab-storage.js";

/**
 * @typedef {object} Teaching
 * @property {string} slides The address of the lesson's slides.
 * @property {number} number The slide that is up, from 1.
 * @property {boolean} away Some page that is no part of the lesson has been opened since.
 * @property {boolean} arriving Next or Back has asked for the page that opens next.
 * @property {boolean} wantsFullScreen
 * @property {Record<number, {address: string, start: number, number: number}>} pages
 *   For each task, where its page was left, at which of its starts, and on which slide.
 * @property {Record<number, {added: string[], hands: Record<string, string>}>} votes By task.
 */

/** @type {{read: () => Teaching | null, write: (value: Teaching | null) => boolean}} */
export const teaching = sessionValue(["teaching"]);

/**
 * The address of something that belongs to a lesson, with the options that choose its variation.
 * @param {string} slides
 * @param {string} part What follows the lesson's name under `/api`, or nothing for the slides.
 * @param {string[][]} pairs
 */
export function addressIn(slides, part, ...pairs) {
  const [path, options] = slides.split("?");
  const query = new URLSearchParams([...new URLSearchParams(options), ...pairs]);
  return `${part ? `/api${path.replace(/slides$/, part)}` : path}?${query}`;
}
