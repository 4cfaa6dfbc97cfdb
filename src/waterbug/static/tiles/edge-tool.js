/** The tool that pulls a tile's sides about, and stops them crossing. */

import { ACCENT, ALARM, compass, crossMark, disc, draw, glow, INK, pathOf, WHITE } from "./draw.js";
import { budAt, handlesOf, moved, nodesOf, withNodes } from "./edge-handles.js";
import { between, distance, lowest, minus, plus } from "./geometry.js";
import { press, refuse, say, setup, word } from "./page.js";
import { Figure } from "./tile.js";
import { TileTool } from "./tool.js";

/** @import { Handle } from "./edge-handles.js" */
/** @import { EdgeNode, Gesture, Point, Spot, Tile } from "./types.js" */

/** Sides that are partners share a colour, and light up together when one is pulled. */
const EDGE_COLOURS = ["#c9256f", "#1c4fd6", "#c25a00", "#14703a", "#7a3fc4"];
const CROWDED_PX = 30;

export class Bender extends TileTool {
  smooth = true;
  /** @type {Handle | null} */ #chosen = null;
  /** @type {{kind: string, outline: Point[], at?: Point} | null} The edit that was just refused. */
  #refused = null;
  #pulling = -1;

  /** @param {ConstructorParameters<typeof TileTool>} parts */
  constructor(...parts) {
    super(...parts);
    this.work.addEventListener("change", () => {
      [this.#chosen, this.#refused] = [null, null];
    });
  }

  tell() {
    const node = this.#node;
    press("joint", (node ? node[2] : this.smooth) ? "smooth" : "sharp");
    say(word(this.#chosen ? "dotChosen" : this.figure().stiff ? "allStraight" : "bend"));
    this.stage.redraw();
  }

  /** @param {Point} at */
  tap(at) {
    const [chosen, handle] = [this.#chosen, this.#handleAt(at, !this.#chosen)];
    this.#refused = null;
    if (handle === "mirror") return refuse("mirror");
    if (chosen && !handle) return this.#pull(chosen, chosen.at)?.end(at);
    this.#chosen = chosen && handle && distance(chosen.at, handle.at) < 1e-9 ? null : handle;
    this.tell();
  }

  /** @type {(from: Point) => Gesture | null} */
  drag(from) {
    const handle = this.#handleAt(from, true);
    if (handle === "mirror") refuse("mirror");
    return handle && handle !== "mirror" ? this.#pull(handle, from) : null;
  }

  /** @type {(at: Point) => string} */
  cursor(at) {
    const handle = this.#handleAt(at, true);
    return handle === "mirror" ? "not-allowed" : handle ? "grab" : "";
  }

  /** @returns {Spot[]} */
  spots() {
    const names = { node: "dot", bud: "side", corner: "corner" };
    return this.#handles().map(({ at, kind }) => ({ at, name: word(names[kind]) }));
  }

  /** @param {boolean} smooth For the chosen dot, and for new ones. */
  setJoint(smooth) {
    const node = this.#node;
    this.smooth = smooth;
    if (node && node[2] !== smooth) this.#replaceNode([node[0], node[1], smooth]);
    else this.tell();
  }

  remove() {
    if (this.#node) this.#replaceNode();
    else refuse("dotFirst");
  }

  /** @type {(tile: Tile) => boolean} Whether a tile is sound. If not, show and say why. */
  allows(tile) {
    const figure = new Figure(setup.tiling, tile);
    const fault = figure.fault();
    this.#refused = fault && { ...fault, outline: figure.outline };
    if (fault) refuse(fault.kind);
    this.stage.redraw();
    return !fault;
  }

  paint() {
    const [stage, figure] = [this.stage, this.figure()];
    const { sides, kinds } = setup.tiling;
    draw(stage, pathOf([figure.corners]), { stroke: "rgb(35 56 74 / 0.4)", width: 1.5, dash: 5 });
    for (const [side, { edge }] of sides.entries()) {
      const path = figure.paths[side];
      if (kinds[edge] === "I") continue;
      glow(stage, pathOf([path], false), EDGE_COLOURS[edge], edge === this.#pulling ? 7 : 3.5);
      const pivot = between(path[0], path[path.length - 1], 0.5);
      if (kinds[edge] === "S") draw(stage, disc(stage, pivot, 4), { fill: INK, stroke: WHITE });
    }
    for (const handle of this.#handles()) this.#drawHandle(handle);
    if (this.#chosen) glow(stage, disc(stage, this.#chosen.at, 17), ACCENT);
    if (!this.#refused) return;
    const { outline, at } = this.#refused;
    draw(stage, pathOf([outline]), { stroke: ALARM, width: 2.5, dash: 6 });
    if (!at) return;
    draw(stage, disc(stage, at, 15), { fill: ALARM, stroke: WHITE });
    draw(stage, crossMark(stage, at, 8, 45), { stroke: WHITE, width: 3.5 });
  }

  /** @param {Handle} handle */
  #drawHandle(handle) {
    const [stage, { kind, at, side, index }] = [this.stage, handle];
    const colour = EDGE_COLOURS[setup.tiling.sides[side].edge];
    const size = Math.min(10, Math.max(6.5, stage.scale / 22));
    if (kind === "corner") {
      draw(stage, pathOf([compass(stage, at, size * 1.15, 45)]), { fill: INK, stroke: WHITE });
    } else if (kind === "node") {
      const round = nodesOf(this.figure(), handle)[index][2];
      const path = round ? disc(stage, at, size) : pathOf([compass(stage, at, size * 1.25, 0)]);
      draw(stage, path, { fill: colour, stroke: WHITE, width: 2.5 });
    } else if (this.#pulling < 0) {
      draw(stage, disc(stage, at, size), { fill: WHITE, stroke: colour });
      draw(stage, crossMark(stage, at, size / 2, 0), { stroke: colour });
    }
  }

  /** @returns {EdgeNode | null} */
  get #node() {
    const chosen = this.#chosen;
    return chosen?.kind === "node" ? nodesOf(this.figure(), chosen)[chosen.index] : null;
  }

  /** @param {...EdgeNode} nodes */
  #replaceNode(...nodes) {
    const [figure, chosen] = [this.figure(), /** @type {Handle} */ (this.#chosen)];
    const tile = withNodes(
      figure,
      chosen,
      nodesOf(figure, chosen).toSpliced(chosen.index, 1, ...nodes),
    );
    if (!this.allows(tile)) return;
    this.work.commit({ tile });
    this.#chosen = nodes.length ? chosen : null;
    this.tell();
  }

  /** Buds are left out where there is no room for them, though the side can still be pulled. */
  #handles() {
    const all = handlesOf(this.figure());
    const fixed = all.filter(({ kind }) => kind !== "bud").map(({ at }) => at);
    const room = fixed.length > 8 ? this.stage.units(CROWDED_PX) * 1.3 : this.stage.units(18);
    return all.filter(
      ({ kind, at }) => kind !== "bud" || fixed.every((p) => distance(p, at) > room),
    );
  }

  /** @type {(at: Point, anywhere: boolean) => Handle | "mirror" | null} */
  #handleAt(at, anywhere) {
    const reach = this.stage.units(this.stage.fingertip);
    const handle = lowest(this.#handles(), (one) => distance(one.at, at), reach);
    return handle ?? (anywhere ? budAt(this.figure(), at, reach) : null);
  }

  /** @type {(handle: Handle, from: Point) => Gesture | null} */
  #pull(handle, from) {
    const figure = this.figure();
    if (handle.kind === "bud" && nodesOf(figure, handle).length >= setup.limits.nodes) {
      refuse("manyDots");
      return null;
    }
    let sound = figure.tile;
    this.#chosen = null;
    this.#pulling = handle.kind === "corner" ? Infinity : setup.tiling.sides[handle.side].edge;
    /** @param {Point} at */
    const move = (at) => {
      const tile = moved(figure, handle, plus(handle.at, minus(at, from)), this.smooth);
      if (!this.allows(tile)) return;
      sound = tile;
      say(word("bend"));
      this.work.preview({ tile });
    };
    const cancel = () => {
      [this.#pulling, this.#refused] = [-1, null];
      this.work.preview();
    };
    return {
      move,
      cancel,
      end: (at) => {
        move(at);
        this.#pulling = -1;
        const refused = this.#refused;
        if (sound !== figure.tile) this.work.commit({ tile: sound });
        if (refused) refuse(refused.kind);
      },
    };
  }
}
