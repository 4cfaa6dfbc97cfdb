/** The tool that paints a pattern tile by tile. */

import { INK } from "./draw.js";
import { apply, bounds, contains, invert, middle } from "./geometry.js";
import { having, press, say, setup, surfaceOf, word } from "./page.js";
import { TileTool } from "./tool.js";

/** @import { Gesture, Point } from "./types.js" */

export class Brush extends TileTool {
  colour = having("paint")[0].dataset.paint ?? INK;

  tell() {
    const { colouring, colours, painted } = this.work.design;
    press("colouring", colouring);
    press("colours", colours.join(" "));
    press("paint", this.colour);
    say(word(Object.keys(painted).length ? "painted" : colouring));
  }

  cursor() {
    return "pointer";
  }

  spots() {
    const [figure, surface] = [this.figure(), surfaceOf(this.work.design)];
    return figure
      .cells(bounds(surface))
      .map((cell) => ({
        at: apply(figure.place(cell), middle(figure.outline)),
        name: word("tile"),
      }))
      .filter(({ at }) => contains(surface, at));
  }

  /** @param {Point} at A second tap with the same colour washes it off. */
  tap(at) {
    const [key, { painted }] = [this.#keyAt(at), this.work.design];
    if (key && painted[key] === this.colour) {
      const { [key]: _washed, ...rest } = painted;
      this.work.commit({ painted: rest });
    } else {
      this.drag(at).end(at);
    }
  }

  /** @type {(from: Point) => Gesture} */
  drag(from) {
    const work = this.work;
    let { painted } = work.design;
    /** @param {Point} at */
    const move = (at) => {
      const key = this.#keyAt(at);
      if (!key || painted[key] === this.colour) return;
      if (Object.keys(painted).length >= setup.limits.painted) return;
      painted = { ...painted, [key]: this.colour };
      work.preview({ painted });
    };
    move(from);
    const end = () => painted !== work.design.painted && work.commit({ painted });
    return { move, end, cancel: () => work.preview() };
  }

  /** @type {(at: Point) => string | undefined} */
  #keyAt(at) {
    const figure = this.figure();
    if (!contains(surfaceOf(this.work.design), at)) return undefined;
    return figure
      .cells(bounds([at]))
      .find((cell) => contains(figure.outline, apply(invert(figure.place(cell)), at)))
      ?.join();
  }
}
