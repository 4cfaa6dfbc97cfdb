/** Patches the board's SVG by key, so that pieces glide, flip, appear and leave. */

import { picture, wantsStillness } from "../shared/dom.js";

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

export class Drawing {
  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
    /** @type {Map<string, SVGElement>} */
    this.pieces = new Map();
    /** The markup of each piece's own drawing, to tell when it changes. */
    this.looks = new WeakMap();
    /** @type {{key: string, dx: number, dy: number} | null} */
    this.carried = null;
  }

  /** @param {string} markup */
  show(markup) {
    const next = picture(markup);
    const svg = this.holder.firstElementChild;
    const sameBoard = svg?.getAttribute("viewBox") === next.getAttribute("viewBox");
    const before = sameBoard ? this.pieces : new Map();
    const moving = sameBoard && !wantsStillness();
    this.pieces = new Map();
    const children = /** @type {SVGElement[]} */ ([...next.children]).map((child) => {
      const key = child.dataset.key;
      if (!key) return child;
      const piece = this.#patch(before.get(key), child, moving);
      this.pieces.set(key, piece);
      return piece;
    });
    if (!svg || !sameBoard) {
      this.holder.replaceChildren(next);
      return;
    }
    const gone = [...before].filter(([key]) => !this.pieces.has(key));
    svg.replaceChildren(...children);
    if (moving) for (const [, piece] of gone) leave(svg, piece);
    if (this.carried) this.#place(this.carried);
  }

  /**
   * Hold a piece some screen pixels away from its place.
   * @param {string} key
   * @param {number} dx
   * @param {number} dy
   */
  carry(key, dx, dy) {
    const svg = /** @type {SVGSVGElement} */ (this.holder.firstElementChild);
    const scale = svg.viewBox.baseVal.width / svg.getBoundingClientRect().width;
    this.carried = { key, dx: dx * scale, dy: dy * scale };
    this.#place(this.carried);
  }

  /** Let go of a carried piece. It glides to wherever its place now is. */
  release() {
    const piece = this.pieces.get(this.carried?.key ?? "");
    this.carried = null;
    if (!piece) return;
    const from = piece.style.transform;
    piece.style.transform = "";
    if (!wantsStillness()) {
      piece.animate({ transform: [from, transform(numbers(piece.dataset.at))] }, GLIDE);
    }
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
   * @param {boolean} moving
   */
  #patch(old, fresh, moving) {
    const look = fresh.innerHTML;
    if (!old) {
      this.looks.set(fresh, look);
      if (moving) play(fresh, "pop");
      return fresh;
    }
    const from = numbers(old.dataset.at);
    const to = numbers(fresh.dataset.at);
    const redrawn = this.looks.get(old) !== look;
    const changed = redrawn || old.dataset.stamp !== fresh.dataset.stamp;
    const moved = old.dataset.at !== fresh.dataset.at;
    for (const name of old.getAttributeNames()) if (name !== "style") old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
    this.looks.set(old, look);
    const { motion, visit } = old.dataset;
    if (redrawn) redraw(old, fresh, moving && motion === "flip");

    const carried = this.carried;
    if (carried && carried.key === old.dataset.key) {
      // It stays under the finger until it is released.
      carried.dx += from[0] - to[0];
      carried.dy += from[1] - to[1];
    } else if (moving && moved) {
      from[2] -= 360 * Math.round((from[2] - to[2]) / 360); // Turn the short way round.
      old.animate({ transform: [transform(from), transform(to)] }, GLIDE);
    } else if (moving && changed && visit) {
      const there = transform([...numbers(visit), ...to.slice(2)]);
      old.animate(
        { transform: [transform(to), there, transform(to)] },
        { ...GLIDE, duration: 700 },
      );
    }
    if (moving && changed && motion) play(old, motion);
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
  setTimeout(() => oldFace.remove(), Number(MOTIONS.flip[1].duration) / 2);
}

/**
 * @param {SVGElement} piece
 * @param {string} motion
 */
function play(piece, motion) {
  const [steps, timing] = MOTIONS[motion];
  piece.firstElementChild?.animate({ transform: steps }, timing);
}

/**
 * @param {Element} svg
 * @param {SVGElement} piece
 */
function leave(svg, piece) {
  svg.append(piece);
  const away = { transform: ["none", "translate(0, -70px) scale(1.2)"], opacity: [1, 0] };
  piece.firstElementChild
    ?.animate(away, { duration: 380, easing: "ease-in", fill: "forwards" })
    .addEventListener("finish", () => piece.remove());
}
