/** What every tool for one's own tile works with. */

/** @import { Stage } from "./viewport.js" */
/** @import { Figure } from "./tile.js" */
/** @import { Work } from "./design-history.js" */

export class TileTool {
  /**
   * @param {Work} work
   * @param {Stage} stage
   * @param {() => Figure} figure The tile as it is shown.
   */
  constructor(work, stage, figure) {
    this.work = work;
    this.stage = stage;
    this.figure = figure;
  }
}
