/** The players of a new game. They are listed by colour; who starts decides their seats. */

import { post } from "./api.js";
import { byId, element, interpolate, template } from "./dom.js";
import { host } from "./host.js";

/**
 * The counter and name of a player.
 * @param {number} badge From 1.
 * @param {number} count How many are playing.
 */
export function playerLabel(badge, count) {
  const colours = template("colours").children;
  if (count <= colours.length) return colours[badge - 1].cloneNode(true);
  return element(
    "span",
    "who",
    interpolate(byId("player-rows").dataset.numbered, { number: badge }),
  );
}

/**
 * A menu of who can play.
 * @param {string} kind The one chosen: `human` or `bot:N`.
 */
export function playerSelect(kind) {
  const menu = template("player-kinds").firstElementChild;
  return Object.assign(/** @type {HTMLSelectElement} */ (menu?.cloneNode(true)), { value: kind });
}

/**
 * A list of players made longer or shorter. Newcomers are of the same kind as the last player.
 * @param {string[]} kinds
 * @param {number} count
 */
export function resizePlayerList(kinds, count) {
  const newcomer = kinds.length > 1 ? kinds.at(-1) : byId("player-rows").dataset.bot;
  if (count === 1) return ["human"];
  return Array.from({ length: count }, (_none, index) => kinds[index] ?? newcomer);
}

/**
 * Seat the players, and go to their match.
 * @param {{game: string, options: Record<string, string>, position?: string}} rules
 * @param {string[]} kinds `human` or `bot:N`, by badge.
 * @param {number} starter The badge that moves first.
 * @param {number} firstSeat The seat that moves first.
 */
export function startMatch(rules, kinds, starter, firstSeat = 1) {
  const count = kinds.length;
  const badges = kinds.map((_kind, seat) => ((seat + starter - firstSeat + count) % count) + 1);
  const players = badges.map((badge) => kinds[badge - 1]);
  return goToNewMatch({ ...rules, players, badges });
}

/**
 * @param {object} body
 * @param {string} route One that makes a match.
 */
export async function goToNewMatch(body, route = "/api/matches") {
  host.go(`/match/${(await post(route, body)).id}`);
}

/** @param {HTMLElement} form */
const optionFields = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);

/**
 * The options in a form of `option_fields`.
 * @param {HTMLElement} form
 */
export function readOptions(form) {
  return Object.fromEntries(
    optionFields(form).map((field) => [
      field.name,
      field.value.trim() || (field.dataset.blank ?? ""),
    ]),
  );
}

/**
 * The reverse of `readOptions`. A field that `options` does not name is left alone.
 * @param {HTMLElement} form
 * @param {Record<string, string>} options
 */
export function writeOptions(form, options) {
  for (const field of optionFields(form)) {
    const value = options[field.name];
    if (value !== undefined) field.value = value === field.dataset.blank ? "" : value;
  }
}
