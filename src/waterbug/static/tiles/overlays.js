/** What the studio points out on a cover: gaps, overlaps, and the angles at a corner. */

import { leftovers, wedgesAt } from "./corners.js";
import { ACCENT, ALARM, disc, draw, drawHalo, INK, label, pathOf, texture, WHITE } from "./draw.js";
import { DEGREE, times } from "./geometry.js";
import { formatNumber, showMessage, translate } from "./page.js";

/** @import { Body } from "./pieces.js" */
/** @import { Point, Region, CoverageReport } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

const GAP_COLOUR = "#1b76a0";
const LARGEST_GAP_SHARE = 0.15;
const ANGLE_EPSILON = 0.01;
const DIAL_PX = 70;

/** @type {(report: CoverageReport) => Region[]} A wide stretch of paper is no gap: it is just not begun. */
export const holes = ({ gaps }) => gaps.filter(({ share }) => share < LARGEST_GAP_SHARE);

/** @type {(viewport: Viewport, report: CoverageReport, size: number) => void} */
export function drawFaults(viewport, report, size) {
  /** @type {(at: Point) => Point} */
  const units = (at) => times(at, 1 / size);
  for (const [regions, kind, colour] of /** @type {const} */ ([
    [holes(report), "dots", GAP_COLOUR],
    [report.overlaps, "stripes", ALARM],
  ])) {
    if (!regions.length) continue;
    const path = pathOf(regions.flatMap(({ rings }) => rings.map((ring) => ring.map(units))));
    draw(viewport, path, { fill: texture(viewport, kind), stroke: colour, width: 2 });
    for (const { at, width } of regions) {
      if (width / size < viewport.units(2.5))
        drawHalo(viewport, disc(viewport, units(at), 13), colour);
    }
  }
  for (const at of report.challenge?.wrong ?? [])
    drawHalo(viewport, disc(viewport, units(at), 10), ACCENT);
}

/** The angles at one corner. */
export class AngleSum {
  /**
   * @param {Point} at
   * @param {Body[]} bodies
   */
  constructor(at, bodies) {
    this.at = at;
    this.wedges = wedgesAt(
      bodies.map((body) => body.ring),
      at,
    );
    this.colours = this.wedges.map(({ ring }) => bodies[ring].piece.colour);
    this.leftovers = leftovers(this.wedges);
  }

  showPrompt() {
    const total = this.wedges.reduce((sum, { angle }) => sum + angle, 0);
    const values = {
      sum: this.wedges.map(({ angle }) => degrees(angle)).join(" + "),
      total: degrees(total),
      rest: degrees(Math.abs(360 - total)),
    };
    const overlapping = this.leftovers.some(({ angle }) => angle < -ANGLE_EPSILON);
    if (total > 360 + ANGLE_EPSILON) showMessage(translate("cornerOver", values), "bad");
    else if (overlapping) showMessage(translate("cornerMuddled", values), "bad");
    else if (total > 360 - ANGLE_EPSILON) showMessage(translate("cornerFits", values), "good");
    else showMessage(translate(this.wedges.length > 1 ? "cornerShort" : "cornerAlone", values));
  }

  /** @param {Viewport} viewport The dial stands to one side, so that the shapes stay in sight. */
  draw(viewport) {
    const middle = dialPlace(viewport, this.at);
    const [x, y] = middle;
    /** @type {(wedge: {start: number, angle: number}) => Path2D} */
    const slice = ({ start, angle }) => {
      const path = new Path2D();
      path.moveTo(x, y);
      path.arc(x, y, viewport.units(DIAL_PX - 7), start * DEGREE, (start + angle) * DEGREE);
      path.closePath();
      return path;
    };
    /** @type {(wedge: {start: number, angle: number}, colour?: string) => void} */
    const name = ({ start, angle }, colour) => {
      // A thin slice has no room for its number until the rim.
      const reach = viewport.units(angle < 45 ? DIAL_PX - 10 : 42);
      const way = (start + angle / 2) * DEGREE;
      label(
        viewport,
        degrees(angle),
        [x + reach * Math.cos(way), y + reach * Math.sin(way)],
        colour,
      );
    };
    drawHalo(viewport, pathOf([[this.at, middle]], false), ACCENT);
    drawHalo(viewport, disc(viewport, this.at, 5), ACCENT, 4);
    draw(viewport, disc(viewport, middle, DIAL_PX), { fill: WHITE, stroke: ACCENT, width: 3 });
    for (const [index, wedge] of this.wedges.entries()) {
      draw(viewport, slice(wedge), { fill: this.colours[index], stroke: INK });
    }
    const faults = this.leftovers.filter(({ angle }) => Math.abs(angle) > ANGLE_EPSILON);
    for (const { start, angle } of faults) {
      const wedge = { start: Math.min(start, start + angle), angle: Math.abs(angle) };
      const colour = angle > 0 ? GAP_COLOUR : ALARM;
      draw(viewport, slice(wedge), {
        fill: texture(viewport, angle > 0 ? "dots" : "stripes"),
        stroke: colour,
      });
      name(wedge, colour);
    }
    for (const wedge of this.wedges) name(wedge);
    draw(viewport, disc(viewport, middle, 5), { fill: WHITE, stroke: INK });
  }
}

/** @type {(viewport: Viewport, corner: Point) => Point} The top corner of the viewport that is farther from it. */
function dialPlace(viewport, [across]) {
  const { x, y, w } = viewport.visibleBox;
  const margin = viewport.units(DIAL_PX + 12);
  return [across < x + w / 2 ? x + w - margin : x + margin, y + margin];
}

/** @type {(angle: number) => string} */
const degrees = (angle) => `${formatNumber(angle)}°`;
