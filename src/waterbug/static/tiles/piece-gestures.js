/** What taps and drags do to the pieces of a cover. */

import { ACCENT, disc, draw, drawCopies, glow, INK, pathOf, WHITE } from "./draw.js";
import { contains, distance, heading, lowest, minus } from "./geometry.js";
import { AngleSum } from "./overlays.js";
import { having, refuse, setup, surfaceOf, word } from "./page.js";
import { about, Body, placeKey, rim } from "./pieces.js";
import { snapper } from "./snap.js";

/** @import { Stage } from "./viewport.js" */
/** @import { Table } from "./cover-model.js" */
/** @import { Gesture, Point, Spot } from "./types.js" */
/** @import { Work } from "./design-history.js" */

/**
 * What the next tap will do: `place` a shape, move what is `lifted`, `pick` several, `brush` on a
 * colour, add up `angles`, or with no mode choose a shape.
 * @typedef {"" | "place" | "lifted" | "pick" | "brush" | "angles"} Mode
 */

const TURN_STEP = 15;
const KNOB_PX = 15;

/** The board's tool. It fires "mode" when there may be something new to say. */
export class Hands extends EventTarget {
  /** @type {Mode} */ mode = "";
  /** The shape to place, or the colour to brush on. */
  holding = "";
  /** @type {AngleSum | null} */ sum = null;
  /** @type {{off: Set<Body>, on: Body[]} | null} The change that a drag would make. */
  pending = null;
  /** @type {Point[]} */ #lasso = [];
  #work;
  #stage;
  #table;

  /**
   * @param {Work} work
   * @param {Stage} stage
   * @param {Table} table
   */
  constructor(work, stage, table) {
    super();
    this.#work = work;
    this.#stage = stage;
    this.#table = table;
  }

  get carrying() {
    return this.pending !== null;
  }

  /** @type {(mode: Mode, holding?: string, sum?: AngleSum | null) => void} */
  become(mode, holding = "", sum = null) {
    [this.mode, this.holding, this.sum] = [mode, mode && holding, sum];
    this.dispatchEvent(new Event("mode"));
    this.#stage.redraw();
  }

