/** A hint's line of play, which plays by itself on a board of its own over the game. */

import { isTall } from "../board/board-controller.js";
import { SvgPatcher } from "../board/svg-patcher.js";
import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, dialog } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";

/** @import { BoardFrame } from "../shared/replies.js" */

const MOVE_MS = 1600;

const modal = dialog("watch");
const patcher = new SvgPatcher(byId("watch-board"));
/** @type {BoardFrame[]} */
let frames = [];
let shown = 0;
let timer = 0;

/** @param {object} line The rules, position and players, and the moves to watch. */
export async function playLine(line) {
  /** @type {BoardFrame[]} */
  const loading = [];
  frames = loading;
  byId("watch-board").replaceChildren();
  byId("watch-said").textContent = "";
  modal.showModal();
  try {
    loading.push(...(await postWithRetry("/api/study/line", { ...line, tall: isTall() })));
    if (modal.open && frames === loading) show(0, true);
  } catch (error) {
    byId("watch-said").textContent = errorMessage(error);
  }
}

export const stopPlayback = () => modal.close();

/**
 * @param {number} index
 * @param {boolean} playing The next move follows by itself.
 */
function show(index, playing) {
  const frame = frames[index];
  clearTimeout(timer);
  if (!frame) return;
  const last = index === frames.length - 1;
  if (index > shown) playSound(frame.sound);
  shown = index;
  patcher.show(frame.svg);
  byId("watch-said").textContent = `${frame.said} ${frame.headline}`.trim();
  byId("watch-back").setAttribute("aria-disabled", String(index === 0));
  byId("watch-forward").setAttribute("aria-disabled", String(last));
  if (playing && !last) timer = setTimeout(show, MOVE_MS, index + 1, true);
}

byId("watch-back").onclick = () => show(shown - 1, false);
byId("watch-forward").onclick = () => show(shown + 1, false);
byId("watch-again").onclick = () => show(0, true);
byId("watch-close").onclick = stopPlayback;
modal.addEventListener("close", () => clearTimeout(timer));
