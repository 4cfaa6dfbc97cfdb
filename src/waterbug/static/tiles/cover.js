/** Cover it: the shape tray, the tools, and what to say about how it is going. */

import { byId } from "../shared/dom.js";
import { progress } from "../shared/motion.js";
import { playSound } from "../shared/sound.js";
import { CoverModel } from "./cover-model.js";
import { drawCopies, drawPaper } from "./draw.js";
import { dropShapes } from "./falling-shapes.js";
import { bounds, contains, distance } from "./geometry.js";
import { drawFaults, holes } from "./overlays.js";
import {
  markPressed,
  onKey,
  onPress,
  pageData,
  showMessage,
  showRefusal,
  surfaceOf,
  translate,
  withData,
} from "./page.js";
import { PieceGestures, recoloured } from "./piece-gestures.js";
import { markDone } from "./progress.js";
import { centralBodies, fillSurface, LARGEST_PATCH, planRepeat } from "./repeat.js";
import { copyBeside } from "./snap.js";

/** @import { CoverageChecker } from "./coverage-check.js" */
/** @import { DesignHistory } from "./design-history.js" */
/** @import { Gesture, Point } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

const REVEAL_MS = 700;

/**
 * @param {DesignHistory} doc
 * @param {Viewport} board
 * @param {CoverageChecker} checker
 * @returns {() => void} Says what to do now.
 */
export function startCover(doc, board, checker) {
  const model = new CoverModel(doc);
  const gestures = new PieceGestures(doc, board, model);
  const goal = document.getElementById("goal")?.dataset;
  /** How many of the last pieces have yet to appear, while a repeat spreads. */
  let hiddenCount = 0;
  let loose = false;
  /** @type {boolean | null} Null until the first report, which is no news. */
  let won = null;
  let lastPrompt = "";

  board.tool = gestures;
  board.paint = () => {
    const bodies = model.bodies.slice(0, Math.max(0, model.bodies.length - hiddenCount));
    const still = bodies.filter((body) => !gestures.pending?.off.has(body));
    drawCopies(
      board,
      still.map((body) => model.copyOf(body)),
    );
    drawPaper(board, surfaceOf(doc.shown), false);
    const settled = !gestures.pending && !hiddenCount && doc.shown.size === doc.design.size;
    if (checker.report && settled) drawFaults(board, checker.report, doc.design.size);
  };

  function showPrompt() {
    const { report } = checker;
    markPressed("mode", gestures.mode);
    markPressed("shape", gestures.mode === "place" && gestures.holding);
    markPressed("paint", gestures.mode === "brush" && gestures.holding);
    if (gestures.angleSum) gestures.angleSum.showPrompt();
    else if (gestures.mode && gestures.mode !== "place") showMessage(translate(gestures.mode));
    else if (report?.overlaps.length) showRefusal("overlaps");
    else if (report?.challenge?.met)
      showMessage(translate(goal?.possible === "true" ? "met" : "impossible"), "good");
    else if (report?.challenge?.wrong.length) showRefusal("wrongCorners");
    else if (report?.complete) showMessage(translate(goal ? "notMet" : "covered"), "good");
    else if (report && loose) showMessage(translate("loosePatch"));
    else if (report && report.covered > 0.5 && holes(report).length) showMessage(translate("gaps"));
    else if (gestures.mode && !model.selected.size) showMessage(translate("place"));
    else if (goal?.task && (model.bodies.length < 6 || goal.possible !== "true"))
      showMessage(goal.task);
    else showMessage(translate(["begin", "goOn", "goOn"][model.bodies.length] ?? "tryRepeat"));
    lastPrompt = byId("prompt").textContent ?? "";
  }

  function repeat() {
    // The shape last put down stays picked, but it is the whole patch that is meant.
    const chosen = model.selected.size > 1 || (model.selected.size && gestures.mode === "pick");
    const patch = chosen ? [...model.selected] : model.bodies;
    if (!patch.length) return showRefusal("nothingYet");
    const plan = planRepeat(centralBodies(patch), {
      corner: pageData.corner,
      figure: model.figure,
    });
    if (typeof plan === "string") {
      return showRefusal(plan === "gappyPatch" && patch.length > LARGEST_PATCH ? "bigPatch" : plan);
    }
    const room = pageData.limits.pieces - model.bodies.length;
    const copies = fillSurface(plan, model.without([]), surfaceOf(doc.design), room);
    if (typeof copies === "string") return showRefusal(copies);
    model.replace([], copies, []);
    loose = plan.density < 0.999;
    gestures.setMode("");
    revealGradually(copies.length);
  }

  /** @param {number} count */
  function revealGradually(count) {
    const [start, pieces] = [performance.now(), doc.design.pieces];
    const step = () => {
      const left = doc.design.pieces === pieces ? 1 - progress(start, REVEAL_MS) : 0;
      hiddenCount = Math.max(0, Math.ceil(count * left));
      board.fastDraw = hiddenCount > 0;
      board.redraw();
      if (hiddenCount) requestAnimationFrame(step);
    };
    step();
  }

  function copy() {
    if (model.bodies.length + model.selected.size > pageData.limits.pieces)
      return showRefusal("tooMany");
    const surface = surfaceOf(doc.design);
    const copies = copyBeside([...model.selected], model.without([]), (bodies) =>
      bodies.some((body) => contains(surface, body.centre)),
    );
    model.replace([], copies);
  }

  /** @type {(action: () => void) => () => void} */
  const onSelection = (action) => () => (model.selected.size ? action() : showRefusal("pickFirst"));
  /** @type {Record<string, () => void>} */
  const actions = {
    turn: onSelection(() => gestures.turn(30)),
    nudge: onSelection(() => gestures.turn(-15)),
    flip: onSelection(() => gestures.turn(0, true)),
    copy: onSelection(copy),
    remove: onSelection(() => model.replace(model.selected, [])),
    repeat,
    all() {
      if (!model.bodies.length) return showRefusal("nothingYet");
      model.selected = new Set(model.selected.size < model.bodies.length ? model.bodies : []);
      gestures.setMode("");
    },
    none() {
      model.selected.clear();
      gestures.setMode("");
    },
  };
  /** @type {Record<string, string>} */
  const keys = { r: "turn", f: "flip", c: "copy", a: "all", escape: "none" };
  keys.delete = keys.backspace = "remove";

  onPress("act", (name) => actions[name]());
  onKey((key, event) => {
    if (event.ctrlKey || event.metaKey || !keys[key]) return;
    board.cancel();
    actions[key === "r" && event.shiftKey ? "nudge" : keys[key]]();
  });
  onPress("mode", (mode) => {
    if (mode !== gestures.mode) model.selected.clear();
    gestures.setMode(mode === gestures.mode ? "" : /** @type {"pick" | "angles"} */ (mode));
  });
  onPress("paint", (colour) => {
    const selected = [...model.selected];
    if (!selected.length)
      return gestures.setMode(gestures.holding === colour ? "" : "brush", colour);
    model.replace(
      selected,
      selected.map((body) => recoloured(body, colour)),
    );
  });
  for (const button of withData("shape")) initShapeButton(button, board, gestures, model);

  gestures.addEventListener("mode", showPrompt);
  doc.addEventListener("change", () => {
    loose = false;
    gestures.setMode(
      gestures.mode === "lifted" && !model.selected.size ? "" : gestures.mode,
      gestures.holding,
    );
  });
  checker.addEventListener("report", () => {
    const wins = Boolean(checker.report?.challenge?.met ?? checker.report?.complete);
    if (wins && doc.design.challenge) markDone(doc.design.challenge);
    if (wins && won === false) {
      dropShapes(byId("board"));
      playSound("win");
    }
    // Whatever has been said since, such as a refusal, is newer than the change that was checked.
    if ((wins && !won) || lastPrompt === byId("prompt").textContent) showPrompt();
    won = wins;
    board.redraw();
  });
  /** Shapes may hang over the edge, so there is room round it. */
  const frame = () => {
    const surface = surfaceOf(doc.shown);
    board.fitTo(bounds(surface, (board.canvas.clientWidth < 500 ? 9 : 18) / doc.shown.size));
  };
  doc.addEventListener("show", frame);
  frame();
  return showPrompt;
}

