/** Making groups by tapping children's numbers. */

import { byId, element, interpolate, queryAll } from "../shared/dom.js";

export class ManualGroups {
  /** @type {number[][]} */
  groups = [];
  #drawn = "";

  /** @param {() => number} size How many children fill a group. */
  constructor(size) {
    this.size = size;
    document.addEventListener("view", () => this.#show());
  }

  clear() {
    this.groups = [];
    this.#show();
  }

  /** @param {number} number */
  #place(number) {
    const last = this.groups.at(-1);
    if (last && last.length < this.size()) last.push(number);
    else this.groups.push([number]);
  }

  #show() {
    const chips = byId("register").querySelectorAll("button:not(.offline)");
    const here = [...chips].map((chip) => Number(chip.getAttribute("data-pupil")));
    const state = JSON.stringify([here, this.groups]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    // A number that is placed keeps its spot, so that no other slides under the finger.
    const numbers = here.map((number) => {
      const button = this.#button(String(number), () => this.#place(number));
      button.disabled = this.groups.flat().includes(number);
      return button;
    });
    const groups = this.groups.map((group, index) => {
      const button = this.#button(group.join(" + "), () => this.groups.splice(index, 1));
      button.className = "placed";
      const label = interpolate(byId("placed").dataset.undo, { numbers: button.textContent });
      button.setAttribute("aria-label", label);
      return button;
    });
    byId("unplaced").replaceChildren(...numbers);
    byId("placed").replaceChildren(...groups);
  }

  /**
   * @param {string} text
   * @param {() => void} change
   */
  #button(text, change) {
    const button = element("button", "round", text);
    button.type = "button";
    button.onclick = () => {
      change();
      this.#show();
      queryAll("#by-hand button:enabled")[0]?.focus({ preventScroll: true });
    };
    return button;
  }
}
