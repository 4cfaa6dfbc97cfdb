/** The projector: a view, laid out so that all of it fits the screen. */

import { byId } from "../shared/dom.js";
import { fitText } from "../shared/fit-text.js";
import { subscription } from "./view.js";

const MOST_CARDS = 32;
const FEW_CARDS = 8;
const PAGE_MS = 10_000;
let pageNumber = 0;

/** More cards than can be read take turns. @param {HTMLElement} grid */
function showPage(grid) {
  const pages = Math.ceil(grid.children.length / MOST_CARDS);
  const each = Math.ceil(grid.children.length / pages);
  for (const [index, card] of [...grid.children].entries()) {
    card.toggleAttribute("hidden", Math.floor(index / each) !== pageNumber % pages);
  }
  return each || 0;
}

/** Choose the number of columns that makes the cards largest. @param {HTMLElement} grid */
function fit(grid) {
  const count = showPage(grid);
  const { width = 1, height = 1 } = grid.querySelector("svg")?.viewBox.baseVal ?? {};
  // With few cards the names fit in any case, so a wide board may have a wide card.
  const shape = count <= FEW_CARDS ? Math.max(1, width / height) : 1;
  /** @param {number} columns */
  const size = (columns) =>
    Math.min(
      grid.clientWidth / columns / shape,
      (grid.clientHeight / Math.ceil(count / columns)) * 0.85,
    );
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (size(columns) > size(best)) best = columns;
  grid.style.setProperty("--columns", String(best));
}

function fitAll() {
  fit(byId("wall"));
  fit(byId("designs"));
  fitText();
}

setInterval(() => {
  pageNumber += 1;
  fitAll();
}, PAGE_MS);
document.fonts.addEventListener("loadingdone", fitAll);
document.addEventListener("view", fitAll);
addEventListener("resize", fitAll);
subscription.start();
subscription.poll();
