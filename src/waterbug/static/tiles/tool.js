/** What every tool for one's own tile works with. */

/** @import { Viewport } from "./viewport.js" */
/** @import { TileGeometry } from "./tile.js" */
/** @import { DesignHistory } from "./design-history.js" */

export class TileTool {
  /**
   * @param {DesignHistory} doc
   * @param {Viewport} viewport
   * @param {() => TileGeometry} figure The tile as it is shown.
   */
  constructor(doc, viewport, figure) {
    this.doc = doc;
    this.viewport = viewport;
    this.figure = figure;
  }
}
