/** What taps and drags do to the pieces of a cover. */

import { ACCENT, disc, draw, drawCopies, drawHalo, INK, pathOf, WHITE } from "./draw.js";
import { contains, distance, heading, lowest, minus } from "./geometry.js";
import { AngleSum } from "./overlays.js";
import { pageData, showRefusal, surfaceOf, translate, withData } from "./page.js";
import { Body, outerEdges, pointKey, rotationAbout } from "./pieces.js";
import { snapper } from "./snap.js";

/** @import { CoverModel } from "./cover-model.js" */
/** @import { DesignHistory } from "./design-history.js" */
/** @import { Gesture, Point, KeyboardStop } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * What the next tap will do: `place` a shape, move what is `lifted`, `pick` several, `brush` on a
 * colour, add up `angles`, or with no mode choose a shape.
 * @typedef {"" | "place" | "lifted" | "pick" | "brush" | "angles"} Mode
 */

const TURN_STEP = 15;
const KNOB_PX = 15;

/** The board's tool. It fires "mode" when there may be something new to say. */
export class PieceGestures extends EventTarget {
  /** @type {Mode} */ mode = "";
  /** The shape to place, or the colour to brush on. */
  holding = "";
  /** @type {AngleSum | null} */ angleSum = null;
  /** @type {{off: Set<Body>, on: Body[]} | null} The change that a drag would make. */
  pending = null;
  /** @type {Point[]} */ #lasso = [];
  #doc;
  #viewport;
  #model;

  /**
   * @param {DesignHistory} doc
   * @param {Viewport} viewport
   * @param {CoverModel} model
   */
  constructor(doc, viewport, model) {
    super();
    this.#doc = doc;
    this.#viewport = viewport;
    this.#model = model;
  }

  get dragging() {
    return this.pending !== null;
  }

  /** @type {(mode: Mode, holding?: string, sum?: AngleSum | null) => void} */
  setMode(mode, holding = "", sum = null) {
    [this.mode, this.holding, this.angleSum] = [mode, mode && holding, sum];
    this.dispatchEvent(new Event("mode"));
    this.#viewport.redraw();
  }

