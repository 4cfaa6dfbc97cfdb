/** The animation that shows why a tile fits: each piece cut off is stuck on somewhere else. */

import { progress } from "../shared/motion.js";
import { cutsOf, partWay } from "./cuts.js";
import { draw, drawHalo, INK, PAPER, pathOf } from "./draw.js";
import { apply, area, clamp, heading, middle, pose } from "./geometry.js";
import { formatNumber, showMessage, translate } from "./page.js";
import { TileTool } from "./tool.js";

/** @import { Cut } from "./cuts.js" */
/** @import { Matrix, Point } from "./types.js" */

const [OPENING_MS, CUT_MS] = [1400, 2200];
const PIECE_COLOURS = ["#fbd25a", "#f79ac0", "#f79d4b", "#a489e0", "#74c476", "#ef6a5b"];
const PLAIN = "#9fdbe8";

export class FitAnimation extends TileTool {
  /** @type {Cut[]} */ #cuts = [];
  #began = 0;

  /** Start from the beginning. */
  showPrompt() {
    this.#cuts = cutsOf(this.figure());
    this.#began = performance.now();
    this.viewport.redraw();
  }

  tap() {
    this.showPrompt();
  }

  /** @returns {Point[]} Everywhere that a piece goes. */
  get reach() {
    return cutsOf(this.figure()).flatMap(({ rings, matrix }) =>
      [0.25, 0.5, 0.75].flatMap((t) => rings.flat().map((p) => apply(partWay(matrix, t), p))),
    );
  }

  paint() {
    const [viewport, cuts, { corners, rigid }] = [this.viewport, this.#cuts, this.figure()];
    const clock = progress(this.#began + OPENING_MS, CUT_MS);
    const size = { area: formatNumber((area(corners) * this.doc.design.size ** 2) / 100) };
    if (!cuts.length) showMessage(translate(rigid ? "allStraight" : "whyPlain"));
    else if (clock < 0) showMessage(translate("whyStart", size));
    else if (clock < cuts.length) showMessage(translate(cuts[Math.floor(clock)].motion));
    else showMessage(translate("whyEnd", size), "good");
    if (cuts.length && clock < cuts.length) viewport.redraw();

    draw(viewport, pathOf([corners]), { fill: PLAIN, stroke: INK, width: 3 });
    const begun = cuts.filter((_, index) => clock >= index);
    for (const { rings } of begun) {
      draw(viewport, pathOf(rings), { fill: PAPER, stroke: PAPER, width: 4 });
      draw(viewport, pathOf(rings), { stroke: INK, width: 1.5, dash: 5 });
      draw(viewport, pathOf(rings, false), { stroke: INK, width: 3 });
    }
    const travelled = begun.map((_, index) => ease(clamp((clock - index - 0.2) / 0.65, 0, 1)));
    for (const [index, { rings, matrix }] of begun.entries()) {
      const now = partWay(matrix, travelled[index]);
      const path = pathOf(rings.map((ring) => ring.map((point) => apply(now, point))));
      draw(viewport, path, { fill: PIECE_COLOURS[index], stroke: INK, width: 3 });
    }
    for (const [index, { rings, matrix }] of begun.entries()) {
      if (travelled[index]) this.#drawTrack(middle(rings[0]), matrix, travelled[index]);
    }
  }

  /** @type {(from: Point, matrix: Matrix, t: number) => void} */
  #drawTrack(from, matrix, t) {
    const viewport = this.viewport;
    const track = Array.from({ length: 25 }, (_, k) => apply(partWay(matrix, (t * k) / 24), from));
    const tip = pose(...track[24], heading(track[23], track[24]));
    const [back, wide] = [viewport.units(-9), viewport.units(6)];
    const head = [apply(tip, [back, -wide]), track[24], apply(tip, [back, wide])];
    drawHalo(viewport, pathOf([track, head], false), INK, 2);
  }
}

/** @type {(t: number) => number} */
const ease = (t) => t * t * (3 - 2 * t);
