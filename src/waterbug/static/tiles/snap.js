/** Where shapes settle when they are let go near others. */

import {
  apply,
  between,
  compose,
  distance,
  heading,
  lowest,
  middle,
  minus,
  mod,
  pose,
  sides,
} from "./geometry.js";
import { outerEdges, rotationAbout } from "./pieces.js";

/** @import { Body, SpatialIndex, Edge } from "./pieces.js" */
/** @import { Matrix, Point } from "./types.js" */

/** @typedef {{motion: Matrix, cost: number}} SnapCandidate */

const CORNER_REACH = 0.28;
const MOST_TRIED = 24;
/** A big patch snaps by a sample of its rim, which keeps a drag smooth. */
const MOST_EDGES = 96;

/**
 * Snap side to side, or else corner to corner, or else to the surface's corners and edges.
 * A `fresh` shape, straight from the shape tray, may turn or flip as much as it needs to.
 * @param {Body[]} moving
 * @param {SpatialIndex} neighbours The shapes that are staying still.
 * @param {Point[]} surface
 * @param {boolean} fresh
 * @returns {(shift: Point) => Body[]} The moving shapes, shifted and then snapped.
 */
export function snapper(moving, neighbours, surface, fresh) {
  const centre = middle(moving.map((body) => body.centre));
  const all = outerEdges(moving);
  const edges = all.filter((_, index) => index % Math.ceil(all.length / MOST_EDGES) === 0);
  const alone = moving.length === 1;
  const reach = alone ? Math.max(0.45, moving[0].form.radius * (fresh ? 0.8 : 0.45)) : 0.5;
  const mostTurn = fresh ? 180 : alone ? 61 : 8;
  const tested = moving.filter((_, index) => index % Math.ceil(moving.length / 30) === 0);
  // Only one's own tile is changed by a flip.
  const mirrors = fresh && moving[0].piece.shape === "own" ? [false, true] : [false];

  /** @type {(start: Matrix, edge: Edge) => SnapCandidate[]} */
  function sideFits(start, edge) {
    const flipped = start[0] < 0;
    const [p, q, mean] = [edge.from, edge.to, edge.mean].map((at) => apply(start, at));
    const [from, to] = flipped ? [q, p] : [p, q];
    const nearHalf = apply(start, edge.halves[flipped ? 1 : 0]);
    const here = apply(start, centre);
    const near = alone
      ? neighbours.near(here, moving[0].form.radius + reach)
      : neighbours.near(mean, reach);
    return near.flatMap((body) =>
      body.edges.flatMap((other) => {
        if (Math.abs(distance(from, to) - distance(other.from, other.to)) > 1e-6) return [];
        const turn = mod(heading(other.to, other.from) - heading(from, to) + 180, 360) - 180;
        if (Math.abs(turn) > mostTurn) return [];
        const fit = compose(rotationAbout(from, turn), pose(...minus(other.to, from)));
        const travel = distance(apply(fit, here), here);
        if (travel > reach || distance(apply(fit, mean), other.mean) > 1e-6) return [];
        if (distance(apply(fit, nearHalf), other.halves[1]) > 1e-6) return [];
        const cost = travel + Math.abs(turn) / (fresh ? 900 : 300) + (flipped ? 0.02 : 0);
        return [{ motion: compose(start, fit), cost }];
      }),
    );
  }

  /** @type {(shift: Point) => SnapCandidate[]} */
  function cornerFits([dx, dy]) {
    return edges.flatMap(({ from }) => {
      /** @type {Point} */
      const at = [from[0] + dx, from[1] + dy];
      const corners = neighbours
        .near(at, CORNER_REACH)
        .flatMap((body) => body.edges.map((e) => e.from));
      const target = lowest(
        surface.length > 12 ? corners : [...corners, ...surface],
        (corner) => distance(corner, at),
        CORNER_REACH,
      );
      return target ? [{ motion: pose(...minus(target, from)), cost: distance(target, at) }] : [];
    });
  }

  /** @type {(shift: Point) => Matrix} Flush with the upright and level edges of the surface. */
  function flush(shift) {
    const [x, y] = [0, 1].map((axis) => {
      const lines = sides(surface).filter(([p, q]) => p[axis] === q[axis] && distance(p, q) > 1);
      const offsets = lines.flatMap(([p]) => edges.map(({ from }) => p[axis] - from[axis]));
      return lowest(offsets, (to) => Math.abs(to - shift[axis]), CORNER_REACH) ?? shift[axis];
    });
    return pose(x, y);
  }

  /** @type {(fit: SnapCandidate) => boolean} */
  const clear = ({ motion }) => !tested.some((body) => neighbours.overlapping(body.moved(motion)));

  return (shift) => {
    const starts = mirrors.map((flip) => compose(rotationAbout(centre, 0, flip), pose(...shift)));
    const sideways = best(starts.flatMap((start) => edges.flatMap((e) => sideFits(start, e))));
    const cornerwise = best(cornerFits(shift));
    // A shape that fits nowhere still snaps, so that the fourth pentagon can be seen to overlap.
    const forced = sideways.find(({ cost }) => cost < CORNER_REACH);
    const fit = sideways.find(clear) ?? cornerwise.find(clear) ?? forced;
    const motion = fit?.motion ?? flush(shift);
    return moving.map((body) => body.moved(motion));
  };
}

/** @type {(fits: SnapCandidate[]) => SnapCandidate[]} The cheapest few, without repeats. */
function best(fits) {
  /** @type {(one: Matrix, other?: Matrix) => boolean} */
  const same = (one, other) => !!other && one.every((v, k) => Math.abs(v - other[k]) < 1e-6);
  return fits
    .sort((one, other) => one.cost - other.cost)
    .filter((fit, index) => !same(fit.motion, fits[index - 1]?.motion))
    .slice(0, MOST_TRIED);
}

/**
 * A copy of some shapes, beside them and on top of nothing if that can be managed.
 * @type {(bodies: Body[], neighbours: SpatialIndex, wanted: (copy: Body[]) => boolean) => Body[]}
 */
export function copyBeside(bodies, neighbours, wanted) {
  const edges = outerEdges(bodies).slice(0, MOST_EDGES);
  const centre = middle(bodies.map((body) => body.centre));
  const slides = edges.flatMap((edge) =>
    edges
      .filter((other) => distance(minus(edge.to, edge.from), minus(other.from, other.to)) < 1e-6)
      .map((other) => pose(...minus(edge.to, other.from))),
  );
  const turns = edges.map(({ from, to }) => rotationAbout(between(from, to, 0.5), 180));
  /** @type {(motion: Matrix) => number} Nearest first, and to the right before the left. */
  const cost = (motion) => distance(apply(motion, centre), [centre[0] + 0.1, centre[1] + 0.01]);
  for (const motion of [slides, turns].flatMap((all) => all.sort((a, b) => cost(a) - cost(b)))) {
    if (bodies.some((body) => neighbours.overlapping(body.moved(motion)))) continue;
    const copy = bodies.map((body) => body.moved(motion));
    if (wanted(copy)) return copy;
  }
  return bodies.map((body) => body.moved(pose(0.4, 0.4)));
}
