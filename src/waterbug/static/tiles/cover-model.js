/** The pieces of a cover as they lie, and which of them are picked. */

import { Look } from "./draw.js";
import { bounds, middle, sides } from "./geometry.js";
import { setup } from "./page.js";
import { Body, Crowd, Form } from "./pieces.js";
import { Figure } from "./tile.js";

/** @import { Copy } from "./draw.js" */
/** @import { Piece, Point } from "./types.js" */
/** @import { Work } from "./design-history.js" */

export class Table {
  /** @type {Set<Body>} */ picked = new Set();
  /** @type {Body[]} From back to front. */ bodies = [];
  /** @type {Map<string, {form: Form, look: Look, colour: string}>} */ kinds = new Map();
  /** @type {Figure | undefined} One's own tile, if it is in the envelope. */ figure;
  /** @type {WeakMap<Piece, Body>} */ #known = new WeakMap();
  #work;

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    for (const [name, { ring, colour }] of Object.entries(setup.shapes)) {
      this.kinds.set(name, { form: new Form(sides(ring)), look: new Look(ring), colour });
    }
    const { tile, colours } = work.design;
    if (tile) {
      this.figure = new Figure(setup.tiling, tile);
      const { paths, outline } = this.figure;
      const look = new Look(outline, tile.marks);
      this.kinds.set("own", { form: new Form(paths), look, colour: colours[0] });
    }
    work.addEventListener("change", () => this.#catchUp());
    this.#catchUp();
  }

  /** @type {(shape: string) => {form: Form, look: Look, colour: string}} */
  kind(shape) {
    return /** @type {ReturnType<Table["kind"]>} */ (this.kinds.get(shape));
  }

  /** @type {(shape: string, at: Point) => Body} A new piece, not yet on the table. */
  take(shape, [x, y]) {
    const { form, colour } = this.kind(shape);
    return new Body({ shape, x, y, angle: 0, flip: false, colour }, form);
  }

  /** @type {(at: Point) => Body | undefined} */
  at(at) {
    return this.bodies.findLast((body) => body.holds(at));
  }

  /** @type {(bodies: Iterable<Body>) => Crowd} Everything else. */
  without(bodies) {
    const left = new Set(bodies);
    return new Crowd(this.bodies.filter((body) => !left.has(body)));
  }

  /** @type {(body: Body) => Copy} */
  copyOf({ piece, matrix }) {
    return { look: this.kind(piece.shape).look, matrix, colour: piece.colour };
  }

  /** @returns {Point} The middle of what is picked. */
  get pivot() {
    return middle([...this.picked].map((body) => body.centre));
  }

  get pickedBox() {
    return bounds([...this.picked].flatMap((body) => body.ring));
  }

  /**
   * One step to undo: take some pieces off, and put others on top.
   * @type {(off: Iterable<Body>, on: Body[], picked?: Body[]) => void}
   */
  swap(off, on, picked = on) {
    const gone = new Set(off);
    const near = on.filter((body) => Math.hypot(...body.centre) < setup.limits.farthest);
    for (const body of near) this.#known.set(body.piece, body);
    this.picked = new Set(picked);
    const kept = this.bodies.filter((body) => !gone.has(body));
    const { design } = this.#work;
    this.#work.commit({ pieces: [...kept, ...near].map((body) => body.piece) });
    if (this.#work.design === design) this.picked = picked.length ? gone : new Set();
  }

  #catchUp() {
    this.bodies = this.#work.design.pieces.map((piece) => {
      const body = this.#known.get(piece) ?? new Body(piece, this.kind(piece.shape).form);
      this.#known.set(piece, body);
      return body;
    });
    this.picked = new Set(this.bodies.filter((body) => this.picked.has(body)));
  }
}
