/**
 * Repeating a patch over a surface. The patch says how: two slides are sought under which its
 * copies fit exactly. Copies may share shapes, as the flowers of a real pattern do.
 */

import {
  between,
  bounds,
  contains,
  cross,
  distance,
  middle,
  minus,
  sides,
  straddles,
} from "./geometry.js";
import {
  allCornersAre,
  EPSILON,
  latticeOffset,
  planOf,
  sameCorner,
  seamless,
  translated,
} from "./lattice.js";
import { outerEdges, pointKey, rotationAbout, SpatialIndex } from "./pieces.js";
import { anglesOf, ownPlan, uniformPlan, wholeCorners } from "./symmetry.js";
import { shiftsOnto } from "./tile.js";

/** @import { RepeatPlan } from "./lattice.js" */
/** @import { Body } from "./pieces.js" */
/** @import { TileGeometry } from "./tile.js" */
/** @import { Point } from "./types.js" */

/**
 * A challenge's `corner` lists the angles that every corner must have. `figure` is one's own tile.
 * @typedef {{corner?: number[] | null, figure?: TileGeometry}} RepeatGoal
 */

export const LARGEST_PATCH = 80;
const MOST_SLIDES = 40;
/** No patch of one of these can cover, and the gaps that it leaves are worth seeing. */
const NEVER_COVER = ["pentagon", "octagon", "dodecagon"];

/** @type {(patch: Body[]) => Body[]} As much of its middle as can be searched at once. */
export function centralBodies(patch) {
  const centre = middle(patch.map((body) => body.centre));
  if (patch.length <= LARGEST_PATCH) return patch;
  return patch
    .toSorted((one, other) => distance(one.centre, centre) - distance(other.centre, centre))
    .slice(0, LARGEST_PATCH);
}

/** @type {(patch: Body[], aim?: RepeatGoal) => RepeatPlan | string} Or else the message key for why there is none. */
export function planRepeat(patch, { corner, figure } = {}) {
  if (patch.some((body, k) => patch.slice(0, k).some((other) => other.overlaps(body)))) {
    return "tangledPatch";
  }
  const whole = wholeCorners(patch);
  if (corner && whole.some(({ wedges }) => !sameCorner(wedges, corner))) return "wrongPatch";
  const uniform = whole[0] && uniformPlan(patch, whole[0]);
  if (corner && whole[0] && !uniform) return "strayPatch";
  const angles = uniform ? anglesOf(whole[0]) : corner;
  /** @type {(plan: RepeatPlan) => boolean} */
  const isValid = (plan) => seamless(plan) && (!angles || allCornersAre(plan, angles));
  const { shape } = patch[0].piece;
  const alike = patch.every(({ piece }) => piece.shape === shape);
  if (alike && !corner && NEVER_COVER.includes(shape)) {
    return tightest(patch, true, apart) ?? spacedOut(patch);
  }
  // The child's own colours and slides come first, and then whatever else the patch decides.
  return (
    tightest(patch, true, isValid) ??
    uniform ??
    (alike && shape === "own" && figure ? ownPlan(patch, figure) : undefined) ??
    tightest(patch, false, isValid) ??
    withHalfTurn(patch, isValid) ??
    (corner ? "smallPatch" : "gappyPatch")
  );
}

/**
 * The copies that the surface still needs, nearest first. Or else the message key for why there are none.
 * @type {(plan: RepeatPlan, taken: SpatialIndex, surface: Point[], most: number) => Body[] | string}
 */
export function fillSurface({ unit, steps, density }, taken, surface, most) {
  const box = bounds(surface);
  const each = unit.reduce((sum, body) => sum + body.form.area, 0) / unit.length;
  if ((box.w * box.h * density) / each > 4 * most + 100) return "tooMany";
  const copies = unit
    .flatMap((body) =>
      shiftsOnto(bounds(body.ring), box, steps).map((shift) =>
        translated(body, latticeOffset(steps, shift)),
      ),
    )
    .filter((copy) => touches(copy, surface))
    .filter((copy) => !taken.near(copy.centre, 0).some((body) => body.matches(copy)));
  if (copies.some((copy) => taken.overlapping(copy))) return "inTheWay";
  if (!copies.length) return "noRoom";
  if (copies.length > most) return "tooMany";
  /** @type {(body: Body) => number} */
  const away = (body) => distance(body.centre, unit[0].centre);
  return copies.sort((one, other) => away(one) - away(other));
}

