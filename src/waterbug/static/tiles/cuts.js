/** The pieces that are cut from a plain shape to make a tile, and the way that each one travels. */

import {
  apply,
  area,
  between,
  compose,
  cross,
  DEGREE,
  flips,
  heading,
  invert,
  minus,
  pose,
  sides,
  times,
} from "./geometry.js";
import { rotationAbout } from "./pieces.js";

/** @import { TileGeometry } from "./tile.js" */
/** @import { Matrix, Point } from "./types.js" */

/** @typedef {{rings: Point[][], motion: "slide" | "turn" | "flip", matrix: Matrix}} Cut */

/** @type {(figure: TileGeometry) => Cut[]} What each side takes out, its partner sticks on. */
export function cutsOf({ tiling, corners, paths }) {
  const chords = sides(corners);
  return tiling.sides
    .map(({ partner, motion }, side) => {
      const [from, to] = chords[partner];
      const landing =
        motion === "flip"
          ? compose([1, 0, 0, -1, 0, 0], pose(...from, heading(from, to)))
          : pose(...to, heading(to, from));
      const leaving = pose(...chords[side][0], heading(...chords[side]));
      return { rings: cutRings(paths[side]), motion, matrix: compose(invert(leaving), landing) };
    })
    .filter(({ rings }) => rings.length);
}

/** @type {(path: Point[]) => Point[][]} The parts of a side that dip inside its straight line. */
function cutRings(path) {
  const chord = minus(path[path.length - 1], path[0]);
  /** @type {(point: Point) => number} */
  const depth = (point) => cross(chord, minus(point, path[0])) - 1e-12;
  /** @type {Point[][]} */
  const rings = [];
  for (const [index, point] of path.entries()) {
    const before = path[index - 1] ?? point;
    if (depth(before) > 0 !== depth(point) > 0) {
      const onLine = between(before, point, depth(before) / (depth(before) - depth(point)));
      if (depth(point) > 0) rings.push([]);
      rings[rings.length - 1].push(onLine);
    }
    if (depth(point) > 0) rings[rings.length - 1].push(point);
  }
  return rings.filter((ring) => Math.abs(area(ring)) > 1e-6);
}

/** @type {(matrix: Matrix, t: number) => Matrix} Part of a slide, a turn, or a flip like a page. */
export function partWay(matrix, t) {
  const [a, b, c, d, e, f] = matrix;
  if (flips(matrix) || a > 1 - 1e-6) {
    return [1 + (a - 1) * t, b * t, c * t, 1 + (d - 1) * t, ...times([e, f], t)];
  }
  const pivot = apply(invert([1 - a, -b, -c, 1 - d, 0, 0]), [e, f]);
  return rotationAbout(pivot, (t * Math.atan2(b, a)) / DEGREE);
}
