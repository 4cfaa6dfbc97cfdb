/** Cover it: the envelope, the tools, and what to say about how it is going. */

import { byId, wantsStillness } from "../shared/dom.js";
import { chime } from "../shared/sound.js";
import { celebrate } from "./celebrate.js";
import { Table } from "./cover-model.js";
import { drawCopies, drawPaper } from "./draw.js";
import { bounds, contains, distance } from "./geometry.js";
import { drawFaults, holes } from "./overlays.js";
import { having, onKey, onPress, press, refuse, say, setup, surfaceOf, word } from "./page.js";
import { Hands, recoloured } from "./piece-gestures.js";
import { noteDone } from "./progress.js";
import { fill, heartOf, LARGEST_PATCH, planRepeat } from "./repeat.js";
import { copyBeside } from "./snap.js";

/** @import { Checker } from "./coverage-check.js" */
/** @import { Stage } from "./viewport.js" */
/** @import { Gesture, Point } from "./types.js" */
/** @import { Work } from "./design-history.js" */

const RIPPLE_MS = 700;

/**
 * @param {Work} work
 * @param {Stage} board
 * @param {Checker} checker
 * @returns {() => void} Says what to do now.
 */
export function startCover(work, board, checker) {
  const table = new Table(work);
  const hands = new Hands(work, board, table);
  const goal = document.getElementById("goal")?.dataset;
  /** How many of the last pieces have yet to appear, while a repeat spreads. */
  let unseen = 0;
  let loose = false;
  /** @type {boolean | null} Null until the first report, which is no news. */
  let won = null;
  let told = "";

  board.tool = hands;
  board.paint = () => {
    const bodies = table.bodies.slice(0, Math.max(0, table.bodies.length - unseen));
    const still = bodies.filter((body) => !hands.pending?.off.has(body));
    drawCopies(
      board,
      still.map((body) => table.copyOf(body)),
    );
    drawPaper(board, surfaceOf(work.shown), false);
    const settled = !hands.pending && !unseen && work.shown.size === work.design.size;
    if (checker.report && settled) drawFaults(board, checker.report, work.design.size);
  };

  function tell() {
    const { report } = checker;
    press("mode", hands.mode);
    press("shape", hands.mode === "place" && hands.holding);
    press("paint", hands.mode === "brush" && hands.holding);
    if (hands.sum) hands.sum.tell();
    else if (hands.mode && hands.mode !== "place") say(word(hands.mode));
    else if (report?.overlaps.length) refuse("overlaps");
    else if (report?.challenge?.met)
      say(word(goal?.possible === "true" ? "met" : "impossible"), "good");
    else if (report?.challenge?.wrong.length) refuse("wrongCorners");
    else if (report?.complete) say(word(goal ? "notMet" : "covered"), "good");
    else if (report && loose) say(word("loosePatch"));
    else if (report && report.covered > 0.5 && holes(report).length) say(word("gaps"));
    else if (hands.mode && !table.picked.size) say(word("place"));
    else if (goal?.task && (table.bodies.length < 6 || goal.possible !== "true")) say(goal.task);
    else say(word(["begin", "goOn", "goOn"][table.bodies.length] ?? "tryRepeat"));
    told = byId("say").textContent ?? "";
  }

  function repeat() {
    // The shape last put down stays picked, but it is the whole patch that is meant.
    const chosen = table.picked.size > 1 || (table.picked.size && hands.mode === "pick");
    const patch = chosen ? [...table.picked] : table.bodies;
    if (!patch.length) return refuse("nothingYet");
    const plan = planRepeat(heartOf(patch), { corner: setup.corner, figure: table.figure });
    if (typeof plan === "string") {
      return refuse(plan === "gappyPatch" && patch.length > LARGEST_PATCH ? "bigPatch" : plan);
    }
    const room = setup.limits.pieces - table.bodies.length;
    const copies = fill(plan, table.without([]), surfaceOf(work.design), room);
    if (typeof copies === "string") return refuse(copies);
    table.swap([], copies, []);
    loose = plan.density < 0.999;
    hands.become("");
    if (!wantsStillness()) ripple(copies.length);
  }

  /** @param {number} count */
  function ripple(count) {
    const [start, pieces] = [performance.now(), work.design.pieces];
    const step = () => {
      const left = work.design.pieces === pieces ? 1 - (performance.now() - start) / RIPPLE_MS : 0;
      unseen = Math.max(0, Math.ceil(count * left));
      board.hurried = unseen > 0;
      board.redraw();
      if (unseen) requestAnimationFrame(step);
    };
    step();
  }

  function copy() {
    if (table.bodies.length + table.picked.size > setup.limits.pieces) return refuse("tooMany");
    const surface = surfaceOf(work.design);
    const copies = copyBeside([...table.picked], table.without([]), (bodies) =>
      bodies.some((body) => contains(surface, body.centre)),
    );
    table.swap([], copies);
  }

  /** @type {(action: () => void) => () => void} */
  const onPicked = (action) => () => (table.picked.size ? action() : refuse("pickFirst"));
  /** @type {Record<string, () => void>} */
  const actions = {
    turn: onPicked(() => hands.turn(30)),
    nudge: onPicked(() => hands.turn(-15)),
    flip: onPicked(() => hands.turn(0, true)),
    copy: onPicked(copy),
    remove: onPicked(() => table.swap(table.picked, [])),
    repeat,
    all() {
      if (!table.bodies.length) return refuse("nothingYet");
      table.picked = new Set(table.picked.size < table.bodies.length ? table.bodies : []);
      hands.become("");
    },
    none() {
      table.picked.clear();
      hands.become("");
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
    if (mode !== hands.mode) table.picked.clear();
    hands.become(mode === hands.mode ? "" : /** @type {"pick" | "angles"} */ (mode));
  });
  onPress("paint", (colour) => {
    const picked = [...table.picked];
    if (!picked.length) return hands.become(hands.holding === colour ? "" : "brush", colour);
    table.swap(
      picked,
      picked.map((body) => recoloured(body, colour)),
    );
  });
  for (const button of having("shape")) openEnvelope(button, board, hands, table);

  hands.addEventListener("mode", tell);
  work.addEventListener("change", () => {
    loose = false;
    hands.become(hands.mode === "lifted" && !table.picked.size ? "" : hands.mode, hands.holding);
  });
  checker.addEventListener("report", () => {
    const wins = Boolean(checker.report?.challenge?.met ?? checker.report?.complete);
    if (wins && work.design.challenge) noteDone(work.design.challenge);
    if (wins && won === false) {
      celebrate(byId("board"));
      chime("win");
    }
    // Whatever has been said since, such as a refusal, is newer than the change that was checked.
    if ((wins && !won) || told === byId("say").textContent) tell();
    won = wins;
    board.redraw();
  });
  /** Shapes may hang over the edge, so there is room round it. */
  const frame = () => {
    const surface = surfaceOf(work.shown);
    board.frame(bounds(surface, (board.canvas.clientWidth < 500 ? 9 : 18) / work.shown.size));
  };
  work.addEventListener("show", frame);
  frame();
  return tell;
}

/**
 * A shape can be dragged out of the envelope, or tapped and then placed with more taps.
 * @type {(button: HTMLElement, board: Stage, hands: Hands, table: Table) => void}
 */
function openEnvelope(button, board, hands, table) {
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
      hands.become("");
      [pressed, dragged, gesture, board.hurried] = [null, true, hands.carryNew(shape), true];
    }
    if (!gesture) return;
    gesture.move(board.locate(event));
    board.redraw();
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.type === "pointerup") gesture?.end(board.locate(event));
    else gesture?.cancel();
    [pressed, gesture, board.hurried] = [null, null, false];
  };
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
  button.addEventListener("click", (event) => {
    const byKeyboard = event.detail === 0;
    if (dragged && !byKeyboard) return;
    table.picked.clear();
    hands.become(hands.holding === shape && !byKeyboard ? "" : "place", shape);
    if (byKeyboard) board.point();
  });
}
