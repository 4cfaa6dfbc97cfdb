/** Puts back into a view the pictures that `web/brief_views.py` left out. */

/** @import { BoardFrame } from "../shared/replies.js" */

/** @type {string[]} */
const pieces = [];

/** Give it every frame that comes, in order. @param {any} frame @returns {BoardFrame} */
export function wholeFrame(frame) {
  if (!Array.isArray(frame.svg)) return frame;
  pieces.length = frame.kept;
  /** @param {number | string | null} piece */
  const whole = (piece) => {
    if (typeof piece === "string") pieces.push(piece);
    return typeof piece === "number" ? pieces[piece] : piece;
  };
  const svg = frame.svg.map(whole).join("");
  const players = frame.players.map((/** @type {any} */ player) => ({
    ...player,
    token: whole(player.token),
    face: whole(player.face),
  }));
  return { ...frame, svg, players };
}
