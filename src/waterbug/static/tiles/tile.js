/** One's own tile, worked out from the server's tables. It mirrors `tile.py`. */

import {
  apply,
  area,
  between,
  bounds,
  compose,
  crossing,
  distance,
  mod,
  pose,
  sides,
} from "./geometry.js";

/** @import { Box, Cell, Design, EdgeKind, EdgeNode, Matrix, Point, Tile, Tiling } from "./types.js" */

const CURVE_STEPS = 10;
const [LEAST_AREA, MOST_AREA, REACH, SHORTEST_SIDE] = [0.4, 2.5, 2.5, 0.1];

/** A tile with its corners, outline and copies. */
export class TileGeometry {
  /**
   * @param {Tiling} tiling
   * @param {Tile} tile
   */
  constructor(tiling, tile) {
    this.tiling = tiling;
    this.tile = tile;
    const [turn, back] = [pose(0, 0, tile.angle), pose(0, 0, -tile.angle)];
    /** @type {(rows: number[][]) => Point[]} */
    const points = (rows) => evaluate(rows, tile.params, 2).map(([x, y]) => apply(turn, [x, y]));
    this.corners = points(tiling.corners);
    this.steps = points(tiling.steps);
    this.aspects = evaluate(tiling.aspects, tile.params, 6).map((aspect) =>
      compose(compose(back, /** @type {Matrix} */ (aspect)), turn),
    );
    /** For each edge, the path of each stretch between two nodes. */
    this.spans = tiling.kinds.map((kind, edge) => spansOf(chainOf(kind, tile.edges[edge])));
    /** For each side, the map that lays its edge along it. */
    this.matrices = sides(this.corners).map(([start, end], index) => {
      const { backwards, mirrored } = tiling.sides[index];
      const [p, q] = backwards ? [end, start] : [start, end];
      const [dx, dy, sign] = [q[0] - p[0], q[1] - p[1], mirrored ? -1 : 1];
      return /** @type {Matrix} */ ([dx, dy, -dy * sign, dx * sign, p[0], p[1]]);
    });
    /** For each side, its path from one corner to the next. */
    this.paths = tiling.sides.map(({ edge, backwards }, index) => {
      const path = this.spans[edge]
        .flatMap((span, number) => span.slice(number ? 1 : 0))
        .map((point) => apply(this.matrices[index], point));
      return backwards ? path.reverse() : path;
    });
    this.outline = this.paths.flatMap((path) => path.slice(0, -1));
  }

  /** Whether every side is a mirror line, so that none can bend. */
  get rigid() {
    return this.tiling.kinds.every((kind) => kind === "I");
  }

  /** @returns {{kind: "stretched" | "crossing", at?: Point} | null} Why this is no tile. */
  fault() {
    const size = area(this.corners);
    if (
      !(size >= LEAST_AREA && size <= MOST_AREA) ||
      sides(this.corners).some(([p, q]) => distance(p, q) < SHORTEST_SIDE) ||
      this.outline.some((point) => distance(point, [0, 0]) > REACH)
    ) {
      return { kind: "stretched" };
    }
    const found = crossing(this.outline);
    return found && { kind: "crossing", at: found.at };
  }

  /** @type {(cell: Cell) => Matrix} */
  place([i, j, aspect]) {
    const [[ux, uy], [vx, vy]] = this.steps;
    const [a, b, c, d, e, f] = this.aspects[aspect];
    return [a, b, c, d, e + i * ux + j * vx, f + i * uy + j * vy];
  }

  /** @type {(box: Box) => Cell[]} Every copy whose bounding box meets `box`. */
  cells(box) {
    return this.aspects.flatMap((matrix, aspect) => {
      const own = bounds(this.outline.map((point) => apply(matrix, point)));
      return shiftsOnto(own, box, this.steps).map(([i, j]) => /** @type {Cell} */ ([i, j, aspect]));
    });
  }

