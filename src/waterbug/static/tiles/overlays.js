/** What the studio points out on a cover: gaps, overlaps, and the angles at a corner. */

import { leftovers, wedgesAt } from "./corners.js";
import { ACCENT, ALARM, disc, draw, glow, INK, label, pathOf, texture, WHITE } from "./draw.js";
import { DEGREE, times } from "./geometry.js";
import { numeral, say, word } from "./page.js";

/** @import { Body } from "./pieces.js" */
/** @import { Stage } from "./viewport.js" */
/** @import { Point, Region, Report } from "./types.js" */

const WATER = "#1b76a0";
const WIDE_OPEN = 0.15;
const HAIR = 0.01;
const DIAL_PX = 70;

/** @type {(report: Report) => Region[]} A wide stretch of paper is no gap: it is just not begun. */
export const holes = ({ gaps }) => gaps.filter(({ share }) => share < WIDE_OPEN);

/** @type {(stage: Stage, report: Report, size: number) => void} */
export function drawFaults(stage, report, size) {
  /** @type {(at: Point) => Point} */
  const units = (at) => times(at, 1 / size);
  for (const [regions, kind, colour] of /** @type {const} */ ([
    [holes(report), "dots", WATER],
    [report.overlaps, "stripes", ALARM],
  ])) {
    if (!regions.length) continue;
    const path = pathOf(regions.flatMap(({ rings }) => rings.map((ring) => ring.map(units))));
    draw(stage, path, { fill: texture(stage, kind), stroke: colour, width: 2 });
    for (const { at, width } of regions) {
      if (width / size < stage.units(2.5)) glow(stage, disc(stage, units(at), 13), colour);
    }
  }
  for (const at of report.challenge?.wrong ?? []) glow(stage, disc(stage, units(at), 10), ACCENT);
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

  tell() {
    const total = this.wedges.reduce((sum, { angle }) => sum + angle, 0);
    const values = {
      sum: this.wedges.map(({ angle }) => degrees(angle)).join(" + "),
      total: degrees(total),
      rest: degrees(Math.abs(360 - total)),
    };
    const muddled = this.leftovers.some(({ angle }) => angle < -HAIR);
    if (total > 360 + HAIR) say(word("cornerOver", values), "bad");
    else if (muddled) say(word("cornerMuddled", values), "bad");
    else if (total > 360 - HAIR) say(word("cornerFits", values), "good");
    else say(word(this.wedges.length > 1 ? "cornerShort" : "cornerAlone", values));
  }

  /** @param {Stage} stage The dial stands to one side, so that the shapes stay in sight. */
  draw(stage) {
    const middle = dialPlace(stage, this.at);
    const [x, y] = middle;
    /** @type {(wedge: {start: number, angle: number}) => Path2D} */
    const slice = ({ start, angle }) => {
      const path = new Path2D();
      path.moveTo(x, y);
      path.arc(x, y, stage.units(DIAL_PX - 7), start * DEGREE, (start + angle) * DEGREE);
      path.closePath();
      return path;
    };
    /** @type {(wedge: {start: number, angle: number}, colour?: string) => void} */
    const name = ({ start, angle }, colour) => {
      // A thin slice has no room for its number until the rim.
      const reach = stage.units(angle < 45 ? DIAL_PX - 10 : 42);
      const way = (start + angle / 2) * DEGREE;
      label(stage, degrees(angle), [x + reach * Math.cos(way), y + reach * Math.sin(way)], colour);
    };
    glow(stage, pathOf([[this.at, middle]], false), ACCENT);
    glow(stage, disc(stage, this.at, 5), ACCENT, 4);
    draw(stage, disc(stage, middle, DIAL_PX), { fill: WHITE, stroke: ACCENT, width: 3 });
    for (const [index, wedge] of this.wedges.entries()) {
      draw(stage, slice(wedge), { fill: this.colours[index], stroke: INK });
    }
    const faults = this.leftovers.filter(({ angle }) => Math.abs(angle) > HAIR);
    for (const { start, angle } of faults) {
      const wedge = { start: Math.min(start, start + angle), angle: Math.abs(angle) };
      const colour = angle > 0 ? WATER : ALARM;
      draw(stage, slice(wedge), {
        fill: texture(stage, angle > 0 ? "dots" : "stripes"),
        stroke: colour,
      });
      name(wedge, colour);
    }
    for (const wedge of this.wedges) name(wedge);
    draw(stage, disc(stage, middle, 5), { fill: WHITE, stroke: INK });
  }
}

/** @type {(stage: Stage, corner: Point) => Point} The top corner of the stage that is farther from it. */
function dialPlace(stage, [across]) {
  const { x, y, w } = stage.window;
  const margin = stage.units(DIAL_PX + 12);
  return [across < x + w / 2 ? x + w - margin : x + margin, y + margin];
}

/** @type {(angle: number) => string} */
const degrees = (angle) => `${numeral(angle)}°`;
