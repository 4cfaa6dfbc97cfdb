/** A canvas with a view onto it. Touch, mouse and keyboard all become the same taps and drags. */

import { isSecondTap } from "../shared/double-tap.js";
import { crosshair, offscreenContext } from "./draw.js";
import {
  apply,
  between,
  clamp,
  compose,
  distance,
  invert,
  minus,
  mod,
  plus,
  times,
} from "./geometry.js";
import { announce, translate } from "./page.js";

/** @import { Box, Gesture, Matrix, Point, Tool } from "./types.js" */

const MOST_ZOOM = 8;
const SLOP_PX = 5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Viewport {
  /** @type {Tool} */ tool = {};
  /** Draws the picture. */
  paint = () => {};
  /** Set while something is moving, when speed matters more than the last half pixel. */
  fastDraw = false;
  /** How far from a thing a touch may land and still mean it, in CSS pixels. */
  touchRadius = 14;
  /** @type {Box} */ #box = { x: -1, y: -1, w: 2, h: 2 };
  #zoom = 1;
  /** @type {Point} */ #pan = [0, 0];
  /** @type {Point} */ #size = [1, 1];
  /** @type {Map<number, Point>} Where each finger is, in CSS pixels. */ #fingers = new Map();
  /** @type {Point | null} Where a press began that may yet be a tap. */ #press = null;
  /** @type {Gesture | null} */ #gesture = null;
  /** @type {Point | null} The keyboard's pointer. */ #pointer = null;
  /** @type {{view: string, image: HTMLCanvasElement} | null} */ #snapshot = null;
  #spotIndex = -1;
  #frame = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    const canvas = /** @type {HTMLCanvasElement} */ (element);
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    new ResizeObserver(() => this.#resize()).observe(canvas);
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    canvas.addEventListener("blur", () => this.#pointer && this.#hideKeyboardPointer());
  }

  /** CSS pixels to one unit. */
  get scale() {
    return this.#zoom * Math.min(this.#size[0] / this.#box.w, this.#size[1] / this.#box.h);
  }

  /** The canvas's own pixels to one CSS pixel. */
  get pixelRatio() {
    return this.canvas.width / this.#size[0];
  }

  /** @returns {Matrix} From units to CSS pixels. */
  get view() {
    const [{ x, y, w, h }, scale] = [this.#box, this.scale];
    const centre = plus([x + w / 2, y + h / 2], this.#pan);
    return [scale, 0, 0, scale, ...minus(times(this.#size, 0.5), times(centre, scale))];
  }

  /** @returns {Box} What can be seen. */
  get visibleBox() {
    const [x, y] = apply(invert(this.view), [0, 0]);
    return { x, y, w: this.#size[0] / this.scale, h: this.#size[1] / this.scale };
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /** @type {(pixels: number) => number} */
  units(pixels) {
    return pixels / this.scale;
  }

  /** @type {(event: MouseEvent) => Point} */
  locate(event) {
    return apply(invert(this.view), this.#pixel(event));
  }

  /** @type {(at: Point) => boolean} */
  inView([x, y]) {
    const box = this.visibleBox;
    return x >= box.x && x <= box.x + box.w && y >= box.y && y <= box.y + box.h;
  }

  /** @param {Box} box Fit this into the canvas. */
  fitTo(box) {
    if (JSON.stringify(box) === JSON.stringify(this.#box)) return;
    [this.#box, this.#zoom, this.#pan] = [box, 1, [0, 0]];
    this.redraw();
  }

  /** @type {(factor: number, event?: MouseEvent) => void} About the mouse, or else the middle. */
  zoom(factor, event) {
    const pixel = event ? this.#pixel(event) : times(this.#size, 0.5);
    this.#panAndZoom(pixel, pixel, factor);
  }

  /** Stop the drag under way, if there is one, and say whether there was. */
  cancel() {
    const gesture = this.#gesture;
    [this.#gesture, this.#press, this.#snapshot] = [null, null, null];
    gesture?.cancel();
    this.redraw();
    return gesture !== null;
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** @param {Matrix} [matrix] Draw in units, or in the units of something placed by this. */
  useTransform(matrix) {
    const [a, b, c, d, e, f] = matrix ? compose(matrix, this.view) : this.view;
    const k = this.pixelRatio;
    this.context.setTransform(a * k, b * k, c * k, d * k, e * k, f * k);
  }

  #draw() {
    if (!this.canvas.width || !this.canvas.height) return;
    const { context } = this;
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.lineJoin = context.lineCap = "round";
    this.useTransform();
    this.#paintOrReuse();
    this.useTransform();
    this.tool.paint?.();
    if (this.#pointer) crosshair(this, this.#pointer, this.#gesture !== null);
  }

  #paintOrReuse() {
    const { canvas, context } = this;
    const view = `${this.view} ${canvas.width} ${canvas.height}`;
    if (this.tool.dragging && this.#snapshot?.view === view) {
      context.resetTransform();
      context.drawImage(this.#snapshot.image, 0, 0);
      return;
    }
    this.paint();
    this.#snapshot = null;
    if (!this.tool.dragging) return;
    const copy = offscreenContext(canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    this.#snapshot = { view, image: copy.canvas };
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const density = Math.min(2, devicePixelRatio);
    this.#size = [width || 1, height || 1];
    [this.canvas.width, this.canvas.height] = [width * density, height * density];
    this.#draw();
  }

  /** @type {(event: MouseEvent) => Point} */
  #pixel(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @type {(from: Point, to: Point, factor: number) => void} What was at `from` goes to `to`. */
  #panAndZoom(from, to, factor) {
    const held = apply(invert(this.view), from);
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    const [x, y] = plus(this.#pan, minus(held, apply(invert(this.view), to)));
    const [across, down] = times([this.#box.w, this.#box.h], (1 - 1 / this.#zoom) / 2);
    this.#pan = [clamp(x, -across, across), clamp(y, -down, down)];
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#hideKeyboardPointer();
    this.touchRadius = event.pointerType === "mouse" ? 14 : 24;
    this.#fingers.set(event.pointerId, this.#pixel(event));
    if (this.#fingers.size === 1) this.#press = this.#pixel(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, now] = [this.#fingers.get(event.pointerId), this.#pixel(event)];
    if (!before) {
      this.canvas.style.cursor = this.tool.cursor?.(this.locate(event)) ?? "";
      return;
    }
    this.#fingers.set(event.pointerId, now);
    const other = [...this.#fingers.values()].find((finger) => finger !== now);
    if (this.#press && distance(this.#press, now) < SLOP_PX) return;
    if (this.#press)
      this.#gesture = this.tool.drag?.(apply(invert(this.view), this.#press)) ?? null;
    [this.#press, this.fastDraw] = [null, true];
    if (this.#gesture) this.#gesture.move(this.locate(event));
    else if (!other) this.#panAndZoom(before, now, 1);
    else {
      const spread = distance(now, other) / (distance(before, other) || 1);
      this.#panAndZoom(between(before, other, 0.5), between(now, other, 0.5), spread);
    }
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#fingers.delete(event.pointerId)) return;
    this.fastDraw = false;
    const at = this.locate(event);
    const doubled = isSecondTap(event) && !this.tool.repeats?.(at);
    if (event.type === "pointercancel") this.cancel();
    else if (this.#press && !doubled) this.tool.tap?.(at, event.shiftKey);
    this.#release(at);
  }

  /** @param {Point} at */
  #release(at) {
    const gesture = this.#gesture;
    [this.#gesture, this.#press, this.#snapshot] = [null, null, null];
    gesture?.end(at);
    this.redraw();
  }

  #hideKeyboardPointer() {
    [this.#pointer, this.fastDraw] = [null, false];
    this.cancel();
  }

  /** Take the keyboard, and show its pointer. */
  focusPointer() {
    const { x, y, w, h } = this.visibleBox;
    this.canvas.focus();
    this.#pointer ??= [x + w / 2, y + h / 2];
    this.redraw();
    return this.#pointer;
  }

  /** @type {(event: KeyboardEvent) => boolean} Whether the key meant something here. */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape") return this.cancel();
    if (event.key in ARROWS) {
      this.#pointAt(
        plus(this.focusPointer(), times(ARROWS[event.key], this.units(event.shiftKey ? 2 : 12))),
      );
    } else if (event.key.toLowerCase() === "n") {
      this.#nextSpot(event.shiftKey ? -1 : 1);
    } else if (event.key !== "Enter" && event.key !== " ") {
      return false;
    } else if (event.repeat) {
      return true;
    } else if (this.#gesture) {
      this.fastDraw = false;
      this.#release(this.focusPointer());
    } else if (event.key === "Enter") {
      this.tool.tap?.(this.focusPointer(), event.shiftKey);
    } else {
      this.#gesture = this.tool.drag?.(this.focusPointer()) ?? null;
      if (this.#gesture) announce(translate("holding"));
    }
    this.redraw();
    return true;
  }

  /** @param {Point} at */
  #pointAt(at) {
    if (!this.inView(at)) this.#panAndZoom(apply(this.view, at), times(this.#size, 0.5), 1);
    const { x, y, w, h } = this.visibleBox;
    this.#pointer = [clamp(at[0], x, x + w), clamp(at[1], y, y + h)];
    this.fastDraw = this.#gesture !== null;
    this.#gesture?.move(this.#pointer);
  }

  /** @param {number} step */
  #nextSpot(step) {
    const spots = this.tool.spots?.() ?? [];
    if (!spots.length) return;
    this.#spotIndex = mod(this.#spotIndex + step, spots.length);
    const { at, name } = spots[this.#spotIndex];
    this.#pointAt(at);
    announce(translate("spot", { name, number: this.#spotIndex + 1, count: spots.length }));
  }
}
