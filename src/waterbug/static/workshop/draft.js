/** The game being made. Python makes each edit; this keeps them in order, and keeps what was. */

import { postWithRetry, RequestError } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { attempt } from "../shared/storage.js";

/** @import { DraftView } from "../shared/replies.js" */

/** @typedef {Record<string, string>} Options */
/** @typedef {{action: string, card?: string, blank?: string, value?: string}} Edit */
/** @typedef {{options?: Options, edit?: Edit, picked?: string}} Change */
/** @typedef {{options: Options, fresh: boolean}} Step `fresh` if it is across "Start again". */

const MOST_STEPS = 100;

/** @type {(one: Options, other: Options) => boolean} */
export const sameOptions = (one, other) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

const isTall = () => innerWidth < innerHeight;

export class Draft {
  #root = byId("workshop");
  game = this.#root.dataset.game ?? "";
  /** @type {Options} */
  options = JSON.parse(this.#root.dataset.options ?? "");
  /** @type {DraftView | undefined} */
  view;
  /** @type {{undo: Step[], redo: Step[]}} */
  steps = host.state()?.steps ?? { undo: [], redo: [] };
  /** @type {((view: DraftView, changed: boolean, fresh: boolean) => void)[]} */
  #listeners = [];
  #queue = Promise.resolve();
  #pending = 0;
  #tall = isTall();

  /** @param {(message: string) => void} showRefusal */
  constructor(showRefusal) {
    this.showRefusal = showRefusal;
    addEventListener("resize", () => this.#tall !== isTall() && this.refresh());
  }

  /** What the routes take. */
  get rules() {
    return { game: this.game, options: this.options };
  }

  /**
   * `changed` if the options are new, and `fresh` if they are another game's.
   * @param {(view: DraftView, changed: boolean, fresh: boolean) => void} listener
   */
  onView(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Promise<void>} [also] What later changes must wait for too. */
  refresh(also) {
    return this.#enqueue(() => this.#load({}).then(() => also));
  }

  /**
   * A change is worked out when its turn comes, so a quick tap builds on the one before it.
   * @param {(view: DraftView) => Change | undefined} make
   */
  change(make) {
    return this.#enqueue(async () => {
      this.showRefusal("");
      const change = this.view && make(this.view);
      if (change) await this.#load(change);
    });
  }

  /** @param {Options} options */
  startAgain(options) {
    return this.#enqueue(() => this.#load({ options, picked: "" }, true));
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    return this.#enqueue(async () => {
      const step = this.steps[way].at(-1);
      const picked = this.view?.drawing.tool;
      if (step) await this.#load({ options: step.options, picked }, step.fresh, way);
    });
  }

  /** @type {(change: Change, fresh?: boolean, way?: "undo" | "redo") => Promise<void>} */
  async #load({ options = this.options, edit, picked = this.view?.picked }, fresh = false, way) {
    this.#tall = isTall();
    const body = { game: this.game, options, edit, picked, tall: this.#tall };
    /** @type {DraftView} */
    const view = await postWithRetry("/api/workshop/draft", body);
    const changed = !sameOptions(view.options, this.options);
    if (way) this.steps[way].pop();
    if (changed) {
      const kept = this.steps[way === "undo" ? "redo" : "undo"];
      if (kept.push({ options: this.options, fresh }) > MOST_STEPS) kept.shift();
      if (!way) this.steps.redo = [];
      // Safari refuses a page that changes its address very often.
      attempt(() => host.remember({ steps: this.steps }, view.address), undefined);
    }
    [this.view, this.options] = [view, view.options];
    this.#root.dataset.options = JSON.stringify(view.options);
    if (view.playable) this.#root.dataset.playable = "true";
    else delete this.#root.dataset.playable;
    for (const listener of this.#listeners) listener(view, changed, fresh);
    if (changed) this.#root.dispatchEvent(new Event("draft"));
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#pending += 1;
    this.#root.dataset.working = "";
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
      } catch (error) {
        if (error instanceof RequestError) this.showRefusal(error.message);
        else reportError(error);
      } finally {
        this.#root.removeAttribute("aria-busy");
        if (--this.#pending === 0) delete this.#root.dataset.working;
      }
    });
    return this.#queue;
  }
}
