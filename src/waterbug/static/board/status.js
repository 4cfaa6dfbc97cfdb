/** The words round the board: whose turn it is, what just happened, and why not. */

import { byId, element, parseSvg, setText } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";

/** @import { BoardFrame, FramePlayer, MatchView } from "../shared/replies.js" */

const REFUSAL_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

let refusalTimer = 0;
let shownFaces = "";

/**
 * Say kindly why something cannot be done. An empty message clears the last one.
 * @param {string} message
 */
export function showRefusal(message) {
  const bubble = byId("refusal");
  bubble.textContent = message;
  clearTimeout(refusalTimer);
  if (!message) return;
  refusalTimer = setTimeout(() => showRefusal(""), REFUSAL_MS);
  playSound("refusal");
}

/** @param {string} message Why there will be no board. */
export function showFailure(message) {
  byId("headline").textContent = message;
  byId("status").classList.add("failed");
  byId("drawing").classList.remove("loading");
  announce(message);
}

/**
 * @param {BoardFrame} frame
 * @param {boolean} isNew Something was played, rather than only selected.
 * @param {boolean} last No other frame follows at once.
 */
export function showStatus(frame, isNew, last) {
  if (isNew) announce(frame.said, ...(last ? [frame.headline, frame.prompt] : []));
  else if (frame.prompt !== byId("prompt").textContent) announce(frame.prompt);
  setText(byId("headline"), frame.headline);
  setText(byId("prompt"), frame.prompt);
  setText(byId("said"), frame.said);
  showEnding(frame);
  byId("players").replaceChildren(...frame.players.map(playerChip));
  byId("players").classList.toggle("crowd", frame.players.length > 2);
  byId("players").classList.toggle("few", [3, 4].includes(frame.players.length));
}

/** @param {BoardFrame} frame */
function showEnding({ ending, active }) {
  const [status, winner] = [byId("status"), byId("winner")];
  const look = ending ? `ended ${ending.kind}` : active ? "yours" : "";
  // New pictures would make their entrance again, so the same ones are left alone.
  const faces = ending?.faces ?? [];
  if (String(faces) !== shownFaces) winner.replaceChildren(...faces.map(parseSvg));
  shownFaces = String(faces);
  winner.hidden = !ending;
  status.className = look;
}

/** @param {MatchView["clock"]} clock Null hides it. */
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

/** @param {FramePlayer} player */
function playerChip({ name, role, token, face, score, lit, out, mine }) {
  const label = element("span", "name", element("b", "", name), " ", element("small", "", role));
  const item = element("li", out ? "out" : "", parseSvg(token), label);
  if (face) item.appendChild(parseSvg(face)).classList.add("face");
  if (score !== null) item.append(element("span", "score", String(score)));
  if (mine) item.dataset.role = role;
  if (lit) item.setAttribute("aria-current", "true");
  return item;
}
