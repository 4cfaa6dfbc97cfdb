/** The angles that meet at a point. The server's `corners.py` finds the same ones. */

import { area, distance, heading, mod, nearest } from "./geometry.js";

/** @import { Point } from "./types.js" */

/** @typedef {{start: number, angle: number, ring: number}} Wedge Degrees, clockwise from east. */

const SAME_PLACE = 1e-4;

/**
 * Each ring's share of a point, in clockwise order. A side that runs through it has 180°.
 * @type {(rings: Point[][], at: Point) => Wedge[]}
 */
export function wedgesAt(rings, at) {
  return rings
    .flatMap((given, ring) => {
      const points = area(given) > 0 ? given : given.toReversed();
      /** @type {(index: number) => Point} */
      const point = (index) => points[mod(index, points.length)];
      const corner = points.findIndex((p) => distance(p, at) < SAME_PLACE);
      const side = points.findIndex(
        (p, k) => distance(at, nearest(at, p, point(k + 1))) < SAME_PLACE,
      );
      if (side < 0) return [];
      const [before, after] = corner < 0 ? [side, side + 1] : [corner - 1, corner + 1];
      const start = heading(at, point(after));
      return [{ start, angle: mod(heading(at, point(before)) - start, 360), ring }];
    })
    .sort((one, other) => one.start - other.start);
}

/**
 * The turn from the end of each wedge to the start of the next: a gap, or if negative an overlap.
 * @type {(wedges: Wedge[]) => {start: number, angle: number}[]}
 */
export const leftovers = (wedges) =>
  wedges.map(({ start, angle }, index) => ({
    start: start + angle,
    angle: (wedges[index + 1]?.start ?? wedges[0].start + 360) - start - angle,
  }));
