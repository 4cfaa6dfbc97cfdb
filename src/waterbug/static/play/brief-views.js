/** Puts back into a view the pictures that `web/brief_views.py` left out. */

/** @import { BoardFrame } from "../shared/replies.js" */

/** Those of the last frame. @type {(string | null)[]} */
let pieces = [];

/** Give it every frame that comes, in order. @param {any} frame @returns {BoardFrame} */
export function wholeFrame(frame) {
  if (!Array.isArray(frame.svg)) return frame;
  const before = pieces;
  /** @param {number | string | null} piece */
  const whole = (piece) => {
    pieces.push(typeof piece === "number" ? before[piece] : piece);
    return pieces.at(-1);
  };
  pieces = [];
  const svg = frame.svg.map(whole).join("");
  const players = frame.players.map((/** @type {any} */ player) => ({
    ...player,
    token: whole(player.token),
    face: whole(player.face),
  }));
  return { ...frame, svg, players };
}
