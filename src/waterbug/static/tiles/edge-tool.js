/** The tool that pulls a tile's sides about, and stops them crossing. */

import {
  ACCENT,
  ALARM,
  compass,
  crossMark,
  disc,
  draw,
  drawHalo,
  INK,
  pathOf,
  WHITE,
} from "./draw.js";
import { handlesOf, insertHandleAt, moved, nodesOf, withNodes } from "./edge-handles.js";
import { between, distance, lowest, minus, plus } from "./geometry.js";
import { markPressed, pageData, showMessage, showRefusal, translate } from "./page.js";
import { TileGeometry } from "./tile.js";
import { TileTool } from "./tool.js";

/** @import { Handle } from "./edge-handles.js" */
/** @import { EdgeNode, Gesture, Point, KeyboardStop, Tile } from "./types.js" */

/** Sides that are partners share a colour, and light up together when one is pulled. */
const EDGE_COLOURS = ["#c9256f", "#1c4fd6", "#c25a00", "#14703a", "#7a3fc4"];
const CROWDED_PX = 30;

export class EdgeTool extends TileTool {
  smooth = true;
  /** @type {Handle | null} */ #chosen = null;
  /** @type {{kind: string, outline: Point[], at?: Point} | null} The edit that was just refused. */
  #refused = null;
  #draggedEdge = -1;