  /** @type {(design: Design, cell: Cell) => string} */
  colour({ painted, colouring, colours }, cell) {
    const [i, j, aspect] = cell;
    const { shades } = this.tiling;
    const shade = shades[mod(i, shades.length)][mod(j, shades.length)][aspect];
    const number = { neighbours: shade, facing: aspect, stripes: j, plain: 0 }[colouring];
    return painted[cell.join()] ?? colours[mod(number, colours.length)];
  }
}

/**
 * The whole numbers of two steps that bring one box to meet another.
 * @type {(own: Box, box: Box, steps: Point[]) => Point[]}
 */
export function shiftsOnto(own, box, [[ux, uy], [vx, vy]]) {
  const det = ux * vy - uy * vx;
  const [left, right] = [box.x - own.x - own.w, box.x + box.w - own.x];
  const [top, bottom] = [box.y - own.y - own.h, box.y + box.h - own.y];
  const range = bounds(
    [left, right].flatMap((x) =>
      [top, bottom].map(
        (y) => /** @type {Point} */ ([(x * vy - y * vx) / det, (y * ux - x * uy) / det]),
      ),
    ),
  );
  /** @type {Point[]} */
  const shifts = [];
  for (let i = Math.floor(range.x); i <= Math.ceil(range.x + range.w); i++) {
    for (let j = Math.floor(range.y); j <= Math.ceil(range.y + range.h); j++) {
      const x = i * ux + j * vx;
      const y = i * uy + j * vy;
      if (x >= left && x <= right && y >= top && y <= bottom) shifts.push([i, j]);
    }
  }
  return shifts;
}

/**
 * All the nodes of an edge: its ends, those that are stored, and their images in the other half.
 * @type {(kind: EdgeKind, nodes: EdgeNode[]) => EdgeNode[]}
 */
export function chainOf(kind, nodes) {
  /** @type {EdgeNode[]} */
  const mirrored =
    kind === "J" ? [] : nodes.map(([x, y, smooth]) => [1 - x, kind === "S" ? -y : y, smooth]);
  const last = nodes.length - 1;
  // A node on the mirror line is its own reflection.
  if (mirrored[last]?.every((value, index) => value === nodes[last][index])) mirrored.pop();
  return [[0, 0, false], ...nodes, ...mirrored.reverse(), [1, 0, false]];
}

/** @type {(chain: EdgeNode[]) => Point[][]} */
function spansOf(chain) {
  const points = chain.map(([x, y]) => /** @type {Point} */ ([x, y]));
  return points.slice(1).map((q, index) => {
    const p = points[index];
    const leaving = chain[index][2] ? handle(points[index - 1], p, q) : null;
    const arriving = chain[index + 1][2] ? handle(points[index + 2], q, p) : null;
    if (!leaving && !arriving) return [p, q];
    const first = leaving ?? between(p, arriving ?? q, 0.5);
    const second = arriving ?? between(q, first, 0.5);
    const inner = Array.from({ length: CURVE_STEPS - 1 }, (_, step) =>
      bezier(p, first, second, q, (step + 1) / CURVE_STEPS),
    );
    return [p, ...inner, q];
  });
}

/** @type {(before: Point, at: Point, after: Point) => Point} */
function handle(before, at, after) {
  const span = distance(before, after);
  const reach = span ? (0.36 * distance(at, after)) / span : 0;
  return [at[0] + (after[0] - before[0]) * reach, at[1] + (after[1] - before[1]) * reach];
}

/** @type {(p: Point, q: Point, r: Point, s: Point, t: number) => Point} */
export function bezier(p, q, r, s, t) {
  const inner = between(q, r, t);
  return between(between(between(p, q, t), inner, t), between(inner, between(r, s, t), t), t);
}

/** @type {(rows: number[][], params: number[], width: number) => number[][]} */
function evaluate(rows, params, width) {
  const values = rows.map((row) =>
    params.reduce((total, param, index) => total + row[index] * param, row[params.length]),
  );
  return Array.from({ length: values.length / width }, (_, index) =>
    values.slice(index * width, (index + 1) * width),
  );
}
