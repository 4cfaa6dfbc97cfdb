/** Saves the open design after every change, says how that is going, and leaves the page safely. */

import { Refusal, reason } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { say, setup, word } from "./page.js";
import { keepUnsent, newToken, store } from "./upload.js";

/** @import { Design } from "./types.js" */
/** @import { Work } from "./design-history.js" */

const SAVE_DELAY_MS = 250;
/** A save that takes this long has lost its connection, or as good as. */
const LATE_MS = 1500;
const RETRY_MS = 3000;

export class Saver {
  /** @type {Design | null} */ #stored = setup.design;
  /** @type {Design | null} */ #sending = null;
  #place = setup.saved;
  #token = newToken();
  #saving = Promise.resolve();
  #timer = 0;
  #leaving = 0;
  #work;

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    for (const edit of ["change", "rename"]) work.addEventListener(edit, () => this.#saveSoon());
    addEventListener("pagehide", () => this.#keepInBrowser());
    document.addEventListener("visibilitychange", () => {
      // A tablet may close a hidden page without another word.
      this.#keepInBrowser();
      this.#save();
    });
    if (setup.unique) this.keep();
  }

  get unsaved() {
    return this.#stored !== this.#work.design || this.#sending !== null;
  }

  /** Save even a design that is just as it began, unless there is nothing to it. */
  keep() {
    if (this.#place || !this.#work.design.tile) return;
    this.#stored = null;
    this.#save();
  }

  /**
   * Go to another page once the design is saved. If that takes a while, and meanwhile the child
   * goes back to work or asks for another page, it is called off.
   * @param {() => Promise<string> | string} findPage
   */
  async leaveFor(findPage) {
    const [design, request] = [this.#work.design, ++this.#leaving];
    const wanted = () => design === this.#work.design && request === this.#leaving;
    await this.#save();
    const page = wanted() && (await findPage());
    if (page && wanted()) location.assign(page);
  }

  #saveSoon(delay = SAVE_DELAY_MS) {
    if (byId("saved").dataset.state !== "unsaved") showState("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), delay);
  }

  #save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  }

  async #send() {
    const late = setTimeout(showState, LATE_MS, "unsaved");
    try {
      if (this.unsaved) await this.#store(this.#work.design);
      if (this.#place) showState(this.unsaved ? "saving" : "saved");
      else setText(byId("saved"), "");
    } catch (error) {
      say(reason(error), "bad");
      showState("unsaved");
      if (error instanceof Refusal && error.status !== 400) this.#saveSoon(RETRY_MS);
    }
    clearTimeout(late);
    this.#sending = null;
    this.#keepInBrowser();
  }

  /** @param {Design} design */
  async #store(design) {
    const before = this.#place;
    this.#sending = design;
    const place = await store(design, before, this.#token);
    [this.#stored, this.#place, this.#sending] = [design, place, null];
    if (place.id === before?.id) return;
    history.replaceState(null, "", `/tiles/designs/${place.id}`);
    if (before) say(word("forked"));
  }

  #keepInBrowser() {
    const { design } = this.#work;
    const designs = [...new Set([this.#sending ?? design, design])];
    const page = location.pathname + location.search;
    keepUnsent(this.#token, this.unsaved ? { page, place: this.#place, designs } : undefined);
  }
}

/** @param {"saving" | "saved" | "unsaved"} state */
function showState(state) {
  setText(byId("saved"), word(state));
  byId("saved").dataset.state = state;
}