  /** @param {ConstructorParameters<typeof TileTool>} parts */
  constructor(...parts) {
    super(...parts);
    this.doc.addEventListener("change", () => {
      [this.#chosen, this.#refused] = [null, null];
    });
  }

  showPrompt() {
    const node = this.#node;
    markPressed("joint", (node ? node[2] : this.smooth) ? "smooth" : "sharp");
    showMessage(
      translate(this.#chosen ? "dotChosen" : this.figure().rigid ? "allStraight" : "bend"),
    );
    this.viewport.redraw();
  }

  /** @param {Point} at */
  tap(at) {
    const [chosen, handle] = [this.#chosen, this.#handleAt(at, !this.#chosen)];
    this.#refused = null;
    if (handle === "mirror") return showRefusal("mirror");
    if (chosen && !handle) return this.#dragHandle(chosen, chosen.at)?.end(at);
    this.#chosen = chosen && handle && distance(chosen.at, handle.at) < 1e-9 ? null : handle;
    this.showPrompt();
  }

  /** @type {(from: Point) => Gesture | null} */
  drag(from) {
    const handle = this.#handleAt(from, true);
    if (handle === "mirror") showRefusal("mirror");
    return handle && handle !== "mirror" ? this.#dragHandle(handle, from) : null;
  }

  /** @type {(at: Point) => string} */
  cursor(at) {
    const handle = this.#handleAt(at, true);
    return handle === "mirror" ? "not-allowed" : handle ? "grab" : "";
  }

  /** @returns {KeyboardStop[]} */
  spots() {
    const names = { node: "dot", insert: "side", corner: "corner" };
    return this.#handles().map(({ at, kind }) => ({ at, name: translate(names[kind]) }));
  }

  /** @param {boolean} smooth For the chosen dot, and for new ones. */
  setJoint(smooth) {
    const node = this.#node;
    this.smooth = smooth;
    if (node && node[2] !== smooth) this.#replaceNode([node[0], node[1], smooth]);
    else this.showPrompt();
  }

  remove() {
    if (this.#node) this.#replaceNode();
    else showRefusal("dotFirst");
  }

  /** @type {(tile: Tile) => boolean} Whether a tile is sound. If not, show and say why. */
  allows(tile) {
    const figure = new TileGeometry(pageData.tiling, tile);
    const fault = figure.fault();
    this.#refused = fault && { ...fault, outline: figure.outline };
    if (fault) showRefusal(fault.kind);
    this.viewport.redraw();
    return !fault;
  }

  paint() {
    const [viewport, figure] = [this.viewport, this.figure()];
    const { sides, kinds } = pageData.tiling;
    draw(viewport, pathOf([figure.corners]), {
      stroke: "rgb(35 56 74 / 0.4)",
      width: 1.5,
      dash: 5,
    });
    for (const [side, { edge }] of sides.entries()) {
      const path = figure.paths[side];
      if (kinds[edge] === "I") continue;
      drawHalo(
        viewport,
        pathOf([path], false),
        EDGE_COLOURS[edge],
        edge === this.#draggedEdge ? 7 : 3.5,
      );
      const pivot = between(path[0], path[path.length - 1], 0.5);
      if (kinds[edge] === "S")
        draw(viewport, disc(viewport, pivot, 4), { fill: INK, stroke: WHITE });
    }
    for (const handle of this.#handles()) this.#drawHandle(handle);
    if (this.#chosen) drawHalo(viewport, disc(viewport, this.#chosen.at, 17), ACCENT);
    if (!this.#refused) return;
    const { outline, at } = this.#refused;
    draw(viewport, pathOf([outline]), { stroke: ALARM, width: 2.5, dash: 6 });
    if (!at) return;
    draw(viewport, disc(viewport, at, 15), { fill: ALARM, stroke: WHITE });
    draw(viewport, crossMark(viewport, at, 8, 45), { stroke: WHITE, width: 3.5 });
  }

  /** @param {Handle} handle */
  #drawHandle(handle) {
    const [viewport, { kind, at, side, index }] = [this.viewport, handle];
    const colour = EDGE_COLOURS[pageData.tiling.sides[side].edge];
    const size = Math.min(10, Math.max(6.5, viewport.scale / 22));
    if (kind === "corner") {
      draw(viewport, pathOf([compass(viewport, at, size * 1.15, 45)]), {
        fill: INK,
        stroke: WHITE,
      });
    } else if (kind === "node") {
      const round = nodesOf(this.figure(), handle)[index][2];
      const path = round
        ? disc(viewport, at, size)
        : pathOf([compass(viewport, at, size * 1.25, 0)]);
      draw(viewport, path, { fill: colour, stroke: WHITE, width: 2.5 });
    } else if (this.#draggedEdge < 0) {
      draw(viewport, disc(viewport, at, size), { fill: WHITE, stroke: colour });
      draw(viewport, crossMark(viewport, at, size / 2, 0), { stroke: colour });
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
    this.doc.commit({ tile });
    this.#chosen = nodes.length ? chosen : null;
    this.showPrompt();
  }

  /** Insert handles are left out where there is no room for them, though the side can still be pulled. */
  #handles() {
    const all = handlesOf(this.figure());
    const fixed = all.filter(({ kind }) => kind !== "insert").map(({ at }) => at);
    const room = fixed.length > 8 ? this.viewport.units(CROWDED_PX) * 1.3 : this.viewport.units(18);
    return all.filter(
      ({ kind, at }) => kind !== "insert" || fixed.every((p) => distance(p, at) > room),
    );
  }

  /** @type {(at: Point, anywhere: boolean) => Handle | "mirror" | null} */
  #handleAt(at, anywhere) {
    const reach = this.viewport.units(this.viewport.touchRadius);
    const handle = lowest(this.#handles(), (one) => distance(one.at, at), reach);
    return handle ?? (anywhere ? insertHandleAt(this.figure(), at, reach) : null);
  }

  /** @type {(handle: Handle, from: Point) => Gesture | null} */
  #dragHandle(handle, from) {
    const figure = this.figure();
    if (handle.kind === "insert" && nodesOf(figure, handle).length >= pageData.limits.nodes) {
      showRefusal("manyDots");
      return null;
    }
    let lastValid = figure.tile;
    this.#chosen = null;
    this.#draggedEdge =
      handle.kind === "corner" ? Infinity : pageData.tiling.sides[handle.side].edge;
    /** @param {Point} at */
    const move = (at) => {
      const tile = moved(figure, handle, plus(handle.at, minus(at, from)), this.smooth);
      if (!this.allows(tile)) return;
      lastValid = tile;
      showMessage(translate("bend"));
      this.doc.preview({ tile });
    };
    const cancel = () => {
      [this.#draggedEdge, this.#refused] = [-1, null];
      this.doc.preview();
    };
    return {
      move,
      cancel,
      end: (at) => {
        move(at);
        this.#draggedEdge = -1;
        const refused = this.#refused;
        if (lastValid !== figure.tile) this.doc.commit({ tile: lastValid });
        if (refused) showRefusal(refused.kind);
      },
    };
  }
}
