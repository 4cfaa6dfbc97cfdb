/** Sending designs to the server. One that is still unsent when its page closes is sent later. */

import { reason, request, retrying } from "../shared/api.js";
import { remembered } from "../shared/storage.js";

/** @import { Design, Place } from "./types.js" */

/**
 * @typedef {object} Unsent
 * @property {string} token
 * @property {string} page The address at which it was being made.
 * @property {Place | null} place
 * @property {Design[]} designs Perhaps one that was on its way, and then the latest.
 */

const unsent = remembered("unsent designs");

/** With a token, the server knows a save that is sent twice, and makes no second design. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Save a design over `place`, or else as a new one. It waits out a lost connection.
 * @type {(design: Design, place: Place | null, token: string) => Promise<Place>}
 */
export function store(design, place, token) {
  const [method, path] = place
    ? ["PUT", `/${place.id}?revision=${place.revision}&`]
    : ["POST", "?"];
  return retrying(() => request(method, `/api/tiles/designs${path}token=${token}`, design));
}

/** @type {(token: string, work?: Omit<Unsent, "token">) => void} With no work, forget it. */
export function keepUnsent(token, work) {
  const others = unsent.read().filter((kept) => kept.token !== token);
  unsent.write(work ? [...others, { token, ...work }] : others);
}

/** @returns {Promise<Map<string, string>>} The id that each design now has, by its old page. */
export async function sendUnsent() {
  const sent = new Map();
  for (const { token, page, place, designs } of /** @type {Unsent[]} */ (unsent.read())) {
    try {
      let now = place;
      for (const design of designs) now = await store(design, now, token);
      keepUnsent(token);
      sent.set(page, now?.id);
    } catch (error) {
      reason(error); // The gallery is full, as the studio has said. It waits for room.
    }
  }
  return sent;
}
