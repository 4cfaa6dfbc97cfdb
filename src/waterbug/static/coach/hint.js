/** The hint card: a question, then where to look, then the move and why. */

import { showRefusal } from "../board/status.js";
import { errorMessage } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { playLine, stopPlayback } from "./line-playback.js";

/** @import { Waiting } from "../shared/api.js" */
/** @import { HintReply } from "../shared/replies.js" */
/** @import { Marks } from "./marks.js" */

export class HintCard {
  /** @type {HintReply | null} */
  #hint = null;
  #step = 0;
  /** Rises whenever the card is put away, so that a late answer is dropped. */
  #requestId = 0;
  /** The request that is under way, if any. */
  #asking = -1;

  /**
   * @param {Marks} marks
   * @param {(waiting: Waiting) => Promise<HintReply>} fetchHint
   * @param {() => object} currentPosition The rules, position and players, from which a line is watched.
   */
  constructor(marks, fetchHint, currentPosition) {
    this.marks = marks;
    this.fetchHint = fetchHint;
    byId("ask-hint").onclick = () => {
      if (byId("ask-hint").getAttribute("aria-disabled") !== "true") this.#more();
      else showRefusal(byId("hint").dataset.wait ?? "");
    };
    byId("hint-more").onclick = () => this.#more();
    byId("hint-line").onclick = () => playLine({ ...currentPosition(), moves: this.#hint?.line });
    byId("hint-close").onclick = () => {
      this.close();
      byId("board").focus();
    };
    this.close();
  }

  close() {
    this.#requestId += 1;
    this.#hint = null;
    showCard(false);
    stopPlayback();
    this.marks.show([]);
  }

  async #more() {
    if (this.#hint) {
      this.#show(this.#hint, Math.min(this.#step + 1, this.#hint.steps.length - 1));
      return;
    }
    if (this.#asking === this.#requestId) return; // Asking again would lose the place in line.
    const [text, requestId] = [byId("hint-text"), this.#requestId];
    this.#asking = requestId;
    text.textContent = text.dataset.thinking ?? "";
    byId("hint-more").hidden = byId("hint-line").hidden = true;
    showCard(true);
    const wanted = () => requestId === this.#requestId;
    try {
      const hint = await this.fetchHint({ progressIn: text, wanted });
      if (wanted()) this.#show(hint, 0);
    } catch (error) {
      if (wanted()) text.textContent = errorMessage(error);
    }
    if (wanted()) this.#asking = -1;
  }

  /**
   * @param {HintReply} hint
   * @param {number} step
   */
  #show(hint, step) {
    const [more, last] = [byId("hint-more"), step === hint.steps.length - 1];
    this.#hint = hint;
    this.#step = step;
    byId("hint-text").textContent = hint.steps[step].text;
    more.textContent = (step ? more.dataset.second : more.dataset.first) ?? "";
    more.hidden = last;
    (last ? byId("board") : more).focus();
    byId("hint-line").hidden = !(last && hint.line.length);
    this.marks.show(hint.steps[step].marks);
  }
}

/** @param {boolean} shown */
function showCard(shown) {
  byId("hint").hidden = !shown;
  byId("game").classList.toggle("hinting", shown);
}
