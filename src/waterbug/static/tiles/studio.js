/** The studio page: what both activities share, put together. */

import { byId, dialog, field } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { playSound } from "../shared/sound.js";
import { Autosave } from "./autosave.js";
import { CoverageChecker } from "./coverage-check.js";
import { DesignHistory } from "./design-history.js";
import { initExportDialog } from "./export-dialog.js";
import { onKey, onPress } from "./page.js";
import { initSurfaceDialog } from "./surface-dialog.js";
import { sendUnsent } from "./upload.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.5;

const recovered = (await sendUnsent()).get(host.address());
if (recovered) {
  host.replace(`/tiles/designs/${recovered}`);
  await new Promise(() => {}); // This page holds an older design, which must not be worked on.
}

export const doc = new DesignHistory();
const autosave = new Autosave(doc);
export const board = new Viewport(byId("board"));
const checker = new CoverageChecker(doc);
const viewports = [board];

let showPrompt;
if (doc.design.kind === "cover") {
  showPrompt = (await import("./cover.js")).startCover(doc, board, checker);
} else {
  const { editor, startPattern } = await import("./pattern.js");
  viewports.push(editor);
  showPrompt = startPattern(doc, board, autosave);
}
initSurfaceDialog(doc, board, showPrompt);
initExportDialog(doc, autosave);
onPress("dialog", (id) => dialog(id).showModal());

/** @param {"undo" | "redo"} way */
function undoOrRedo(way) {
  if (!viewports.some((viewport) => viewport.cancel())) doc[way]();
}

function showHistory() {
  byId("undo").setAttribute("aria-disabled", String(!doc.canUndo));
  byId("redo").setAttribute("aria-disabled", String(!doc.canRedo));
}

byId("undo").addEventListener("click", () => undoOrRedo("undo"));
byId("redo").addEventListener("click", () => undoOrRedo("redo"));
byId("zoom-in").addEventListener("click", () => board.zoom(ZOOM_STEP));
byId("zoom-out").addEventListener("click", () => board.zoom(1 / ZOOM_STEP));
for (const viewport of viewports) {
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY / (event.deltaMode ? 12 : 400)), event);
  };
  viewport.canvas.addEventListener("wheel", wheel, { passive: false });
}
onKey((key, event) => {
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (["+", "=", "-"].includes(key)) {
    const viewport = viewports.find(({ canvas }) => canvas === event.target) ?? board;
    viewport.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  }
});

const name = field("name");
name.addEventListener("input", () => doc.rename(name.value));
name.addEventListener("keydown", (event) => event.key === "Enter" && name.blur());

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (link?.closest(".class-tag")) autosave.forceSave(); // Only what is saved can be handed in.
  if (!link || !autosave.unsaved || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  autosave.leaveFor(() => link.getAttribute("href") ?? "");
});

doc.addEventListener("show", () => board.redraw());
doc.addEventListener("change", showHistory);
doc.addEventListener("change", () => playSound("move"));
showHistory();
showPrompt();
document.body.dataset.ready = "true";
