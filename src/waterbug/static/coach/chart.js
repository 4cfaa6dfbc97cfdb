/** A line between 0 and 1, above or below the halfway mark. */

import { polyline, svgElement } from "../shared/dom.js";

const MARGIN = 10;

/**
 * @typedef {object} Chart
 * @property {{x: number, y: number, guess?: boolean}[]} points Both from 0 to 1.
 * @property {string} top The words at the top.
 * @property {string} bottom
 * @property {number[]} [dots] The indexes of points to mark.
 * @property {number} [cursor] An index.
 * @property {[number, string][]} [ticks] Places along the bottom, with their words.
 */

/**
 * @param {HTMLElement} container
 * @param {Chart} chart
 */
export function drawChart(container, { points, top, bottom, dots = [], cursor, ticks = [] }) {
  const { clientWidth: width, clientHeight: height } = container;
  const floor = height - (ticks.length ? 24 : 0);
  const across = (/** @type {number} */ x) => MARGIN + x * (width - 2 * MARGIN);
  const places = points.map(({ x, y }) => [across(x), MARGIN + (1 - y) * (floor - 2 * MARGIN)]);
  /** @param {boolean} guess */
  const line = (guess) => {
    const parts = places.slice(1).map((place, index) => polyline([places[index], place]));
    const d = parts.filter((_part, index) => Boolean(points[index].guess) === guess).join("");
    return svgElement("path", { d, class: guess ? "trace guess" : "trace" });
  };
  const now = places[cursor ?? -1];
  container.replaceChildren(
    svgElement(
      "svg",
      { width, height, role: "img", "aria-label": container.dataset.label ?? "" },
      svgElement("rect", { width, height: floor / 2, class: "upper" }),
      svgElement("rect", { width, y: floor / 2, height: floor / 2, class: "lower" }),
      ...ticks.flatMap(([x, text]) => [
        svgElement("path", { d: `M${across(x)} 0V${floor}`, class: "rule" }),
        svgElement("text", { x: across(x), y: height - 6, "text-anchor": anchor(x) }, text),
      ]),
      line(true),
      line(false),
      ...(now ? [svgElement("path", { d: `M${now[0]} 0V${floor}`, class: "cursor" })] : []),
      svgElement("text", { x: width / 2, y: floor * 0.27 + 4, class: "above" }, top),
      svgElement("text", { x: width / 2, y: floor * 0.73 + 4, class: "below" }, bottom),
      ...dots.map((index) =>
        svgElement("circle", { cx: places[index][0], cy: places[index][1], r: 6 }),
      ),
    ),
  );
}

/** @param {number} x */
const anchor = (x) => (x === 0 ? "start" : x === 1 ? "end" : "middle");
