/** A child's inventions, kept with their progress: a topic for each kind, and an entry for each. */

import { errorMessage } from "../shared/api.js";
import { savedProgress } from "../shared/progress.js";
import { sameOptions } from "./draft.js";

/** @import { Draft, Options } from "./draft.js" */

/** @param {string} game */
export const savedGames = (game) => savedProgress(`inventions ${game}`);

export const newId = () => Math.random().toString(36).slice(2, 12);

/** @param {Options} options */
export const entryOf = (options) => ({ options, time: Date.now() });

/**
 * Save each change, in place of the game that it was made from. That is known by its options, so
 * an address needs no id, and a game that has moved on in another tab is never written over.
 * @param {Draft} draft
 */
export function saveChanges(draft) {
  /** @type {string | undefined} */
  let id;
  /** While it is being looked for, a change is saved as a new game. */
  async function findSaved() {
    id = undefined;
    const saved = await savedGames(draft.game).read().catch(errorMessage);
    const [newest] = Object.entries(saved)
      .filter(([, entry]) => entry.options && sameOptions(entry.options, draft.options))
      .sort(([, one], [, other]) => other.time - one.time);
    id ??= newest?.[0];
  }

  draft.onView((view, changed, fresh) => {
    if (!changed) return;
    if (fresh) return void findSaved();
    id ??= newId();
    savedGames(draft.game).change({ [id]: entryOf(view.options) });
  });
  document.addEventListener("visibilitychange", () => document.hidden || findSaved());
  return findSaved();
}
