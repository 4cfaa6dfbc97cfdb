/** Draws a fine pattern fast: one block of it is drawn, and then stamped like a single tile. */

import { drawCopies, offscreenContext, outlineWidth } from "./draw.js";
import { apply, bounds, times } from "./geometry.js";
import { shiftsOnto } from "./tile.js";

/** @import { Sprite } from "./draw.js" */
/** @import { TileGeometry } from "./tile.js" */
/** @import { Box, Cell, Design } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

const TILES_IN_A_BLOCK = 24;

/** @type {(viewport: Viewport, figure: TileGeometry, sprite: Sprite, design: Design, box: Box) => void} */
export function drawPatternInBlocks(viewport, figure, sprite, design, box) {
  const { tiling, aspects } = figure;
  const period = design.colouring === "stripes" ? design.colours.length : tiling.shades.length;
  const across = period * Math.ceil(Math.sqrt(TILES_IN_A_BLOCK / aspects.length) / period);
  const [scale, unpainted] = [viewport.scale * viewport.pixelRatio, { ...design, painted: {} }];
  const stamps = Array.from({ length: across * across * aspects.length }, (_, index) => {
    /** @type {Cell} */
    const cell = [
      index % across,
      Math.floor(index / across) % across,
      Math.floor(index / across ** 2),
    ];
    const matrix = figure.place(cell);
    const { image, x, y } = sprite.stamp(
      matrix,
      figure.colour(unpainted, cell),
      scale,
      outlineWidth(viewport),
    );
    return { image, x: Math.round(x + matrix[4] * scale), y: Math.round(y + matrix[5] * scale) };
  });
  const extent = bounds(
    stamps.flatMap(({ image, x, y }) => [
      [x, y],
      [x + image.width, y + image.height],
    ]),
  );
  const block = offscreenContext(extent.w, extent.h);
  for (const { image, x, y } of stamps) block.drawImage(image, x - extent.x, y - extent.y);

  const [x, y, w, h] = [extent.x, extent.y, extent.w, extent.h].map((pixels) => pixels / scale);
  const steps = figure.steps.map((step) => times(step, across));
  const [[ux, uy], [vx, vy]] = steps;
  viewport.context.resetTransform();
  for (const [i, j] of shiftsOnto({ x, y, w, h }, box, steps)) {
    const [left, top] = apply(viewport.view, [x + i * ux + j * vx, y + i * uy + j * vy]);
    viewport.context.drawImage(
      block.canvas,
      Math.round(left * viewport.pixelRatio),
      Math.round(top * viewport.pixelRatio),
    );
  }
  const painted = Object.entries(design.painted).flatMap(([key, colour]) => {
    const cell = /** @type {Cell} */ (key.split(",").map(Number));
    return cell[2] < aspects.length ? [{ sprite, matrix: figure.place(cell), colour }] : [];
  });
  drawCopies(viewport, painted, true);
}
