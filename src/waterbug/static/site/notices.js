/** What the shell itself has to say, over the foot of the page. */

/** @import { PythonLink } from "./python-link.js" */
/** @import { Settings } from "./types.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class Notices {
  /** @type {Record<string, string>} */
  #words = {};
  #share = 0;

  /** @param {PythonLink} python */
  constructor(python) {
    python.addEventListener("downloaded", (event) => {
      this.#share = /** @type {CustomEvent} */ (event).detail;
      this.#showProgress();
    });
    python.addEventListener("ready", (event) => {
      byId("starting").hidden = true;
      if (!(/** @type {CustomEvent} */ (event).detail)) byId("not-kept").hidden = false;
    });
    python.addEventListener("failed", (event) => {
      console.error(/** @type {CustomEvent} */ (event).detail);
      this.showFailure();
    });
    byId("try-again").onclick = () => location.reload();
    byId("not-kept").onclick = () => byId("not-kept").remove();
  }

  /** @param {Settings["words"][string]} words */
  translate(words) {
    this.#words = words;
    for (const part of document.querySelectorAll("[data-words]")) {
      part.textContent = words[part.getAttribute("data-words") ?? ""];
    }
    this.#showProgress();
  }

  showFailure() {
    byId("starting").hidden = true;
    byId("failed").hidden = false;
  }

  /** Only the download can be counted. */
  #showProgress() {
    const bar = /** @type {HTMLProgressElement} */ (byId("share"));
    const counting = this.#share > 0 && this.#share < 1;
    if (counting) bar.value = this.#share;
    else bar.removeAttribute("value");
    const percent = String(Math.floor(100 * this.#share));
    const words = counting ? this.#words.downloading : this.#words.starting;
    byId("stage").textContent = words.replace("{percent}", percent);
  }
}
