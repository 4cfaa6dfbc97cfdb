/** A patch and two slides that repeat it for ever, and whether they truly tile the plane. */

import { wedgesAt } from "./corners.js";
import { between, bounds, cross, distanceTo, minus, plus, pose, sides, times } from "./geometry.js";
import { shiftsOnto } from "./tile.js";

/** @import { Body } from "./pieces.js" */
/** @import { Point } from "./types.js" */

/**
 * `unit` is the patch without its repeats. `density` is the share of the plane that gets covered.
 * @typedef {{unit: Body[], steps: Point[], density: number}} RepeatPlan
 */

export const EPSILON = 1e-6;

/** @type {(steps: Point[], shift: Point) => Point} */
export const latticeOffset = ([u, v], [i, j]) => plus(times(u, i), times(v, j));

/** @type {(body: Body, slide: Point) => Body} */
export const translated = (body, slide) => body.moved(pose(...slide));

/** @type {(patch: Body[], steps: Point[]) => RepeatPlan} Of shapes that repeat, the first is kept. */
export function planOf(patch, steps) {
  const [u, v] = steps;
  const det = cross(u, v);
  /** @type {Body[]} */
  const unit = [];
  for (const body of patch) {
    const repeat = unit.some((kept) => {
      if (kept.form !== body.form) return false;
      const gap = minus(body.centre, kept.centre);
      const [i, j] = [cross(gap, v) / det, cross(u, gap) / det];
      const whole = Math.abs(i - Math.round(i)) + Math.abs(j - Math.round(j)) < 1e-5;
      return whole && translated(kept, gap).matches(body);
    });
    if (!repeat) unit.push(body);
  }
  const density = unit.reduce((sum, body) => sum + body.form.area, 0) / Math.abs(det);
  return { unit, steps, density };
}

/**
 * Whether there is neither a gap nor an overlap. Where every side has another running back along
 * it, all points are covered equally often; and at a density of 1, that is once.
 * @type {(plan: RepeatPlan) => boolean}
 */
export function seamless({ unit, steps, density }) {
  if (Math.abs(density - 1) > EPSILON) return false;
  const lines = unit
    .flatMap(({ ring, piece }) => sides(piece.flip ? ring.toReversed() : ring))
    .map((ends) => ({ ends, way: minus(ends[1], ends[0]) }));
  return lines.every(({ ends, way }) => {
    const opposite = lines.filter(
      ({ way: back }) =>
        Math.abs(cross(way, back)) < EPSILON && way[0] * back[0] + way[1] * back[1] < 0,
    );
    return [0.01, 0.5, 0.99].every((t) => {
      const at = between(...ends, t);
      return opposite.some((line) =>
        shiftsOnto(bounds(line.ends, EPSILON), bounds([at]), steps).some(
          (shift) => distanceTo(minus(at, latticeOffset(steps, shift)), line.ends) < EPSILON,
        ),
      );
    });
  });
}

/** @type {(plan: RepeatPlan, angles: number[]) => boolean} Whether all its corners have these angles. */
export function allCornersAre({ unit, steps }, angles) {
  /** @type {(at: Point) => Point[][]} */
  const ringsAt = (at) =>
    unit.flatMap((body) =>
      shiftsOnto(bounds(body.ring, 0.01), bounds([at]), steps).map(
        (shift) => translated(body, latticeOffset(steps, shift)).ring,
      ),
    );
  return unit.every((body) =>
    body.ring.every((at) => sameCorner(wedgesAt(ringsAt(at), at), angles)),
  );
}

/** @type {(wedges: {angle: number}[], angles: number[]) => boolean} From any start, either way. */
export function sameCorner(wedges, angles) {
  const found = wedges.map(({ angle }) => Math.round(angle));
  return (
    found.length === angles.length &&
    [found, found.toReversed()].some((way) =>
      way.some((_, start) => angles.every((angle, k) => angle === way[(start + k) % way.length])),
    )
  );
}
