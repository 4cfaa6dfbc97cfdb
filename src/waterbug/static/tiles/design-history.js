/** The open design, with its history. */

import { pageData } from "./page.js";

/** @import { Design } from "./types.js" */

const MOST_UNDOS = 200;

/** Fires "show" whenever `shown` changes, and "change" or "rename" when the design itself does. */
export class DesignHistory extends EventTarget {
  design = pageData.design;
  /** The design, or what it would be if the drag under way ended now. */
  shown = pageData.design;
  /** @type {Design[]} */ #past = [];
  /** @type {Design[]} */ #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Partial<Design>} changes Shown, but neither saved nor remembered. */
  preview(changes = {}) {
    this.shown = { ...this.design, ...changes };
    this.dispatchEvent(new Event("show"));
  }

  /** @param {Partial<Design>} changes One step to undo, unless they change nothing. */
  commit(changes) {
    const keys = /** @type {(keyof Design)[]} */ (Object.keys(changes));
    if (keys.every((key) => JSON.stringify(changes[key]) === JSON.stringify(this.design[key]))) {
      return this.preview();
    }
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.design];
    this.#future = [];
    this.#setDesign({ ...this.design, ...changes });
  }

  /** @param {string} name The text box has an undo of its own, so this is no step. */
  rename(name) {
    this.design = { ...this.design, name };
    this.dispatchEvent(new Event("rename"));
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** @type {(from: Design[], to: Design[]) => void} */
  #step(from, to) {
    const design = from.pop();
    if (!design) return;
    to.push(this.design);
    this.#setDesign({ ...design, name: this.design.name });
  }

  /** @param {Design} design */
  #setDesign(design) {
    this.design = this.shown = design;
    this.dispatchEvent(new Event("show"));
    this.dispatchEvent(new Event("change"));
  }
}
