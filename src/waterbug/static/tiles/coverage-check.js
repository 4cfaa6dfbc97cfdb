/** Asks the server whether the surface is covered, and shows how much of it is. */

import { post, reason, retrying } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { clamp } from "./geometry.js";
import { numeral, say, word } from "./page.js";

/** @import { Design, Report } from "./types.js" */
/** @import { Work } from "./design-history.js" */

const SLOW_MS = 1000;

/** Fires "report" when it has an answer about the design as it now is. */
export class Checker extends EventTarget {
  /** @type {Report | null} */ #report = null;
  #about = "";
  #wanted = "";
  #asking = false;
  #work;

  /** @param {Work} work */
  constructor(work) {
    super();
    this.#work = work;
    work.addEventListener("change", () => this.#check());
    this.#check();
  }

  /** Null while the answer is out of date. */
  get report() {
    return this.#about === this.#wanted ? this.#report : null;
  }

  /** One question at a time. An answer that is overtaken by an edit is dropped. */
  async #check() {
    this.#wanted = geometryOf(this.#work.design);
    if (this.report) showMeter(this.report);
    else byId("meter").setAttribute("aria-busy", "true");
    if (this.#asking || this.report) return;
    this.#asking = true;
    // The last answer is about another design, so it may stay up only for a moment.
    const slow = setInterval(() => this.report || showState("checking"), SLOW_MS);
    try {
      while (!this.report) {
        await retrying(async () => {
          const about = this.#wanted;
          this.#report = await post("/api/tiles/check", this.#work.design);
          this.#about = about;
        });
      }
      showMeter(this.report);
      this.dispatchEvent(new Event("report"));
    } catch (error) {
      say(reason(error), "bad");
      byId("meter").hidden = true;
    } finally {
      clearInterval(slow);
      this.#asking = false;
    }
  }
}

/** @type {(design: Design) => string} All that coverage depends on: not names, colours or marks. */
const geometryOf = ({ surface, size, tile, pieces }) =>
  JSON.stringify([surface, size, tile, pieces], (key, value) =>
    key === "colour" || key === "marks" ? undefined : value,
  );

/** @param {Report} report */
function showMeter({ complete, covered, gaps, overlaps }) {
  // Never "100%" while there is a gap, however small.
  const shown = gaps.length ? clamp(Math.floor(covered * 100 + 1e-6) / 100, 0, 0.99) : 1;
  const share = numeral(shown, { style: "percent" });
  showState(complete ? "complete" : overlaps.length ? "shareOverlapping" : "share", share);
  /** @type {HTMLProgressElement} */ (byId("share")).value = covered;
  byId("meter").setAttribute("aria-busy", "false");
}

/** @type {(key: string, share?: string) => void} */
function showState(key, share = "") {
  setText(byId("covered"), word(key, { share }));
  byId("meter").dataset.state = key;
  byId("meter").hidden = false;
}
