/** A classmate's invention, whose rules a child is shown the first time that they meet it. */

import { storedList } from "./storage.js";

const MOST_REMEMBERED = 200;
const met = storedList("inventions met");

/**
 * Notes the meeting too. A game is the same however many play it.
 * @param {string} address The game's in the workshop, which is empty for a ready-made one.
 */
export function isFirstMeeting(address) {
  if (!address) return false;
  const [path, query] = address.split("?");
  const options = new URLSearchParams(query);
  options.delete("players");
  const [key, before] = [`${document.body.dataset.signedIn} ${path}?${options}`, met.read()];
  if (before.includes(key)) return false;
  met.write([...before, key].slice(-MOST_REMEMBERED));
  return true;
}