  /** @type {(at: Point, adding: boolean) => void} */
  tap(at, adding) {
    const model = this.#model;
    const [body, corner] = [model.at(at), this.#cornerAt(at)];
    if (this.mode === "brush" && body) {
      model.replace([body], [recoloured(body, this.holding)], []);
    } else if (this.mode === "pick" || adding) {
      if (body && !model.selected.delete(body)) model.selected.add(body);
      this.setMode(this.mode === "pick" ? "pick" : "");
    } else if (this.mode === "place" && !body) {
      this.dragNew(this.holding)?.end(at);
    } else if (this.#onKnob(at)) {
      this.turn(2 * TURN_STEP);
    } else if (corner || this.mode === "angles") {
      model.selected.clear();
      this.setMode(this.mode === "angles" ? "angles" : "", "", corner);
    } else if (this.mode === "lifted" && !body && contains(surfaceOf(this.#doc.design), at)) {
      this.#dragBodies([...model.selected], model.pivot, false).end(at);
    } else {
      const again = !body || (this.mode === "lifted" && model.selected.has(body));
      if (again || !model.selected.has(body)) model.selected = new Set(again ? [] : [body]);
      this.setMode(again ? "" : "lifted");
    }
  }

  /** @type {(from: Point) => Gesture | null} */
  drag(from) {
    const model = this.#model;
    const body = model.at(from);
    if (this.mode === "brush") return this.#brushGesture(from);
    if (this.#onKnob(from)) return this.#rotateGesture(from);
    if (this.mode === "pick" && !(body && model.selected.has(body)))
      return this.#lassoGesture(from);
    if (!body) return this.#viewport.zoomed ? null : this.#lassoGesture(from);
    if (!model.selected.has(body)) model.selected = new Set([body]);
    return this.#dragBodies([...model.selected], from, false);
  }

  /** @param {Point} at */
  repeats(at) {
    return this.#onKnob(at);
  }

  /** @type {(at: Point) => string} */
  cursor(at) {
    if (this.mode === "angles" || this.#cornerAt(at)) return "help";
    if (this.mode === "brush" || this.mode === "pick") return "pointer";
    if (this.#onKnob(at) || this.#model.at(at)) return "grab";
    return this.mode ? "copy" : "";
  }

  /** @returns {KeyboardStop[]} */
  spots() {
    if (this.mode === "angles")
      return this.#corners().map((at) => ({ at, name: translate("corner") }));
    const names = new Map(withData("shape").map((button) => [button.dataset.shape, button.title]));
    return this.#model.bodies.map((body) => ({
      at: body.centre,
      name: names.get(body.piece.shape) ?? translate("tile"),
    }));
  }

  paint() {
    const [viewport, model] = [this.#viewport, this.#model];
    const carried = this.pending?.on;
    if (carried) {
      drawCopies(
        viewport,
        carried.map((body) => model.copyOf(body)),
      );
    }
    const ringed = this.mode === "brush" ? [] : (carried ?? [...model.selected]);
    if (ringed.length && !(carried && ringed.length > 60))
      drawHalo(viewport, outlineOf(ringed), ACCENT);
    if (this.#knob && !carried) drawKnob(viewport, this.#knob);
    if (this.#lasso.length) {
      const fill = "rgb(201 37 111 / 0.12)";
      draw(viewport, pathOf([this.#lasso]), { fill, stroke: ACCENT, dash: 6 });
    }
    if (this.mode === "angles" && viewport.scale > 24) {
      for (const at of this.#corners())
        draw(viewport, disc(viewport, at, 4.5), { fill: WHITE, stroke: INK });
    }
    this.angleSum?.draw(viewport);
  }

  /** @type {(angle: number, flip?: boolean) => void} */
  turn(angle, flip = false) {
    const { selected, pivot } = this.#model;
    const turned = [...selected].map((body) => body.moved(rotationAbout(pivot, angle, flip)));
    this.#model.replace(selected, turned);
  }

  /** @type {(shape: string) => Gesture | null} Carry a shape out of the shape tray. */
  dragNew(shape) {
    if (this.#model.bodies.length < pageData.limits.pieces) {
      return this.#dragBodies([this.#model.newBody(shape, [0, 0])], [0, 0], true);
    }
    showRefusal("tooMany");
    return null;
  }

  /** @type {(bodies: Body[], from: Point, fresh: boolean) => Gesture} */
  #dragBodies(bodies, from, fresh) {
    const surface = surfaceOf(this.#doc.design);
    const snap = snapper(bodies, this.#model.without(bodies), surface, fresh);
    // What is carried off the board goes back into the shape tray.
    return this.#editGesture(bodies, (at) =>
      this.#viewport.inView(at) ? snap(minus(at, from)) : [],
    );
  }

  /** @type {(from: Point) => Gesture} */
  #rotateGesture(from) {
    const { selected, pivot } = this.#model;
    return this.#editGesture([...selected], (at) => {
      const steps = Math.round((heading(pivot, at) - heading(pivot, from)) / TURN_STEP);
      return [...selected].map((body) => body.moved(rotationAbout(pivot, steps * TURN_STEP)));
    });
  }

  /** @type {(bodies: Body[], result: (at: Point) => Body[]) => Gesture} */
  #editGesture(bodies, result) {
    const off = new Set(bodies);
    const finish = () => {
      this.pending = null;
      this.setMode(this.mode === "place" ? "place" : "", this.holding);
    };
    return {
      move: (at) => {
        [this.pending, this.angleSum] = [{ off, on: result(at) }, null];
      },
      end: (at) => {
        const on = result(at);
        if (on.length || this.#model.bodies.includes(bodies[0])) this.#model.replace(off, on);
        finish();
      },
      cancel: finish,
    };
  }

  /** @type {(from: Point) => Gesture} */
  #brushGesture(from) {
    /** @type {NonNullable<PieceGestures["pending"]>} */
    const stroke = { off: new Set(), on: [] };
    /** @param {Point} at */
    const move = (at) => {
      const body = this.#model.at(at);
      if (!body || stroke.off.has(body)) return;
      stroke.off.add(body);
      stroke.on.push(recoloured(body, this.holding));
    };
    const cancel = () => {
      this.pending = null;
    };
    this.pending = stroke;
    move(from);
    const end = () => {
      cancel();
      if (stroke.on.length) this.#model.replace(stroke.off, stroke.on, []);
    };
    return { move, end, cancel };
  }

  /** @type {(from: Point) => Gesture} Pick what a loop goes round, or a straight drag spans. */
  #lassoGesture(from) {
    const trail = [from];
    let farthest = 0;
    const cancel = () => {
      this.#lasso = [];
    };
    return {
      move: (at) => {
        trail.push(at);
        farthest = Math.max(farthest, distance(from, at));
        const returning = distance(from, at) < 0.8 * farthest;
        this.#lasso = returning ? trail : [from, [at[0], from[1]], at, [from[0], at[1]]];
      },
      end: () => {
        const [model, loop] = [this.#model, this.#lasso];
        const caught = model.bodies.filter((body) => loop.length && contains(loop, body.centre));
        model.selected = new Set(this.mode === "pick" ? [...model.selected, ...caught] : caught);
        cancel();
        this.setMode(this.mode === "pick" ? "pick" : "");
      },
      cancel,
    };
  }

  /** @returns {Point | null} The handle that turns what is selected. */
  get #knob() {
    if (!this.#model.selected.size || !["", "lifted"].includes(this.mode)) return null;
    const [{ x, y, w, h }, gap] = [this.#model.selectedBox, this.#viewport.units(KNOB_PX + 8)];
    const above = this.#viewport.inView([x + w / 2, y - 2 * gap]);
    return [x + w / 2, above ? y - gap : y + h + gap];
  }

  /** @type {(at: Point) => boolean} */
  #onKnob(at) {
    const knob = this.#knob;
    return !!knob && distance(knob, at) < this.#viewport.units(KNOB_PX + 4);
  }

  /** @returns {Point[]} */
  #corners() {
    const all = this.#model.bodies.flatMap((body) => body.edges.map(({ from }) => from));
    return [...new Map(all.map((at) => [pointKey(at), at])).values()];
  }

  /** @type {(at: Point) => AngleSum | null} Unless asked for, only a corner where shapes meet. */
  #cornerAt(at) {
    const asked = this.mode === "angles";
    const reach = asked ? 0.6 : Math.min(0.17, this.#viewport.units(this.#viewport.touchRadius));
    const near = this.#model.bodies.filter((b) => distance(b.centre, at) < b.form.radius + reach);
    const corners = near.flatMap((body) => body.edges.map(({ from }) => from));
    const corner = lowest(corners, (point) => distance(point, at), reach);
    const sum = corner && new AngleSum(corner, near);
    return sum && (asked || sum.wedges.length > 1) ? sum : null;
  }
}

/** @type {(body: Body, colour: string) => Body} */
export const recoloured = ({ piece, form }, colour) => new Body({ ...piece, colour }, form);

/** @type {(bodies: Body[]) => Path2D} */
function outlineOf(bodies) {
  if (bodies.some(({ piece }) => piece.shape === "own")) return pathOf(bodies.map((b) => b.ring));
  return pathOf(
    outerEdges(bodies).map(({ from, to }) => [from, to]),
    false,
  );
}

/** @type {(viewport: Viewport, at: Point) => void} */
function drawKnob(viewport, at) {
  draw(viewport, disc(viewport, at, KNOB_PX), { fill: ACCENT, stroke: WHITE });
  const arrow = new Path2D();
  const matrix = new DOMMatrix().translate(...at).scale(viewport.units(1));
  arrow.addPath(new Path2D("M7-8v5H2M6.5-3A7 7 0 1 0 6.5 3"), matrix);
  draw(viewport, arrow, { stroke: WHITE, width: 2.5 });
}
