/** Drawing on a viewport: tiles, the paper under them, and small markers over them. */

import { apply, bounds, DEGREE } from "./geometry.js";

/** @import { TileMark, Matrix, Point } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

/** @typedef {{sprite: Sprite, matrix: Matrix, colour: string}} PlacedSprite */
/** @typedef {{fill?: string | CanvasPattern, stroke?: string, width?: number, dash?: number}} Style */

export const [INK, WHITE, ACCENT, ALARM] = ["#23384a", "#ffffff", "#c9256f", "#d81e1e"];
export const PAPER = "#fffdf6";
const FAST_DRAW_COUNT = 80;
const LARGEST_STAMP_PX = 900;
const MOST_STAMPS = 400;

/** A shape and its drawing, ready to be painted many times. */
export class Sprite {
  /** @type {Map<string, {image: HTMLCanvasElement, x: number, y: number}>} */ #stamps = new Map();

  /**
   * @param {Point[]} ring
   * @param {TileMark[]} marks
   */
  constructor(ring, marks = []) {
    this.ring = ring;
    this.path = pathOf([ring]);
    this.marks = marks.flatMap(layersOf);
  }

  /**
   * `alone` on a canvas, it can keep its drawing inside itself more cheaply than by clipping.
   * @type {(context: CanvasRenderingContext2D, colour: string, line: number, alone?: boolean) => void}
   */
  draw(context, colour, line, alone = false) {
    context.fillStyle = colour;
    context.fill(this.path);
    if (this.marks.length) {
      context.save();
      if (alone) context.globalCompositeOperation = "source-atop";
      else context.clip(this.path);
      for (const { path, colour, width, filled } of this.marks) {
        context.fillStyle = context.strokeStyle = colour;
        context.lineWidth = width;
        if (filled) context.fill(path, "evenodd");
        context.stroke(path);
      }
      context.restore();
    }
    context.strokeStyle = INK;
    context.lineWidth = line;
    context.stroke(this.path);
  }

  /** @type {(matrix: Matrix, colour: string, scale: number, line: number) => {image: HTMLCanvasElement, x: number, y: number}} */
  stamp([a, b, c, d], colour, scale, line) {
    const key = `${colour} ${scale} ${(a * 999) | 0} ${(b * 999) | 0} ${a * d > b * c}`;
    let stamp = this.#stamps.get(key);
    if (stamp) return stamp;
    /** @type {Matrix} */
    const turn = [a * scale, b * scale, c * scale, d * scale, 0, 0];
    const box = bounds(
      this.ring.map((point) => apply(turn, point)),
      line * scale + 1,
    );
    const context = offscreenContext(box.w, box.h);
    context.lineJoin = context.lineCap = "round";
    context.setTransform(turn[0], turn[1], turn[2], turn[3], -box.x, -box.y);
    this.draw(context, colour, line, true);
    stamp = { image: context.canvas, x: box.x, y: box.y };
    if (this.#stamps.size > MOST_STAMPS) this.#stamps.clear();
    this.#stamps.set(key, stamp);
    return stamp;
  }
}

/** @type {(mark: TileMark) => {path: Path2D, colour: string, width: number, filled: boolean}[]} */
function layersOf({ kind, points, colour, width }) {
  /** @type {(path: Point[], paint: string, pen: number) => ReturnType<typeof layersOf>[0]} */
  const layer = (path, paint, pen) => ({
    // The tiny last step makes a lone point show as a dot.
    path: pathOf(
      [[...path, [path[path.length - 1][0] + 1e-4, path[path.length - 1][1]]]],
      kind === "patch",
    ),
    colour: paint,
    width: pen,
    filled: kind === "patch",
  });
  if (kind !== "eye") return [layer(points, colour, width)];
  const [x, y] = points[0];
  return [
    layer([[x, y]], INK, width),
    layer([[x, y]], WHITE, 0.84 * width),
    layer([[x, y]], INK, 0.52 * width),
    layer([[x + 0.1 * width, y - 0.1 * width]], WHITE, 0.17 * width),
  ];
}

/** @type {(rings: Point[][], closed?: boolean) => Path2D} */
export function pathOf(rings, closed = true) {
  const path = new Path2D();
  for (const ring of rings) {
    path.moveTo(...ring[0]);
    for (const [x, y] of ring.slice(1)) path.lineTo(x, y);
    if (closed) path.closePath();
  }
  return path;
}

/** @type {(viewport: Viewport) => number} How thick the outline of a tile is. */
export const outlineWidth = (viewport) =>
  viewport.units(Math.min(2, Math.max(0.8, viewport.scale / 45)));

/** @type {(width: number, height: number) => CanvasRenderingContext2D} A canvas off the page. */
export function offscreenContext(width, height) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width), Math.ceil(height)];
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * When `fast`, each kind of tile is drawn once and then stamped, to the nearest pixel.
 * @type {(viewport: Viewport, copies: PlacedSprite[], fast?: boolean) => void}
 */
