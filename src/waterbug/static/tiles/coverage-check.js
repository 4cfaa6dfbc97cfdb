/** Asks the server whether the surface is covered, and shows how much of it is. */

import { errorMessage, post, withRetry } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { clamp } from "./geometry.js";
import { formatNumber, showMessage, translate } from "./page.js";

/** @import { DesignHistory } from "./design-history.js" */
/** @import { Design, CoverageReport } from "./types.js" */

const SLOW_MS = 1000;

/** Fires "report" when it has an answer about the design as it now is. */
export class CoverageChecker extends EventTarget {
  /** @type {CoverageReport | null} */ #report = null;
  #reportKey = "";
  #designKey = "";
  #checking = false;
  #doc;

  /** @param {DesignHistory} doc */
  constructor(doc) {
    super();
    this.#doc = doc;
    doc.addEventListener("change", () => this.#check());
    this.#check();
  }

  /** Null while the answer is out of date. */
  get report() {
    return this.#reportKey === this.#designKey ? this.#report : null;
  }

  /** One question at a time. An answer that is overtaken by an edit is dropped. */
  async #check() {
    this.#designKey = geometryOf(this.#doc.design);
    if (this.report) showMeter(this.report);
    else byId("meter").setAttribute("aria-busy", "true");
    if (this.#checking || this.report) return;
    this.#checking = true;
    // The last answer is about another design, so it may stay up only for a moment.
    const slow = setInterval(() => this.report || showState("checking"), SLOW_MS);
    try {
      while (!this.report) {
        await withRetry(async () => {
          const key = this.#designKey;
          this.#report = await post("/api/tiles/check", this.#doc.design);
          this.#reportKey = key;
        });
      }
      showMeter(this.report);
      this.dispatchEvent(new Event("report"));
    } catch (error) {
      showMessage(errorMessage(error), "bad");
      byId("meter").hidden = true;
    } finally {
      clearInterval(slow);
      this.#checking = false;
    }
  }
}

/** @type {(design: Design) => string} All that coverage depends on: not names, colours or marks. */
const geometryOf = ({ surface, size, tile, pieces }) =>
  JSON.stringify([surface, size, tile, pieces], (key, value) =>
    key === "colour" || key === "marks" ? undefined : value,
  );

/** @param {CoverageReport} report */
function showMeter({ complete, covered, gaps, overlaps }) {
  // Never "100%" while there is a gap, however small.
  const shown = gaps.length ? clamp(Math.floor(covered * 100 + 1e-6) / 100, 0, 0.99) : 1;
  const share = formatNumber(shown, { style: "percent" });
  showState(complete ? "complete" : overlaps.length ? "shareOverlapping" : "share", share);
  /** @type {HTMLProgressElement} */ (byId("share")).value = covered;
  byId("meter").setAttribute("aria-busy", "false");
}

/** @type {(key: string, share?: string) => void} */
function showState(key, share = "") {
  setText(byId("covered"), translate(key, { share }));
  byId("meter").dataset.state = key;
  byId("meter").hidden = false;
}
