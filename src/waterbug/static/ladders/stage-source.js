/** A ladder's stage, which the server keeps. Each step is answered with the stage as it then is. */

import { isTall } from "../board/board-controller.js";
import { pageData } from "../coach/study.js";
import { postWithRetry } from "../shared/api.js";
import { pupil } from "../shared/progress.js";

/** @import { BoardSource } from "../board/board-controller.js" */
/** @import { Waiting } from "../shared/api.js" */
/** @import { StageView } from "../shared/replies.js" */

/**
 * Naming the pupil keeps this page from working as whoever has the device next.
 * @param {string} route
 * @param {object} [body]
 * @param {Waiting} [waiting]
 */
export const ask = (route, body, waiting) =>
  postWithRetry(
    `/api/ladders/${route}?pupil=${pupil}`,
    { game: pageData.game, stage: pageData.stage, scope: pageData.scope, ...body },
    waiting,
  );

/** @implements {BoardSource<StageView>} */
export class StageSource {
  /** The answer to the last step, until it is shown. @type {StageView | null} */
  answer = null;

  /** @param {{picked: string, tall: boolean}} view */
  async screen({ picked, tall }) {
    const answer = this.answer;
    this.answer = null;
    return answer ?? ask("screen", { picked, tall });
  }

  /**
   * @param {string} _route
   * @param {{version?: number, move?: string}} body
   */
  async send(_route, { version, move }) {
    this.answer = await this.step("move", version, move);
  }

  /**
   * @param {"move" | "heron" | "next" | "show"} step
   * @param {number | undefined} version
   * @param {string} [move]
   * @returns {Promise<StageView>}
   */
  step(step, version, move) {
    return ask("step", { step, version, move, tall: isTall() });
  }
}
