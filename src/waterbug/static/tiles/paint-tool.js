/** The tool that paints a pattern tile by tile. */

import { INK } from "./draw.js";
import { apply, bounds, contains, invert, middle } from "./geometry.js";
import {
  markPressed,
  pageData,
  showMessage,
  showRefusal,
  surfaceOf,
  translate,
  withData,
} from "./page.js";
import { TileTool } from "./tool.js";

/** @import { Gesture, Point } from "./types.js" */

export class PaintTool extends TileTool {
  colour = withData("paint")[0].dataset.paint ?? INK;

  showPrompt() {
    const { colouring, colours, painted } = this.doc.design;
    markPressed("colouring", colouring);
    markPressed("colours", colours.join(" "));
    markPressed("paint", this.colour);
    showMessage(translate(Object.keys(painted).length ? "painted" : colouring));
  }

  cursor() {
    return "pointer";
  }

  spots() {
    const [figure, surface] = [this.figure(), surfaceOf(this.doc.design)];
    return figure
      .cells(bounds(surface))
      .map((cell) => ({
        at: apply(figure.place(cell), middle(figure.outline)),
        name: translate("tile"),
      }))
      .filter(({ at }) => contains(surface, at));
  }

  /** @param {Point} at A second tap with the same colour washes it off. */
  tap(at) {
    const [key, { painted }] = [this.#keyAt(at), this.doc.design];
    if (key && painted[key] === this.colour) {
      const { [key]: _removed, ...rest } = painted;
      this.doc.commit({ painted: rest });
    } else {
      this.drag(at).end(at);
    }
  }

  /** @type {(from: Point) => Gesture} */
  drag(from) {
    const doc = this.doc;
    let { painted } = doc.design;
    /** @param {Point} at */
    const move = (at) => {
      const key = this.#keyAt(at);
      if (!key || painted[key] === this.colour) return;
      if (!painted[key] && Object.keys(painted).length >= pageData.limits.painted) {
        showRefusal("manyPainted");
        return;
      }
      painted = { ...painted, [key]: this.colour };
      doc.preview({ painted });
    };
    move(from);
    const end = () => painted !== doc.design.painted && doc.commit({ painted });
    return { move, end, cancel: () => doc.preview() };
  }

  /** @type {(at: Point) => string | undefined} */
  #keyAt(at) {
    const figure = this.figure();
    if (!contains(surfaceOf(this.doc.design), at)) return undefined;
    return figure
      .cells(bounds([at]))
      .find((cell) => contains(figure.outline, apply(invert(figure.place(cell)), at)))
      ?.join();
  }
}
