/**
 * The tilings that a small patch decides, though sliding it cannot make them: the uniform one that
 * grows from a whole corner of regular polygons, and the pattern that one's own tile was made for.
 * Each plan holds the whole patch, so it is seamless only if the patch is a part of that tiling.
 */

import { wedgesAt } from "./corners.js";
import { apply, between, compose, cross, DEGREE, invert, lowest, plus, pose } from "./geometry.js";
import { allCornersAre, planOf, seamless } from "./lattice.js";
import { pointKey, rotationAbout } from "./pieces.js";

/** @import { Wedge } from "./corners.js" */
/** @import { RepeatPlan } from "./lattice.js" */
/** @import { Body } from "./pieces.js" */
/** @import { TileGeometry } from "./tile.js" */
/** @import { Matrix, Point } from "./types.js" */

/** @typedef {{at: Point, wedges: Wedge[]}} Corner */

/** Enough to reach the slides of 4.6.12, which are the farthest: ten mirrors away. */
const MOST_MOTIONS = 300;
const IRREGULAR = ["diamond", "trapezoid", "own"];

/** @type {(patch: Body[]) => Corner[]} Where regular polygons fill all 360°. */
export function wholeCorners(patch) {
  if (patch.some(({ piece }) => IRREGULAR.includes(piece.shape))) return [];
  const rings = patch.map((body) => body.ring);
  return [...new Map(rings.flat().map((at) => [pointKey(at), at])).values()]
    .map((at) => ({ at, wedges: wedgesAt(rings, at) }))
    .filter(({ wedges }) => Math.round(wedges.reduce((sum, { angle }) => sum + angle, 0)) === 360);
}

/** @type {(patch: Body[], corner: Corner) => RepeatPlan | undefined} With every corner like this one. */
export function uniformPlan(patch, corner) {
  const fan = corner.wedges.map(({ ring }) => patch[ring]);
  for (const moves of generatorSets(corner, fan)) {
    const plan = planOfGroup(patch, fan, generated(moves));
    if (plan && seamless(plan) && allCornersAre(plan, anglesOf(corner))) return plan;
  }
  return undefined;
}

/** @type {(corner: Corner) => number[]} */
export const anglesOf = ({ wedges }) => wedges.map(({ angle }) => Math.round(angle));

/** @type {(patch: Body[], figure: TileGeometry) => RepeatPlan | undefined} */
export function ownPlan(patch, { aspects, steps }) {
  const [first] = patch;
  const onto = compose(invert(aspects[0]), first.matrix);
  const copies = aspects.map((aspect) =>
    first.moved(compose(compose(invert(first.matrix), aspect), onto)),
  );
  const [a, b, c, d] = onto;
  const plan = planOf(
    [...patch, ...copies],
    steps.map((step) => apply([a, b, c, d, 0, 0], step)),
  );
  return seamless(plan) ? plan : undefined;
}

/**
 * The motions that may take a corner to its neighbours. Eight uniform tilings have a mirror across
 * every side; 3.3.3.4.4 has half turns between its triangles; and the two snub tilings have one
 * such half turn, and turns about their other shapes.
 * @type {(corner: Corner, fan: Body[]) => Matrix[][]}
 */
function generatorSets({ at, wedges }, fan) {
  const spokes = wedges.map(({ start, angle }, k) => {
    const end = plus(at, [Math.cos(start * DEGREE), Math.sin(start * DEGREE)]);
    const halfway = between(at, end, 0.5);
    const betweenTriangles = angle + (wedges.at(k - 1)?.angle ?? 0) < 121;
    const mirror = rotationAbout(halfway, 2 * start, true);
    return { mirror, halfTurn: betweenTriangles ? rotationAbout(halfway, 180) : null };
  });
  const turns = fan
    .filter(({ ring }) => ring.length > 3)
    .map(({ centre, ring }) => rotationAbout(centre, 360 / ring.length));
  return [
    spokes.map(({ mirror }) => mirror),
    spokes.map(({ mirror, halfTurn }) => halfTurn ?? mirror),
    ...spokes.flatMap(({ halfTurn }) => (halfTurn ? [[...turns, halfTurn]] : [])),
  ];
}

/** @type {(moves: Matrix[]) => Matrix[]} What they make in combination, the simplest first. */
function generated(moves) {
  /** @type {(motion: Matrix) => string} */
  const keyOf = (motion) => `${facing(motion)} ${pointKey(shiftOf(motion))}`;
  const found = new Map([[keyOf(pose(0, 0)), pose(0, 0)]]);
  for (const motion of found.values()) {
    if (found.size >= MOST_MOTIONS) break;
    for (const next of moves.map((move) => compose(move, motion))) {
      if (!found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

/** @type {(patch: Body[], fan: Body[], motions: Matrix[]) => RepeatPlan | undefined} */
function planOfGroup(patch, fan, motions) {
  /** @type {(slide: Point) => number} */
  const length = (slide) => Math.hypot(...slide);
  const [still, ...others] = motions;
  const slides = others.filter((motion) => facing(motion) === facing(still)).map(shiftOf);
  const first = lowest(slides, length);
  const across = slides.filter((slide) => first && Math.abs(cross(first, slide)) > 0.1);
  const second = lowest(across, length);
  if (!first || !second) return undefined;
  // Motions that face the same way differ only by a slide, so one of each is enough.
  const ways = new Map(motions.toReversed().map((motion) => [facing(motion), motion]));
  const copies = [...ways.values()].flatMap((motion) => fan.map((body) => body.moved(motion)));
  return planOf([...patch, ...copies], [first, second]);
}

/** @type {(motion: Matrix) => string} */
const facing = ([a, b, c, d]) => `${pointKey([a, b])} ${pointKey([c, d])}`;

/** @type {(motion: Matrix) => Point} */
const shiftOf = (motion) => [motion[4], motion[5]];
