/** A game's named variations, and what choosing one does to the rules already chosen. */

/** @typedef {Record<string, string>} Options */

/** @param {HTMLElement} button @returns {Options} */
const optionsOf = (button) => JSON.parse(button.dataset.preset ?? "");

export class Presets {
  /** @param {HTMLElement} container Its first button is the usual game. */
  constructor(container) {
    this.buttons = /** @type {HTMLElement[]} */ ([...container.querySelectorAll("[data-preset]")]);
  }

  /**
   * The rules after a tap on a variation. It takes the place of the last one, but leaves the
   * number of players and any rule of one's own. The usual game leaves only the players.
   * @param {HTMLElement} button
   * @param {Options} now
   * @returns {Options}
   */
  chosen(button, now) {
    const usual = optionsOf(this.buttons[0]);
    const replaced = this.#active(now).flatMap((other) => Object.keys(this.#changes(other)));
    const kept = Object.entries(now).filter(
      ([key]) => key === "players" || !(button === this.buttons[0] || replaced.includes(key)),
    );
    return { ...usual, ...Object.fromEntries(kept), ...this.#changes(button) };
  }

  /** Light up the variations that some rules include. @param {Options} now */
  mark(now) {
    const active = this.#active(now);
    const plain = Object.entries(this.buttons.length ? optionsOf(this.buttons[0]) : {}).every(
      ([key, value]) => now[key] === value,
    );
    for (const button of this.buttons) {
      const lit = button === this.buttons[0] ? plain : active.includes(button);
      button.setAttribute("aria-current", String(lit));
    }
  }

  /** @param {Options} now */
  #active(now) {
    return this.buttons
      .slice(1)
      .filter((button) =>
        Object.entries(this.#changes(button)).every(([key, value]) => now[key] === value),
      );
  }

  /** What tells a variation from the usual game. @param {HTMLElement} button */
  #changes(button) {
    const usual = optionsOf(this.buttons[0]);
    const own = Object.entries(optionsOf(button)).filter(([key, value]) => usual[key] !== value);
    return Object.fromEntries(own);
  }
}
