/** The tool that draws on a tile: lines, patches, eyes, fins and feathers. */

import { INK, WHITE } from "./draw.js";
import { apply, clamp, contains, distance, distanceTo, rounded, simplified } from "./geometry.js";
import { markPressed, pageData, showMessage, showRefusal, translate } from "./page.js";
import { bezier } from "./tile.js";
import { TileTool } from "./tool.js";

/** @import { Gesture, TileMark, Point, KeyboardStop } from "./types.js" */

const LINE = 0.022;

/** @type {(...controls: number[]) => Point[]} */
const curve = (a, b, c, d, e, f, g, h) =>
  Array.from({ length: 9 }, (_, step) => bezier([a, b], [c, d], [e, f], [g, h], step / 8));

/** @type {(half: Point[]) => Point[]} */
const mirrored = (half) => [
  ...half,
  ...half.toReversed().map(([x, y]) => /** @type {Point} */ ([x, -y])),
];

/** @type {(...numbers: number[]) => Point[]} */
const chain = (...numbers) => numbers.flatMap((x, k) => (k % 2 ? [] : [[x, numbers[k + 1]]]));

/** Each grows from (0, 0) to (1, 0). The ribs double back, so that they are one line. */
const STAMPS = {
  fin: {
    body: mirrored([...curve(0, 0, 0.2, 0.3, 0.55, 0.5, 0.88, 0.48), ...chain(0.97, 0.26, 1, 0)]),
    ribs: chain(0.78, 0.27, 0.2, 0, 0.85, 0, 0.2, 0, 0.78, -0.27),
  },
  feather: {
    body: mirrored(curve(0.08, 0, 0.25, 0.3, 0.75, 0.24, 1, 0)),
    ribs: chain(
      0,
      0,
      0.3,
      0,
      0.44,
      0.12,
      0.3,
      0,
      0.44,
      -0.12,
      0.3,
      0,
      0.55,
      0,
      0.67,
      0.1,
      0.55,
      0,
      0.67,
      -0.1,
      0.55,
      0,
      0.85,
      0,
    ),
  },
};

export class DrawingTool extends TileTool {
  pen = "eye";
  colour = INK;

  showPrompt() {
    markPressed("pen", this.pen);
    markPressed("paint", this.colour);
    showMessage(translate(this.pen));
  }

  /** @param {Point} at */
  tap(at) {
    this.drag(at).end(at);
  }

  cursor() {
    return "crosshair";
  }

  /** @returns {KeyboardStop[]} */
  spots() {
    return this.figure().tile.marks.map(({ kind, points }) => ({
      at: points[0],
      name: translate(`${kind}Mark`),
    }));
  }

  /** @type {(from: Point) => Gesture} */
  drag(from) {
    const { tile, outline } = this.figure();
    /** @type {Point[]} */
    const trail = [];
    let marks = tile.marks;
    /** @param {Point} at */
    const move = (at) => {
      trail.push([clamp(at[0], -4, 4), clamp(at[1], -4, 4)]);
      marks =
        this.pen === "rubber" ? this.#erased(marks, at) : [...tile.marks, ...this.#marks(trail)];
      this.doc.preview({ tile: { ...tile, marks } });
    };
    const cancel = () => this.doc.preview();
    move(from);
    /** @param {Point} at */
    const end = (at) => {
      if (this.pen !== "rubber") move(at);
      const points = marks.reduce((sum, mark) => sum + mark.points.length, 0);
      cancel();
      if (marks.length > pageData.limits.marks || points > pageData.limits.markPoints)
        showRefusal("manyMarks");
      else if (this.pen !== "rubber" && !trail.some((p) => contains(outline, p)))
        showRefusal("outside");
      else if (marks !== tile.marks) this.doc.commit({ tile: { ...tile, marks } });
    };
    return { move, end, cancel };
  }

  /** @type {(trail: Point[]) => TileMark[]} */
  #marks(trail) {
    const [from, to] = [trail[0], trail[trail.length - 1]];
    const tapped = trail.every((point) => distance(point, from) < 0.02);
    /** @type {(kind: TileMark["kind"], points: Point[], colour: string, width: number) => TileMark} */
    const mark = (kind, points, colour, width) => ({
      kind,
      points: points.map(([x, y]) => [rounded(clamp(x, -5, 5), 3), rounded(clamp(y, -5, 5), 3)]),
      colour,
      width: rounded(width, 3),
    });
    if (this.pen === "eye") {
      return [mark("eye", [from], INK, tapped ? 0.17 : clamp(2 * distance(from, to), 0.06, 0.6))];
    }
    if (this.pen === "fin" || this.pen === "feather") {
      const [dx, dy] = tapped ? [-0.3, 0.08] : [to[0] - from[0], to[1] - from[1]];
      /** @type {(points: Point[]) => Point[]} */
      const aimed = (points) => points.map((point) => apply([dx, dy, -dy, dx, ...from], point));
      const { body, ribs } = STAMPS[this.pen];
      const colour = this.colour === INK ? WHITE : this.colour;
      return [mark("patch", aimed(body), colour, 0.01), mark("line", aimed(ribs), INK, 0.012)];
    }
    if (tapped) return [mark("line", [from], this.colour, this.pen === "patch" ? 0.14 : 0.06)];
    return [
      mark(this.pen === "patch" ? "patch" : "line", simplified(trail, 0.002), this.colour, LINE),
    ];
  }

  /** @type {(marks: TileMark[], at: Point) => TileMark[]} Without the top mark under a point. */
  #erased(marks, at) {
    const reach = this.viewport.units(8);
    const index = marks.findLastIndex(
      ({ kind, points, width }) =>
        distanceTo(at, points) < width / 2 + reach || (kind === "patch" && contains(points, at)),
    );
    return index < 0 ? marks : marks.toSpliced(index, 1);
  }
}