export function drawCopies(
  viewport,
  copies,
  fast = viewport.fastDraw && copies.length > FAST_DRAW_COUNT,
) {
  const { context, pixelRatio, view } = viewport;
  const line = outlineWidth(viewport);
  if (fast && viewport.scale * pixelRatio < LARGEST_STAMP_PX) {
    context.resetTransform();
    for (const { sprite, matrix, colour } of copies) {
      const { image, x, y } = sprite.stamp(matrix, colour, view[0] * pixelRatio, line);
      const left = (matrix[4] * view[0] + view[4]) * pixelRatio + x;
      const top = (matrix[5] * view[0] + view[5]) * pixelRatio + y;
      context.drawImage(image, Math.round(left), Math.round(top));
    }
  } else {
    for (const { sprite, matrix, colour } of copies) {
      viewport.useTransform(matrix);
      sprite.draw(context, colour, line);
    }
  }
  viewport.useTransform();
}

/**
 * Slip the paper under what has been drawn, and fade what hangs over its edge. A pattern, which
 * hides the paper altogether, is `trimmed` instead.
 * @type {(viewport: Viewport, surface: Point[], trimmed: boolean) => void}
 */
export function drawPaper(viewport, surface, trimmed) {
  const { context } = viewport;
  const { x, y, w, h } = viewport.visibleBox;
  const paper = pathOf([surface]);
  const outside = new Path2D(paper);
  outside.rect(x - 1, y - 1, w + 2, h + 2);
  context.globalCompositeOperation = trimmed ? "destination-out" : "source-atop";
  draw(viewport, outside, { fill: trimmed ? WHITE : "rgb(255 255 255 / 0.6)" });
  context.globalCompositeOperation = "destination-over";
  if (!trimmed) draw(viewport, paper, { fill: PAPER });
  context.globalCompositeOperation = "source-over";
  draw(viewport, paper, { stroke: INK, width: 3 });
}

/** @type {(viewport: Viewport, path: Path2D, style: Style) => void} Widths are in CSS pixels. */
export function draw(viewport, path, { fill, stroke, width = 2, dash = 0 }) {
  const { context } = viewport;
  if (fill) {
    context.fillStyle = fill;
    context.fill(path, "evenodd");
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = viewport.units(width);
    context.setLineDash(dash ? [viewport.units(dash)] : []);
    context.stroke(path);
    context.setLineDash([]);
  }
}

/** @type {(viewport: Viewport, at: Point, pixels: number) => Path2D} */
export function disc(viewport, [x, y], pixels) {
  const path = new Path2D();
  path.arc(x, y, viewport.units(pixels), 0, 2 * Math.PI);
  return path;
}

/** @type {(viewport: Viewport, at: Point, pixels: number, turn: number) => Point[]} */
export const compass = (viewport, [x, y], pixels, turn) =>
  [0, 90, 180, 270].map((angle) => [
    x + viewport.units(pixels) * Math.cos((angle + turn) * DEGREE),
    y + viewport.units(pixels) * Math.sin((angle + turn) * DEGREE),
  ]);

/** @type {(viewport: Viewport, at: Point, pixels: number, turn: number) => Path2D} A + or, turned, a ×. */
export function crossMark(viewport, at, pixels, turn) {
  const [east, south, west, north] = compass(viewport, at, pixels, turn);
  return pathOf(
    [
      [east, west],
      [north, south],
    ],
    false,
  );
}

/** @type {(viewport: Viewport, path: Path2D, colour: string, width?: number) => void} */
export function drawHalo(viewport, path, colour, width = 3) {
  draw(viewport, path, { stroke: WHITE, width: width + 3.5 });
  draw(viewport, path, { stroke: colour, width });
}

/** @type {(viewport: Viewport, at: Point, holding: boolean) => void} The keyboard's pointer. */
export function crosshair(viewport, at, holding) {
  const path = crossMark(viewport, at, 15, 0);
  path.addPath(disc(viewport, at, holding ? 5 : 9));
  drawHalo(viewport, path, holding ? ACCENT : INK, 2);
}

/** @type {(viewport: Viewport, text: string, at: Point, colour?: string) => void} */
export function label(viewport, text, at, colour = INK) {
  const { context, pixelRatio } = viewport;
  const [x, y] = apply(viewport.view, at);
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  context.font = '16px "Fredoka One", sans-serif';
  [context.textAlign, context.textBaseline] = ["center", "middle"];
  [context.strokeStyle, context.fillStyle, context.lineWidth] = [WHITE, colour, 5];
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  viewport.useTransform();
}

/** @type {(viewport: Viewport, kind: "dots" | "stripes") => CanvasPattern} Not told apart by colour alone. */
export function texture(viewport, kind) {
  const context = offscreenContext(20, 20);
  context.fillStyle = kind === "dots" ? WHITE : "rgb(255 255 255 / 0.4)";
  context.fillRect(0, 0, 20, 20);
  context.fillStyle = kind === "dots" ? "#1b76a0" : ALARM;
  if (kind === "dots") context.arc(10, 10, 4.5, 0, 2 * Math.PI);
  else context.rect(0, 0, 8, 20);
  context.fill();
  const pattern = /** @type {CanvasPattern} */ (
    viewport.context.createPattern(context.canvas, "repeat")
  );
  pattern.setTransform(new DOMMatrix().rotate(45).scale(viewport.units(0.45)));
  return pattern;
}