  /** @type {(at: Point, adding: boolean) => void} */
  tap(at, adding) {
    const table = this.#table;
    const [body, corner] = [table.at(at), this.#cornerAt(at)];
    if (this.mode === "brush" && body) {
      table.swap([body], [recoloured(body, this.holding)], []);
    } else if (this.mode === "pick" || adding) {
      if (body && !table.picked.delete(body)) table.picked.add(body);
      this.become(this.mode === "pick" ? "pick" : "");
    } else if (this.mode === "place" && !body) {
      this.carryNew(this.holding)?.end(at);
    } else if (this.#onKnob(at)) {
      this.turn(2 * TURN_STEP);
    } else if (corner || this.mode === "angles") {
      table.picked.clear();
      this.become(this.mode === "angles" ? "angles" : "", "", corner);
    } else if (this.mode === "lifted" && !body && contains(surfaceOf(this.#work.design), at)) {
      this.#carry([...table.picked], table.pivot, false).end(at);
    } else {
      const again = !body || (this.mode === "lifted" && table.picked.has(body));
      if (again || !table.picked.has(body)) table.picked = new Set(again ? [] : [body]);
      this.become(again ? "" : "lifted");
    }
  }

  /** @type {(from: Point) => Gesture | null} */
  drag(from) {
    const table = this.#table;
    const body = table.at(from);
    if (this.mode === "brush") return this.#brush(from);
    if (this.#onKnob(from)) return this.#spin(from);
    if (this.mode === "pick" && !(body && table.picked.has(body))) return this.#loop(from);
    if (!body) return this.#stage.zoomed ? null : this.#loop(from);
    if (!table.picked.has(body)) table.picked = new Set([body]);
    return this.#carry([...table.picked], from, false);
  }

  /** @param {Point} at */
  repeats(at) {
    return this.#onKnob(at);
  }

  /** @type {(at: Point) => string} */
  cursor(at) {
    if (this.mode === "angles" || this.#cornerAt(at)) return "help";
    if (this.mode === "brush" || this.mode === "pick") return "pointer";
    if (this.#onKnob(at) || this.#table.at(at)) return "grab";
    return this.mode ? "copy" : "";
  }

  /** @returns {Spot[]} */
  spots() {
    if (this.mode === "angles") return this.#corners().map((at) => ({ at, name: word("corner") }));
    const names = new Map(having("shape").map((button) => [button.dataset.shape, button.title]));
    return this.#table.bodies.map((body) => ({
      at: body.centre,
      name: names.get(body.piece.shape) ?? word("tile"),
    }));
  }

  paint() {
    const [stage, table] = [this.#stage, this.#table];
    const carried = this.pending?.on;
    if (carried) {
      drawCopies(
        stage,
        carried.map((body) => table.copyOf(body)),
      );
    }
    const ringed = this.mode === "brush" ? [] : (carried ?? [...table.picked]);
    if (ringed.length && !(carried && ringed.length > 60)) glow(stage, outlineOf(ringed), ACCENT);
    if (this.#knob && !carried) drawKnob(stage, this.#knob);
    if (this.#lasso.length) {
      const fill = "rgb(201 37 111 / 0.12)";
      draw(stage, pathOf([this.#lasso]), { fill, stroke: ACCENT, dash: 6 });
    }
    if (this.mode === "angles" && stage.scale > 24) {
      for (const at of this.#corners())
        draw(stage, disc(stage, at, 4.5), { fill: WHITE, stroke: INK });
    }
    this.sum?.draw(stage);
  }

  /** @type {(angle: number, flip?: boolean) => void} */
  turn(angle, flip = false) {
    const { picked, pivot } = this.#table;
    const turned = [...picked].map((body) => body.moved(about(pivot, angle, flip)));
    this.#table.swap(picked, turned);
  }

  /** @type {(shape: string) => Gesture | null} Carry a shape out of the envelope. */
  carryNew(shape) {
    if (this.#table.bodies.length < setup.limits.pieces) {
      return this.#carry([this.#table.take(shape, [0, 0])], [0, 0], true);
    }
    refuse("tooMany");
    return null;
  }

  /** @type {(bodies: Body[], from: Point, fresh: boolean) => Gesture} */
  #carry(bodies, from, fresh) {
    const surface = surfaceOf(this.#work.design);
    const snap = snapper(bodies, this.#table.without(bodies), surface, fresh);
    // What is carried off the board goes back into the envelope.
    return this.#editing(bodies, (at) => (this.#stage.shows(at) ? snap(minus(at, from)) : []));
  }

  /** @type {(from: Point) => Gesture} */
  #spin(from) {
    const { picked, pivot } = this.#table;
    return this.#editing([...picked], (at) => {
      const steps = Math.round((heading(pivot, at) - heading(pivot, from)) / TURN_STEP);
      return [...picked].map((body) => body.moved(about(pivot, steps * TURN_STEP)));
    });
  }

  /** @type {(bodies: Body[], result: (at: Point) => Body[]) => Gesture} */
  #editing(bodies, result) {
    const off = new Set(bodies);
    const finish = () => {
      this.pending = null;
      this.become(this.mode === "place" ? "place" : "", this.holding);
    };
    return {
      move: (at) => {
        [this.pending, this.sum] = [{ off, on: result(at) }, null];
      },
      end: (at) => {
        const on = result(at);
        if (on.length || this.#table.bodies.includes(bodies[0])) this.#table.swap(off, on);
        finish();
      },
      cancel: finish,
    };
  }

  /** @type {(from: Point) => Gesture} */
  #brush(from) {
    /** @type {NonNullable<Hands["pending"]>} */
    const stroke = { off: new Set(), on: [] };
    /** @param {Point} at */
    const move = (at) => {
      const body = this.#table.at(at);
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
      if (stroke.on.length) this.#table.swap(stroke.off, stroke.on, []);
    };
    return { move, end, cancel };
  }

  /** @type {(from: Point) => Gesture} Pick what a loop goes round, or a straight drag spans. */
  #loop(from) {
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
        const [table, loop] = [this.#table, this.#lasso];
        const caught = table.bodies.filter((body) => loop.length && contains(loop, body.centre));
        table.picked = new Set(this.mode === "pick" ? [...table.picked, ...caught] : caught);
        cancel();
        this.become(this.mode === "pick" ? "pick" : "");
      },
      cancel,
    };
  }

  /** @returns {Point | null} The handle that turns what is picked. */
  get #knob() {
    if (!this.#table.picked.size || !["", "lifted"].includes(this.mode)) return null;
    const [{ x, y, w, h }, gap] = [this.#table.pickedBox, this.#stage.units(KNOB_PX + 8)];
    const above = this.#stage.shows([x + w / 2, y - 2 * gap]);
    return [x + w / 2, above ? y - gap : y + h + gap];
  }

  /** @type {(at: Point) => boolean} */
  #onKnob(at) {
    const knob = this.#knob;
    return !!knob && distance(knob, at) < this.#stage.units(KNOB_PX + 4);
  }

  /** @returns {Point[]} */
  #corners() {
    const all = this.#table.bodies.flatMap((body) => body.edges.map(({ from }) => from));
    return [...new Map(all.map((at) => [placeKey(at), at])).values()];
  }

  /** @type {(at: Point) => AngleSum | null} Unless asked for, only a corner where shapes meet. */
  #cornerAt(at) {
    const asked = this.mode === "angles";
    const reach = asked ? 0.6 : Math.min(0.17, this.#stage.units(this.#stage.fingertip));
    const near = this.#table.bodies.filter((b) => distance(b.centre, at) < b.form.radius + reach);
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
    rim(bodies).map(({ from, to }) => [from, to]),
    false,
  );
}

/** @type {(stage: Stage, at: Point) => void} */
function drawKnob(stage, at) {
  draw(stage, disc(stage, at, KNOB_PX), { fill: ACCENT, stroke: WHITE });
  const arrow = new Path2D();
  const matrix = new DOMMatrix().translate(...at).scale(stage.units(1));
  arrow.addPath(new Path2D("M7-8v5H2M6.5-3A7 7 0 1 0 6.5 3"), matrix);
  draw(stage, arrow, { stroke: WHITE, width: 2.5 });
}
