/** A shower of little shapes. */

import { element } from "../shared/dom.js";
import { animate } from "../shared/motion.js";
import { pageData } from "./page.js";

/** @param {HTMLElement} canvas They fall over this. */
export function dropShapes(canvas) {
  const shapes = Object.values(pageData.shapes).slice(0, 7);
  const { clientWidth: width, clientHeight: height } = canvas;
  for (let count = 0; count < 56; count++) {
    const { ring, colour } = shapes[count % shapes.length];
    const bit = element("span", "confetti");
    const corners = ring.map(([x, y]) => `${50 + 36 * x}% ${50 + 36 * y}%`);
    Object.assign(bit.style, { background: colour, clipPath: `polygon(${corners})` });
    canvas.after(bit);
    const [x, top] = [Math.random() * width, Math.random() * height * 0.4];
    const peak = `${(x + width / 2) / 2}px ${top}px`;
    const flight = [
      { translate: `${width / 2}px ${height}px`, easing: "ease-out" },
      { translate: peak, offset: 0.3, easing: "ease-in" },
      { translate: `${x}px ${height + 40}px`, rotate: `${Math.random() * 900 - 450}deg` },
    ];
    const timing = { duration: 1600 + Math.random() * 900, delay: 400 + Math.random() * 400 };
    animate(bit, flight, timing, () => bit.remove());
  }
}
