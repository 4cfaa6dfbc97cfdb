/** Plane geometry. The server's `geometry.py` does the same sums in the same order. */

/** @import { Box, Matrix, Point } from "./types.js" */

const TOUCHING = 1e-6;
export const DEGREE = Math.PI / 180;

/** @type {(value: number, period: number) => number} A remainder that is never negative. */
export const mod = (value, period) => ((value % period) + period) % period;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(value: number, digits: number) => number} */
export const rounded = (value, digits) => Math.round(value * 10 ** digits) / 10 ** digits + 0;

/** @type {(p: Point, q: Point) => Point} */
export const plus = (p, q) => [p[0] + q[0], p[1] + q[1]];

/** @type {(p: Point, q: Point) => Point} */
export const minus = (p, q) => [p[0] - q[0], p[1] - q[1]];

/** @type {(p: Point, factor: number) => Point} */
export const times = (p, factor) => [p[0] * factor, p[1] * factor];

/** @type {(p: Point, q: Point) => number} */
export const cross = (p, q) => p[0] * q[1] - p[1] * q[0];

/** @type {(p: Point, q: Point, t: number) => Point} */
export const between = (p, q, t) => [p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t];

/** @type {(p: Point, q: Point) => number} Degrees clockwise from east. */
export const heading = (p, q) => mod(Math.atan2(q[1] - p[1], q[0] - p[0]) / DEGREE, 360);

/** @type {(p: Point, q: Point) => number} */
export function distance(p, q) {
  const dx = q[0] - p[0];
  const dy = q[1] - p[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** @type {(m: Matrix, p: Point) => Point} */
export const apply = (m, p) => [m[0] * p[0] + m[2] * p[1] + m[4], m[1] * p[0] + m[3] * p[1] + m[5]];

/** @type {(m: Matrix) => boolean} */
export const flips = (m) => m[0] * m[3] < m[1] * m[2];

/**
 * Flip left to right, turn clockwise by `angle` degrees, then move to (x, y).
 * @type {(x: number, y: number, angle?: number, flip?: boolean) => Matrix}
 */
export function pose(x, y, angle = 0, flip = false) {
  const [cos, sin, side] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE), flip ? -1 : 1];
  return [side * cos, side * sin, -sin, cos, x, y];
}

/** @type {(first: Matrix, after: Matrix) => Matrix} */
export function compose(first, after) {
  const [a, b, c, d] = after;
  return [
    a * first[0] + c * first[1],
    b * first[0] + d * first[1],
    a * first[2] + c * first[3],
    b * first[2] + d * first[3],
    ...apply(after, [first[4], first[5]]),
  ];
}

/** @type {(m: Matrix) => Matrix} */
export function invert([a, b, c, d, e, f]) {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

/** @type {(ring: Point[]) => [Point, Point][]} */
export const sides = (ring) => ring.map((p, index) => [p, ring[(index + 1) % ring.length]]);

/** @type {(ring: Point[]) => number} Positive if the ring runs clockwise on a screen. */
export const area = (ring) => sides(ring).reduce((sum, [p, q]) => sum + cross(p, q), 0) / 2;

/** @type {(points: Point[]) => Point} */
export const middle = (points) => times(points.reduce(plus), 1 / points.length);

/** @type {(points: Point[], margin?: number) => Box} */
export function bounds(points, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** @type {(point: Point, p: Point, q: Point) => Point} The closest point of the segment pq. */
export function nearest(point, p, q) {
  const dx = q[0] - p[0];
  const dy = q[1] - p[1];
  const square = dx * dx + dy * dy;
  const t = square ? ((point[0] - p[0]) * dx + (point[1] - p[1]) * dy) / square : 0;
  return between(p, q, clamp(t, 0, 1));
}

/** @type {(point: Point, path: Point[]) => number} The distance to an open chain of lines. */
export const distanceTo = (point, path) =>
  path.reduce(
    (least, q, index) => Math.min(least, distance(point, nearest(point, path[index - 1] ?? q, q))),
    Infinity,
  );

/** @type {(ring: Point[], point: Point) => boolean} */
export function contains(ring, point) {
  const [x, y] = point;
  let inside = false;
  let p = ring[ring.length - 1];
  for (const q of ring) {
    if (p[1] > y !== q[1] > y && x < p[0] + ((q[0] - p[0]) * (y - p[1])) / (q[1] - p[1])) {
      inside = !inside;
    }
    p = q;
  }
  return inside;
}

/**
 * A place where two sides that are not neighbours cross or touch, with their numbers.
 * @param {Point[]} ring
 * @returns {{at: Point, first: number, second: number} | null}
 */
export function crossing(ring) {
  const segments = sides(ring);
  const boxes = segments
    .map(([p, q], index) => ({
      left: Math.min(p[0], q[0]),
      right: Math.max(p[0], q[0]),
      top: Math.min(p[1], q[1]),
      bottom: Math.max(p[1], q[1]),
      index,
    }))
    .sort((one, other) => one.left - other.left);
  for (const [place, one] of boxes.entries()) {
    for (let later = place + 1; later < boxes.length; later++) {
      const other = boxes[later];
      if (other.left > one.right + TOUCHING) break;
      if (other.top > one.bottom + TOUCHING || other.bottom < one.top - TOUCHING) continue;
      const first = Math.min(one.index, other.index);
      const second = Math.max(one.index, other.index);
      if (second - first === 1 || second - first === ring.length - 1) continue;
      const at = meeting(...segments[first], ...segments[second]);
      if (at) return { at, first, second };
    }
  }
  return null;
}

/** @type {(p: Point, q: Point, r: Point, s: Point) => Point | undefined} */
function meeting(p, q, r, s) {
  if (straddles(p, q, r, s) && straddles(r, s, p, q)) {
    return between(p, q, cross(minus(r, p), minus(s, r)) / cross(minus(q, p), minus(s, r)));
  }
  const ends = [
    [p, r, s],
    [q, r, s],
    [r, p, q],
    [s, p, q],
  ];
  return ends.find(([end, a, b]) => distance(end, nearest(end, a, b)) < TOUCHING)?.[0];
}

/** @type {(p: Point, q: Point, r: Point, s: Point) => boolean} Is the line pq between r and s? */
export function straddles(p, q, r, s) {
  const dx = q[0] - p[0];
  const dy = q[1] - p[1];
  const first = dx * (r[1] - p[1]) - dy * (r[0] - p[0]);
  const second = dx * (s[1] - p[1]) - dy * (s[0] - p[0]);
  return Math.min(first, second) < -1e-12 && Math.max(first, second) > 1e-12;
}

/** @type {(path: Point[], tolerance: number) => Point[]} By Ramer, Douglas and Peucker. */
export function simplified(path, tolerance) {
  if (path.length < 3) return path;
  const ends = [path[0], path[path.length - 1]];
  const strays = path.map((point) => distanceTo(point, ends));
  const worst = strays.indexOf(Math.max(...strays));
  if (strays[worst] <= tolerance) return ends;
  const before = simplified(path.slice(0, worst + 1), tolerance);
  return [...before.slice(0, -1), ...simplified(path.slice(worst), tolerance)];
}

/**
 * The item with the lowest score, among those that score under `limit`.
 * @type {<T>(items: Iterable<T>, score: (item: T) => number, limit?: number) => T | undefined}
 */
export function lowest(items, score, limit = Infinity) {
  let best;
  let least = limit;
  for (const item of items) {
    const value = score(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}
