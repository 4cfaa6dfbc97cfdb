/** The words round the board: whose turn it is, what just happened, and why not. */

/** @import { Frame, Player, Screen } from "../shared/types.js" */
import { byId, element, picture, setText } from "../shared/dom.js";
import { chime } from "../shared/sound.js";

const REFUSAL_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

let refusalTimer = 0;

/**
 * Say kindly why something cannot be done. An empty message clears the last one.
 * @param {string} message
 */
export function refuse(message) {
  const bubble = byId("refusal");
  bubble.textContent = message;
  clearTimeout(refusalTimer);
  if (!message) return;
  refusalTimer = setTimeout(() => refuse(""), REFUSAL_MS);
  chime("refusal");
}

/** @param {string} message Why there will be no board. */
export function showFailure(message) {
  byId("headline").textContent = message;
  byId("drawing").classList.remove("awaited");
}

/**
 * @param {Frame} frame
 * @param {boolean} news Something was played, rather than only selected.
 * @param {boolean} last No other frame follows at once.
 */
export function showWords(frame, news, last) {
  if (news) announce(frame.said, ...(last ? [frame.headline, frame.prompt] : []));
  else if (frame.prompt !== byId("prompt").textContent) announce(frame.prompt);
  setText(byId("headline"), frame.headline);
  setText(byId("prompt"), frame.prompt);
  setText(byId("said"), frame.said);
  byId("status").classList.toggle("yours", frame.active);
  byId("players").replaceChildren(...frame.players.map(chip));
  byId("players").classList.toggle("crowd", frame.players.length > 2);
}

/** @param {Screen["clock"]} clock Null hides it. */
export function showClock(clock) {
  const bar = /** @type {HTMLElement} */ (byId("clock").firstElementChild);
  for (const animation of bar.getAnimations()) animation.cancel();
  if (!clock) return;
  byId("clock").hidden = false;
  const left = Math.max(0, clock.left);
  bar.animate({ scale: [`${left / clock.seconds} 1`, "0 1"] }, { duration: left * 1000 });
}

/** @param {string[]} sentences */
function announce(...sentences) {
  const text = sentences.join(" ").trim();
  const log = byId("announcer");
  if (text) log.append(element("p", "", text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @param {Player} player */
function chip({ name, role, token, face, score, lit, out, mine }) {
  const words = element("span", "name", element("b", "", name), " ", element("small", "", role));
  const item = element("li", out ? "out" : "", picture(token), words);
  if (face) item.appendChild(picture(face)).classList.add("face");
  if (score !== null) item.append(element("span", "score", String(score)));
  if (mine) item.dataset.role = role;
  if (lit) item.setAttribute("aria-current", "true");
  return item;
}
