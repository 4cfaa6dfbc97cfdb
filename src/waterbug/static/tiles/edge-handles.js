/** The handles on a tile, and the tile that comes of moving one. Nothing here touches the page. */

import {
  apply,
  between,
  distance,
  distanceTo,
  invert,
  lowest,
  minus,
  rounded,
} from "./geometry.js";
import { chainOf } from "./tile.js";

/** @import { TileGeometry } from "./tile.js" */
/** @import { EdgeNode, Point, Tile } from "./types.js" */

/**
 * A `node` is on an edge already, an `insert` becomes one when it is pulled, and a `corner` stretches
 * the plain shape. A `mirrored` one is in the half of a symmetric edge that is not stored.
 * @typedef {object} Handle
 * @property {"node" | "insert" | "corner"} kind
 * @property {Point} at
 * @property {number} side
 * @property {number} index
 * @property {boolean} mirrored
 */

const MIRROR_PULL = 0.04;

/** @type {(figure: TileGeometry) => Handle[]} */
export function handlesOf(figure) {
  const { tiling, tile } = figure;
  return tiling.sides.flatMap(({ edge }, side) => {
    /** @type {Handle[]} */
    const found = [];
    if (cornerGradients(figure, side).some((pull) => distance(pull, [0, 0]) > 1e-6)) {
      found.push({ kind: "corner", at: figure.corners[side], side, index: 0, mirrored: false });
    }
    const [kind, matrix] = [tiling.kinds[edge], figure.matrices[side]];
    if (kind === "I") return found;
    const inner = chainOf(kind, tile.edges[edge]).slice(1, -1);
    for (const [place, [x, y]] of inner.entries()) {
      const mirrored = place >= tile.edges[edge].length;
      const index = mirrored ? inner.length - 1 - place : place;
      found.push({ kind: "node", at: apply(matrix, [x, y]), side, index, mirrored });
    }
    for (const [number, span] of figure.spans[edge].entries()) {
      // The middle of an S edge is its pivot, which cannot move.
      const pivots = kind === "S" && number * 2 === inner.length;
      for (const t of pivots ? [0.25, 0.75] : [0.5]) {
        found.push(insertHandle(figure, side, number, t, apply(matrix, along(span, t))));
      }
    }
    return found;
  });
}

/**
 * An insert handle under a point that is within `reach` of the outline, or "mirror" if that side cannot bend.
 * @type {(figure: TileGeometry, at: Point, reach: number) => Handle | "mirror" | null}
 */
export function insertHandleAt(figure, at, reach) {
  const side = lowest(figure.paths.keys(), (index) => distanceTo(at, figure.paths[index]), reach);
  if (side === undefined) return null;
  const { edge } = figure.tiling.sides[side];
  if (figure.tiling.kinds[edge] === "I") return "mirror";
  const [spans, local] = [figure.spans[edge], apply(invert(figure.matrices[side]), at)];
  const number = lowest(spans.keys(), (index) => distanceTo(local, spans[index])) ?? 0;
  const [before, after] = [0, 1].map((end) => distance(local, along(spans[number], end)));
  return insertHandle(figure, side, number, before / (before + after), at);
}

/**
 * The tile with a handle moved. It may have a fault, which is for the caller to check.
 * @type {(figure: TileGeometry, handle: Handle, to: Point, smooth: boolean) => Tile}
 */
export function moved(figure, handle, to, smooth) {
  if (handle.kind === "corner") return stretched(figure, handle.side, to);
  const { edge } = figure.tiling.sides[handle.side];
  const [kind, nodes] = [figure.tiling.kinds[edge], figure.tile.edges[edge]];
  let [x, y] = apply(invert(figure.matrices[handle.side]), to);
  if (handle.mirrored) [x, y] = [1 - x, kind === "S" ? -y : y];
  const replaced = handle.kind === "node" ? 1 : 0;
  const innermost = handle.index + replaced === nodes.length;
  if (kind === "U" && innermost && x > 0.5 - MIRROR_PULL) x = 0.5;
  /** @type {EdgeNode} */
  const node = [rounded(x, 4), rounded(y, 4), replaced ? nodes[handle.index][2] : smooth];
  return withNodes(figure, handle, nodes.toSpliced(handle.index, replaced, node));
}

/** @type {(figure: TileGeometry, handle: Handle) => EdgeNode[]} The stored nodes of a handle's edge. */
export const nodesOf = (figure, handle) => figure.tile.edges[figure.tiling.sides[handle.side].edge];

/** @type {(figure: TileGeometry, handle: Handle, nodes: EdgeNode[]) => Tile} */
export const withNodes = ({ tile, tiling }, handle, nodes) => ({
  ...tile,
  edges: tile.edges.with(tiling.sides[handle.side].edge, nodes),
});

/** @type {(figure: TileGeometry, side: number, span: number, t: number, at: Point) => Handle} */
function insertHandle(figure, side, span, t, at) {
  const { edge } = figure.tiling.sides[side];
  const count = figure.spans[edge].length;
  const mirrored = figure.tiling.kinds[edge] !== "J" && span + t > count / 2;
  return { kind: "insert", at, side, index: mirrored ? count - 1 - span : span, mirrored };
}

/** @type {(path: Point[], t: number) => Point} */
function along(path, t) {
  const place = t * (path.length - 1);
  const index = Math.min(Math.floor(place), path.length - 2);
  return between(path[index], path[index + 1], place - index);
}

/** @type {(figure: TileGeometry, corner: number) => Point[]} How each parameter moves a corner. */
function cornerGradients({ tiling, tile }, corner) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((tile.angle * Math.PI) / 180));
  return tile.params.map((_, index) => {
    const [x, y] = [tiling.corners[2 * corner][index], tiling.corners[2 * corner + 1][index]];
    return [x * cos - y * sin, x * sin + y * cos];
  });
}

/**
 * The least change of parameters that brings a corner nearest to a point: damped least squares,
 * since a corner may be free to move along one line only.
 * @type {(figure: TileGeometry, corner: number, to: Point) => Tile}
 */
function stretched(figure, corner, to) {
  const columns = cornerGradients(figure, corner);
  let [xx, xy, yy] = [1e-6, 0, 1e-6];
  for (const [x, y] of columns) [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
  const [wx, wy] = apply(invert([xx, xy, xy, yy, 0, 0]), minus(to, figure.corners[corner]));
  const params = columns.map(([x, y], k) => rounded(figure.tile.params[k] + x * wx + y * wy, 6));
  return { ...figure.tile, params };
}