/** @type {(body: Body, surface: Point[]) => boolean} Whether it covers any of the surface. */
export function touches(body, surface) {
  const inner = body.ring.map((point) => between(point, body.centre, 1e-8));
  if (inner.some((point) => contains(surface, point))) return true;
  if (surface.some((point) => contains(inner, point))) return true;
  const edges = sides(inner);
  return sides(surface).some(
    ([p, q]) =>
      distance(p, body.centre) < body.form.radius + distance(p, q) &&
      edges.some(([r, s]) => straddles(p, q, r, s) && straddles(r, s, p, q)),
  );
}

/**
 * A triangle needs a half turn before it can slide.
 * @type {(patch: Body[], isValid: (plan: RepeatPlan) => boolean) => RepeatPlan | undefined}
 */
function withHalfTurn(patch, isValid) {
  const neighbours = new SpatialIndex(patch);
  for (const { from, to } of outerEdges(patch).slice(0, patch.length > 6 ? 0 : 12)) {
    const turned = patch.map((body) => body.moved(rotationAbout(between(from, to, 0.5), 180)));
    if (turned.some((body) => neighbours.overlapping(body))) continue;
    const plan = tightest([...patch, ...turned], true, isValid);
    if (plan) return plan;
  }
  return undefined;
}

/** @type {(patch: Body[], keepColours: boolean, isValid: (plan: RepeatPlan) => boolean) => RepeatPlan | undefined} */
function tightest(patch, keepColours, isValid) {
  const neighbours = new SpatialIndex(patch);
  /** @type {Map<string, boolean>} */
  const known = new Map();
  /** @type {(slide: Point) => boolean} Each shape lands on its twin, or on nothing. */
  const fits = (slide) => {
    const key = pointKey(slide);
    const answer =
      known.get(key) ??
      patch.every((body) => {
        const copy = translated(body, slide);
        const under = neighbours.overlapping(copy);
        const sameColour = under?.piece.colour === copy.piece.colour;
        return !under || (under.matches(copy) && (sameColour || !keepColours));
      });
    known.set(key, answer);
    return answer;
  };
  /** @type {Point[]} */
  const slides = [];
  for (const slide of candidates(patch)) {
    if (fits(slide) && slides.push(slide) === MOST_SLIDES) break;
  }
  const extent = bounds(patch.flatMap((body) => body.ring));
  /** @type {RepeatPlan | undefined} */
  let best;
  for (const [index, second] of slides.entries()) {
    for (const first of slides.slice(0, index)) {
      if (Math.abs(cross(first, second)) < 0.1) continue;
      const plan = planOf(patch, [first, second]);
      const { steps, density } = plan;
      if (density > 1 + EPSILON || density < (best?.density ?? 0) + EPSILON || !isValid(plan))
        continue;
      const shifts = shiftsOnto(extent, extent, steps);
      if (shifts.every((shift) => fits(latticeOffset(steps, shift)))) best = plan;
      if (best && best.density > 1 - EPSILON) return best;
    }
  }
  return best;
}

/** @type {(plan: RepeatPlan) => boolean} Whether no corner, however slightly, pokes into another shape. */
function apart({ unit, steps }) {
  return unit.every((body) =>
    body.ring.every((corner) => {
      const tip = between(corner, body.centre, EPSILON);
      return unit.every((other) =>
        shiftsOnto(bounds(other.ring), bounds([tip]), steps).every(
          (shift) =>
            (other === body && !shift[0] && !shift[1]) ||
            !other.contains(minus(tip, latticeOffset(steps, shift))),
        ),
      );
    }),
  );
}

/** @type {(patch: Body[]) => Point[]} Slides that take a corner to a corner, shortest first. */
function candidates(patch) {
  /** @type {(points: Point[]) => Point[]} */
  const distinct = (points) => [...new Map(points.map((p) => [pointKey(p), p])).values()];
  const corners = distinct(patch.flatMap((body) => body.edges.map((edge) => edge.from)));
  const slides = corners.flatMap((p) => corners.map((q) => minus(q, p)));
  return distinct(slides.filter(([x, y]) => x > 1e-6 || (x > -1e-6 && y > 1e-6))).sort(
    (one, other) => Math.hypot(...one) - Math.hypot(...other),
  );
}

/** @type {(patch: Body[]) => RepeatPlan} Rows and columns, for a patch that fits no better way. */
function spacedOut(patch) {
  const { w, h } = bounds(patch.flatMap((body) => body.ring));
  const density = patch.reduce((sum, body) => sum + body.form.area, 0) / (w * h);
  /** @type {Point[]} */
  const steps = [
    [w, 0],
    [0, h],
  ];
  return { unit: patch, steps, density };
}
