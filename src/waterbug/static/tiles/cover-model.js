/** The pieces of a cover as they lie, and which of them are selected. */

import { Sprite } from "./draw.js";
import { bounds, middle, sides } from "./geometry.js";
import { pageData } from "./page.js";
import { Body, ShapeGeometry, SpatialIndex } from "./pieces.js";
import { TileGeometry } from "./tile.js";

/** @import { DesignHistory } from "./design-history.js" */
/** @import { PlacedSprite } from "./draw.js" */
/** @import { Piece, Point } from "./types.js" */

export class CoverModel {
  /** @type {Set<Body>} */ selected = new Set();
  /** @type {Body[]} From back to front. */ bodies = [];
  /** @type {Map<string, {form: ShapeGeometry, sprite: Sprite, colour: string}>} */ kinds =
    new Map();
  /** @type {TileGeometry | undefined} One's own tile, if it is in the shape tray. */ figure;
  /** @type {WeakMap<Piece, Body>} */ #known = new WeakMap();
  #doc;

  /** @param {DesignHistory} doc */
  constructor(doc) {
    this.#doc = doc;
    for (const [name, { ring, colour }] of Object.entries(pageData.shapes)) {
      this.kinds.set(name, {
        form: new ShapeGeometry(sides(ring)),
        sprite: new Sprite(ring),
        colour,
      });
    }
    const { tile, colours } = doc.design;
    if (tile) {
      this.figure = new TileGeometry(pageData.tiling, tile);
      const { paths, outline } = this.figure;
      const sprite = new Sprite(outline, tile.marks);
      this.kinds.set("own", { form: new ShapeGeometry(paths), sprite, colour: colours[0] });
    }
    doc.addEventListener("change", () => this.#sync());
    this.#sync();
  }

  /** @type {(shape: string) => {form: ShapeGeometry, sprite: Sprite, colour: string}} */
  kind(shape) {
    return /** @type {ReturnType<CoverModel["kind"]>} */ (this.kinds.get(shape));
  }

  /** @type {(shape: string, at: Point) => Body} A new piece, not yet in the design. */
  newBody(shape, [x, y]) {
    const { form, colour } = this.kind(shape);
    return new Body({ shape, x, y, angle: 0, flip: false, colour }, form);
  }

  /** @type {(at: Point) => Body | undefined} */
  at(at) {
    return this.bodies.findLast((body) => body.contains(at));
  }

  /** @type {(bodies: Iterable<Body>) => SpatialIndex} Everything else. */
  without(bodies) {
    const left = new Set(bodies);
    return new SpatialIndex(this.bodies.filter((body) => !left.has(body)));
  }

  /** @type {(body: Body) => PlacedSprite} */
  copyOf({ piece, matrix }) {
    return { sprite: this.kind(piece.shape).sprite, matrix, colour: piece.colour };
  }

  /** @returns {Point} The middle of what is selected. */
  get pivot() {
    return middle([...this.selected].map((body) => body.centre));
  }

  get selectedBox() {
    return bounds([...this.selected].flatMap((body) => body.ring));
  }

  /**
   * One step to undo: take some pieces off, and put others on top.
   * @type {(off: Iterable<Body>, on: Body[], selected?: Body[]) => void}
   */
  replace(off, on, selected = on) {
    const gone = new Set(off);
    const near = on.filter((body) => Math.hypot(...body.centre) < pageData.limits.farthest);
    for (const body of near) this.#known.set(body.piece, body);
    this.selected = new Set(selected);
    const kept = this.bodies.filter((body) => !gone.has(body));
    const { design } = this.#doc;
    this.#doc.commit({ pieces: [...kept, ...near].map((body) => body.piece) });
    if (this.#doc.design === design) this.selected = selected.length ? gone : new Set();
  }

  #sync() {
    this.bodies = this.#doc.design.pieces.map((piece) => {
      const body = this.#known.get(piece) ?? new Body(piece, this.kind(piece.shape).form);
      this.#known.set(piece, body);
      return body;
    });
    this.selected = new Set(this.bodies.filter((body) => this.selected.has(body)));
  }
}
