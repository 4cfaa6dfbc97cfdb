/** Saves the open design after every change, says how that is going, and leaves the page safely. */

import { errorMessage, RequestError } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { pageData, showMessage, translate } from "./page.js";
import { newToken, saveDesign, setUnsent } from "./upload.js";

/** @import { DesignHistory } from "./design-history.js" */
/** @import { Design } from "./types.js" */

const SAVE_DELAY_MS = 250;
/** A save that takes this long has lost its connection, or as good as. */
const LATE_MS = 1500;
const RETRY_MS = 3000;

export class Autosave {
  /** @type {Design | null} */ #stored = pageData.design;
  /** @type {Design | null} */ #sending = null;
  #saved = pageData.saved;
  #token = newToken();
  #saving = Promise.resolve();
  #timer = 0;
  #leaveRequest = 0;
  #doc;

  /** @param {DesignHistory} doc */
  constructor(doc) {
    this.#doc = doc;
    for (const edit of ["change", "rename"]) doc.addEventListener(edit, () => this.#saveSoon());
    addEventListener("pagehide", () => this.#storeLocally());
    document.addEventListener("visibilitychange", () => {
      // A tablet may close a hidden page without another word.
      this.#storeLocally();
      this.#save();
    });
    if (pageData.unique) this.forceSave();
  }

  get unsaved() {
    return this.#stored !== this.#doc.design || this.#sending !== null;
  }

  /** Save even a design that is just as it began, unless there is nothing to it. */
  forceSave() {
    if (this.#saved || !this.#doc.design.tile) return;
    this.#stored = null;
    this.#save();
  }

  /**
   * Go to another page once the design is saved. If that takes a while, and meanwhile the child
   * goes back to work or asks for another page, it is called off.
   * @param {() => Promise<string> | string} findPage
   */
  async leaveFor(findPage) {
    const [design, request] = [this.#doc.design, ++this.#leaveRequest];
    const wanted = () => design === this.#doc.design && request === this.#leaveRequest;
    await this.#save();
    const page = wanted() && (await findPage());
    if (page && wanted()) host.go(page);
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
      if (this.unsaved) await this.#store(this.#doc.design);
      if (this.#saved) showState(this.unsaved ? "saving" : "saved");
      else setText(byId("saved"), "");
    } catch (error) {
      showMessage(errorMessage(error), "bad");
      showState("unsaved");
      if (error instanceof RequestError && error.status !== 400) this.#saveSoon(RETRY_MS);
    }
    clearTimeout(late);
    this.#sending = null;
    this.#storeLocally();
  }

  /** @param {Design} design */
  async #store(design) {
    const before = this.#saved;
    this.#sending = design;
    const place = await saveDesign(design, before, this.#token);
    [this.#stored, this.#saved, this.#sending] = [design, place, null];
    if (place.id === before?.id) return;
    host.remember(null, `/tiles/designs/${place.id}`);
    if (before) showMessage(translate("forked"));
  }

  #storeLocally() {
    const { design } = this.#doc;
    const designs = [...new Set([this.#sending ?? design, design])];
    const page = host.address();
    setUnsent(this.#token, this.unsaved ? { page, place: this.#saved, designs } : undefined);
  }
}

/** @param {"saving" | "saved" | "unsaved"} state */
function showState(state) {
  setText(byId("saved"), translate(state));
  byId("saved").dataset.state = state;
}
