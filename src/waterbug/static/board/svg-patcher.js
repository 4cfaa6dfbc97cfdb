/** Patches the board's SVG by key, so that pieces glide, flip, appear and leave. */

import { parseSvg } from "../shared/dom.js";
import { animate } from "../shared/motion.js";

const GLIDE = { duration: 320, easing: "cubic-bezier(.3, .1, .2, 1)" };

/** @type {Record<string, [string[], KeyframeAnimationOptions]>} */
const MOTIONS = {
  pop: [["scale(0)", "scale(1.15)", "scale(1)"], { duration: 260 }],
  flip: [["scale(1, 1)", "scale(0, 1.15)", "scale(1, 1)"], { duration: 420 }],
  pulse: [["scale(1)", "scale(1.15)", "scale(1)"], { duration: 300, delay: 180 }],
  cheer: [["scale(1)", "scale(1.18) rotate(-9deg)", "scale(1)"], { duration: 420, iterations: 3 }],
  tumble: [
    [
      "translate(-30px, -70px) rotate(-420deg) scale(0.6)",
      "translate(0, 6px) rotate(-70deg) scale(1)",
      "translate(0, -12px) rotate(-16deg) scale(1)",
      "translate(0, 0) rotate(0deg) scale(1)",
    ],
    { duration: 520, easing: "ease-out" },
  ],
};

/** @param {string | undefined} text */
const numbers = (text) => (text ?? "").split(" ").map(Number);

/** @param {number[]} place */
const transform = ([x, y, angle, across, down]) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${across}, ${down})`;

export class SvgPatcher {
  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    /** @type {Map<string, SVGElement>} */
    this.pieces = new Map();
    /** The markup of each piece's own drawing, to tell when it changes. */
    this.markups = new WeakMap();
    /** @type {{key: string, dx: number, dy: number} | null} */
    this.dragged = null;
  }

  /** @param {string} markup */
  show(markup) {
    const next = parseSvg(markup);
    const svg = this.container.firstElementChild;
    const sameBoard = svg?.getAttribute("viewBox") === next.getAttribute("viewBox");
    const before = sameBoard ? this.pieces : new Map();
    this.pieces = new Map();
    const children = /** @type {SVGElement[]} */ ([...next.children]).map((child) => {
      const key = child.dataset.key;
      if (!key) return child;
      const piece = this.#patch(before.get(key), child, sameBoard);
      this.pieces.set(key, piece);
      return piece;
    });
    if (!svg || !sameBoard) {
      this.container.replaceChildren(next);
      return;
    }
    const gone = [...before].filter(([key]) => !this.pieces.has(key));
    svg.replaceChildren(...children);
    for (const [, piece] of gone) animateRemoval(svg, piece);
    if (this.dragged) this.#place(this.dragged);
  }

  /**
   * Hold a piece some screen pixels away from its place.
   * @param {string} key
   * @param {number} dx
   * @param {number} dy
   */
  drag(key, dx, dy) {
    const svg = /** @type {SVGSVGElement} */ (this.container.firstElementChild);
    const scale = svg.viewBox.baseVal.width / svg.getBoundingClientRect().width;
    this.dragged = { key, dx: dx * scale, dy: dy * scale };
    this.#place(this.dragged);
  }

  /** Let go of a dragged piece. It glides to wherever its place now is. */
  release() {
    const piece = this.pieces.get(this.dragged?.key ?? "");
    this.dragged = null;
    if (!piece) return;
    const from = piece.style.transform;
    piece.style.transform = "";
    animate(piece, { transform: [from, transform(numbers(piece.dataset.at))] }, GLIDE);
  }

  /** @param {{key: string, dx: number, dy: number}} carried */
  #place({ key, dx, dy }) {
    const piece = this.pieces.get(key);
    if (!piece) return;
    const [x, y, ...rest] = numbers(piece.dataset.at);
    piece.style.transform = transform([x + dx, y + dy, ...rest]);
    piece.parentNode?.append(piece);
  }

  /**
   * The element to keep for a piece: the old one brought up to date, or else the new one.
   * @param {SVGElement | undefined} old
   * @param {SVGElement} fresh
   * @param {boolean} animated
   */
  #patch(old, fresh, animated) {
    const markup = fresh.innerHTML;
    if (!old) {
      this.markups.set(fresh, markup);
      if (animated) playMotion(fresh, "pop");
      return fresh;
    }
    const from = numbers(old.dataset.at);
    const to = numbers(fresh.dataset.at);
    const redrawn = this.markups.get(old) !== markup;
    const changed = redrawn || old.dataset.stamp !== fresh.dataset.stamp;
    const moved = old.dataset.at !== fresh.dataset.at;
    for (const name of old.getAttributeNames()) if (name !== "style") old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
    this.markups.set(old, markup);
    const { motion, visit } = old.dataset;
    if (redrawn) redraw(old, fresh, animated && motion === "flip");

    const dragged = this.dragged;
    if (dragged && dragged.key === old.dataset.key) {
      // It stays under the finger until it is released.
      dragged.dx += from[0] - to[0];
      dragged.dy += from[1] - to[1];
    } else if (animated && moved) {
      from[2] -= 360 * Math.round((from[2] - to[2]) / 360); // Turn the short way round.
      animate(old, { transform: [transform(from), transform(to)] }, GLIDE);
    } else if (animated && changed && visit) {
      const there = transform([...numbers(visit), ...to.slice(2)]);
      animate(
        old,
        { transform: [transform(to), there, transform(to)] },
        { ...GLIDE, duration: 700 },
      );
    }
    if (animated && changed && motion) playMotion(old, motion);
    return old;
  }
}

/**
 * Give a piece its new drawing. One that flips keeps the old face until it is edge on.
 * @param {SVGElement} piece
 * @param {SVGElement} fresh
 * @param {boolean} flipping
 */
function redraw(piece, fresh, flipping) {
  const inner = /** @type {SVGElement} */ (piece.firstElementChild);
  const oldFace = /** @type {SVGElement} */ (inner.cloneNode(true));
  inner.replaceChildren(.../** @type {SVGElement} */ (fresh.firstElementChild).children);
  if (!flipping) return;
  inner.append(oldFace);
  animate(oldFace, [], Number(MOTIONS.flip[1].duration) / 2, () => oldFace.remove());
}

/**
 * @param {SVGElement} piece
 * @param {string} motion
 */
function playMotion(piece, motion) {
  const [steps, timing] = MOTIONS[motion];
  animate(piece.firstElementChild, { transform: steps }, timing);
}

/**
 * @param {Element} svg
 * @param {SVGElement} piece
 */
function animateRemoval(svg, piece) {
  svg.append(piece);
  const away = { transform: ["none", "translate(0, -70px) scale(1.2)"], opacity: [1, 0] };
  animate(
    piece.firstElementChild,
    away,
    { duration: 380, easing: "ease-in", fill: "forwards" },
    () => piece.remove(),
  );
}