/**
 * A shape can be dragged out of the shape tray, or tapped and then placed with more taps.
 * @type {(button: HTMLElement, board: Viewport, gestures: PieceGestures, model: CoverModel) => void}
 */
function initShapeButton(button, board, gestures, model) {
  const shape = button.dataset.shape ?? "";
  /** @type {Point | null} */
  let pressed = null;
  /** @type {Gesture | null} */
  let gesture = null;
  let dragged = false;
  button.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    button.setPointerCapture(event.pointerId);
    [pressed, dragged] = [[event.clientX, event.clientY], false];
  });
  button.addEventListener("pointermove", (event) => {
    if (pressed && distance(pressed, [event.clientX, event.clientY]) > 14) {
      gestures.setMode("");
      [pressed, dragged, gesture, board.fastDraw] = [null, true, gestures.dragNew(shape), true];
    }
    if (!gesture) return;
    gesture.move(board.locate(event));
    board.redraw();
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.type === "pointerup") gesture?.end(board.locate(event));
    else gesture?.cancel();
    [pressed, gesture, board.fastDraw] = [null, null, false];
  };
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
  button.addEventListener("click", (event) => {
    const byKeyboard = event.detail === 0;
    if (dragged && !byKeyboard) return;
    model.selected.clear();
    gestures.setMode(gestures.holding === shape && !byKeyboard ? "" : "place", shape);
    if (byKeyboard) board.focusPointer();
  });
}
