/** A hint's line of play, which plays by itself on a board of its own over the game. */

import { isTall } from "../board/board-controller.js";
import { Drawing } from "../board/svg-patcher.js";
/** @import { Frame } from "../shared/types.js" */
import { ask, reason } from "../shared/api.js";
import { byId, dialog } from "../shared/dom.js";
import { chime } from "../shared/sound.js";

const MOVE_MS = 1600;

const box = dialog("watch");
const drawing = new Drawing(byId("watch-board"));
/** @type {Frame[]} */
let frames = [];
let shown = 0;
let timer = 0;

/** @param {object} line The rules, position and players, and the moves to watch. */
export async function watch(line) {
  /** @type {Frame[]} */
  const awaited = [];
  frames = awaited;
  byId("watch-board").replaceChildren();
  byId("watch-said").textContent = "";
  box.showModal();
  try {
    awaited.push(...(await ask("/api/study/line", { ...line, tall: isTall() })));
    if (box.open && frames === awaited) show(0, true);
  } catch (error) {
    byId("watch-said").textContent = reason(error);
  }
}

export const stopWatching = () => box.close();

/**
 * @param {number} index
 * @param {boolean} playing The next move follows by itself.
 */
function show(index, playing) {
  const frame = frames[index];
  clearTimeout(timer);
  if (!frame) return;
  const last = index === frames.length - 1;
  if (index > shown) chime(frame.sound);
  shown = index;
  drawing.show(frame.svg);
  byId("watch-said").textContent = `${frame.said} ${frame.headline}`.trim();
  byId("watch-back").setAttribute("aria-disabled", String(index === 0));
  byId("watch-forward").setAttribute("aria-disabled", String(last));
  if (playing && !last) timer = setTimeout(show, MOVE_MS, index + 1, true);
}

byId("watch-back").onclick = () => show(shown - 1, false);
byId("watch-forward").onclick = () => show(shown + 1, false);
byId("watch-again").onclick = () => show(0, true);
byId("watch-close").onclick = stopWatching;
box.addEventListener("close", () => clearTimeout(timer));
