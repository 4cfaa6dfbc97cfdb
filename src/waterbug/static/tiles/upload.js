/** Sending designs to the server. One that is still unsent when its page closes is sent later. */

import { errorMessage, request, withRetry } from "../shared/api.js";
import { pupil } from "../shared/progress.js";
import { storedList } from "../shared/storage.js";

/** @import { Design, SavedRef } from "./types.js" */

/**
 * @typedef {object} UnsentDesign
 * @property {string} token
 * @property {string} [whose] The pupil who made it, if one was signed in. It waits for them.
 * @property {string} page The address at which it was being made.
 * @property {SavedRef | null} place
 * @property {Design[]} designs Perhaps one that was on its way, and then the latest.
 */

const unsent = storedList("unsent designs");

/** With a token, the server knows a save that is sent twice, and makes no second design. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Save a design over `place`, or else as a new one. It waits out a lost connection.
 * @type {(design: Design, place: SavedRef | null, token: string) => Promise<SavedRef>}
 */
export function saveDesign(design, place, token) {
  const [method, path] = place
    ? ["PUT", `/${place.id}?revision=${place.revision}&`]
    : ["POST", "?"];
  const query = new URLSearchParams({ token, pupil });
  return withRetry(() => request(method, `/api/tiles/designs${path}${query}`, design));
}

/** @type {(token: string, pending?: Omit<UnsentDesign, "token">) => void} With no work, forget it. */
export function setUnsent(token, pending) {
  const others = unsent.read().filter((kept) => kept.token !== token);
  unsent.write(pending ? [...others, { token, whose: pupil, ...pending }] : others);
}

/** @returns {Promise<Map<string, string>>} The id that each design now has, by its old page. */
export async function sendUnsent() {
  const sent = new Map();
  /** @type {UnsentDesign[]} */
  const own = unsent.read().filter(({ whose }) => !whose || whose === pupil);
  for (const { token, page, place, designs } of own) {
    try {
      let now = place;
      for (const design of designs) now = await saveDesign(design, now, token);
      setUnsent(token);
      sent.set(page, now?.id);
    } catch (error) {
      errorMessage(error); // The gallery is full, as the studio has said. It waits for room.
    }
  }
  return sent;
}
