/** The studio page: what both activities share, put together. */

import { byId, dialog, field } from "../shared/dom.js";
import { chime } from "../shared/sound.js";
import { Saver } from "./autosave.js";
import { Checker } from "./coverage-check.js";
import { Work } from "./design-history.js";
import { offerFiles } from "./export-dialog.js";
import { onKey, onPress } from "./page.js";
import { offerSurfaces } from "./surface-dialog.js";
import { sendUnsent } from "./upload.js";
import { Stage } from "./viewport.js";

const ZOOM_STEP = 1.5;

const recovered = (await sendUnsent()).get(location.pathname + location.search);
if (recovered) {
  location.replace(`/tiles/designs/${recovered}`);
  await new Promise(() => {}); // This page holds an older design, which must not be worked on.
}

export const work = new Work();
const saver = new Saver(work);
export const board = new Stage(byId("board"));
const checker = new Checker(work);
const stages = [board];

let tell;
if (work.design.kind === "cover") {
  tell = (await import("./cover.js")).startCover(work, board, checker);
} else {
  const { editor, startPattern } = await import("./pattern.js");
  stages.push(editor);
  tell = startPattern(work, board, saver);
}
offerSurfaces(work, board, tell);
offerFiles(work, saver);
onPress("dialog", (id) => dialog(id).showModal());

/** @param {"undo" | "redo"} way */
function travel(way) {
  if (!stages.some((stage) => stage.cancel())) work[way]();
}

function showHistory() {
  byId("undo").setAttribute("aria-disabled", String(!work.canUndo));
  byId("redo").setAttribute("aria-disabled", String(!work.canRedo));
}

byId("undo").addEventListener("click", () => travel("undo"));
byId("redo").addEventListener("click", () => travel("redo"));
byId("zoom-in").addEventListener("click", () => board.zoom(ZOOM_STEP));
byId("zoom-out").addEventListener("click", () => board.zoom(1 / ZOOM_STEP));
for (const stage of stages) {
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    stage.zoom(Math.exp(-event.deltaY / (event.deltaMode ? 12 : 400)), event);
  };
  stage.canvas.addEventListener("wheel", wheel, { passive: false });
}
onKey((key, event) => {
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (["+", "=", "-"].includes(key)) {
    const stage = stages.find(({ canvas }) => canvas === event.target) ?? board;
    stage.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  }
});

const name = field("name");
name.addEventListener("input", () => work.rename(name.value));
name.addEventListener("keydown", (event) => event.key === "Enter" && name.blur());

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (link?.closest(".class-tag")) saver.keep(); // Only what is saved can be handed in.
  if (!link || !saver.unsaved || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  saver.leaveFor(() => link.href);
});

work.addEventListener("show", () => board.redraw());
work.addEventListener("change", showHistory);
work.addEventListener("change", () => chime("move"));
showHistory();
tell();
document.body.dataset.ready = "true";
