/** Shapes laid by hand: where their corners are, what is near them, and whether they overlap. */

import {
  apply,
  between,
  compose,
  contains,
  distance,
  distanceTo,
  flips,
  heading,
  middle,
  mod,
  pose,
  rounded,
  sides,
  area as signedArea,
} from "./geometry.js";

/** @import { Matrix, Piece, Point } from "./types.js" */

/**
 * A side between two corners. Two sides fit when the means of their points agree: `mean` for the
 * whole, and `halves` for each half, which alone tell an S from its mirror image.
 * @typedef {{from: Point, to: Point, mean: Point, halves: Point[]}} Edge
 */

const PROBE_DEPTH = 0.015;
const MOST_PROBES = 48;

/** A kind of shape, about the origin. */
export class ShapeGeometry {
  /** @param {Point[][]} paths Its sides, running clockwise. */
  constructor(paths) {
    this.ring = paths.flatMap((path) => path.slice(0, -1));
    /** @type {Edge[]} */
    this.edges = paths.map((path) => ({
      from: path[0],
      to: path[path.length - 1],
      mean: middle(path),
      halves: [path, path.toReversed()].map((way) => middle(way.slice(0, way.length >> 1))),
    }));
    this.area = signedArea(this.ring);
    this.radius = Math.max(...this.ring.map((point) => distance(point, [0, 0])));
    // Shapes that share a side touch all along it, so overlap is tested just inside the outline.
    const closed = [...this.ring, this.ring[0]];
    const probes = sides(this.ring).flatMap(([p, q]) => {
      const inward = PROBE_DEPTH / distance(p, q);
      return (distance(p, q) > 0.3 ? [0.06, 0.35, 0.65, 0.94] : [0.5]).map((t) => {
        const [x, y] = between(p, q, t);
        return /** @type {Point} */ ([x - (q[1] - p[1]) * inward, y + (q[0] - p[0]) * inward]);
      });
    });
    const stride = Math.ceil(probes.length / MOST_PROBES);
    this.probes = [middle(this.ring), ...probes.filter((_, index) => index % stride === 0)].filter(
      (probe) => contains(this.ring, probe) && distanceTo(probe, closed) > PROBE_DEPTH / 2,
    );
  }
}

/** A piece where it lies. Its points are worked out when they are first needed. */
export class Body {
  /** @type {Point[] | undefined} */ #ring;
  /** @type {Edge[] | undefined} */ #edges;

  /**
   * @param {Piece} piece
   * @param {ShapeGeometry} form
   */
  constructor(piece, form) {
    this.piece = piece;
    this.form = form;
    /** @type {Point} */
    this.centre = [piece.x, piece.y];
    this.matrix = pose(piece.x, piece.y, piece.angle, piece.flip);
  }

  get ring() {
    this.#ring ??= this.form.ring.map((point) => apply(this.matrix, point));
    return this.#ring;
  }

  /** Its sides, running clockwise even if it is flipped. */
  get edges() {
    this.#edges ??= this.form.edges.map((edge) => {
      const [p, q, mean] = [edge.from, edge.to, edge.mean].map((at) => apply(this.matrix, at));
      const halves = edge.halves.map((at) => apply(this.matrix, at));
      return this.piece.flip
        ? { from: q, to: p, mean, halves: halves.reverse() }
        : { from: p, to: q, mean, halves };
    });
    return this.#edges;
  }

  /** @type {(point: Point) => boolean} */
  contains(point) {
    return distance(point, this.centre) <= this.form.radius && contains(this.ring, point);
  }

  /** @type {(other: Body) => boolean} */
  overlaps(other) {
    if (distance(this.centre, other.centre) >= this.form.radius + other.form.radius) return false;
    /** @type {(one: Body, two: Body) => boolean} */
    const probesInside = (one, two) =>
      one.form.probes.some((at) => two.contains(apply(one.matrix, at)));
    return probesInside(this, other) || probesInside(other, this);
  }

  /** @type {(other: Body) => boolean} Whether the two have the same outline in the same place. */
  matches(other) {
    /** @type {(edge: Edge) => boolean} */
    const shared = (edge) =>
      other.edges.some(({ halves }) =>
        halves.every((at, k) => distance(at, edge.halves[k]) < 1e-5),
      );
    const near = distance(this.centre, other.centre) < this.form.radius;
    return this.form === other.form && near && this.edges.every(shared);
  }

  /** @type {(motion: Matrix) => Body} */
  moved(motion) {
    const matrix = compose(this.matrix, motion);
    const [x, y] = [rounded(matrix[4], 12), rounded(matrix[5], 12)];
    const angle = mod(rounded(heading([0, 0], [matrix[3], -matrix[2]]), 10), 360);
    return new Body({ ...this.piece, x, y, angle, flip: flips(matrix) }, this.form);
  }
}

/** Bodies filed by place, so that finding neighbours does not depend on how many there are. */
export class SpatialIndex {
  /** @type {Map<number, Body[]>} */ #squares = new Map();
  #reach = 0;

  /** @param {Iterable<Body>} bodies */
  constructor(bodies = []) {
    for (const body of bodies) this.add(body);
  }

  /** @param {Body} body */
  add(body) {
    const key = square(Math.floor(body.centre[0]), Math.floor(body.centre[1]));
    if (!this.#squares.get(key)?.push(body)) this.#squares.set(key, [body]);
    this.#reach = Math.max(this.#reach, body.form.radius);
  }

  /** @type {(at: Point, within: number) => Body[]} Those that may come `within` of a point. */
  near(at, within) {
    const found = [];
    const span = within + this.#reach;
    for (let i = Math.floor(at[0] - span); i <= at[0] + span; i++) {
      for (let j = Math.floor(at[1] - span); j <= at[1] + span; j++) {
        for (const body of this.#squares.get(square(i, j)) ?? []) {
          if (distance(at, body.centre) <= within + body.form.radius) found.push(body);
        }
      }
    }
    return found;
  }

  /** @type {(body: Body) => Body | undefined} One that overlaps a body. */
  overlapping(body) {
    return this.near(body.centre, body.form.radius).find((other) => other.overlaps(body));
  }
}

/** @type {(i: number, j: number) => number} */
const square = (i, j) => i * 65536 + j;

/** @type {(bodies: Body[]) => Edge[]} The sides that no two of some bodies share. */
export function outerEdges(bodies) {
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (const edge of bodies.flatMap((body) => body.edges)) {
    const key = pointKey(edge.mean);
    if (!edges.delete(key)) edges.set(key, edge);
  }
  return [...edges.values()];
}

/** @type {(at: Point) => string} The odd offset keeps round numbers off the rounding boundary. */
export const pointKey = ([x, y]) => `${Math.round(x * 1e4 + 0.137)} ${Math.round(y * 1e4 + 0.137)}`;

/** @type {(centre: Point, angle: number, flip?: boolean) => Matrix} */
export const rotationAbout = ([x, y], angle, flip = false) =>
  compose(pose(-x, -y), pose(x, y, angle, flip));
