/** A pattern's cells: their colours, and the width of their rows. */

import { byId, element, field, interpolate, queryAll } from "../shared/dom.js";

/**
 * @typedef {object} Colouring
 * @property {number} choice Its colour.
 * @property {string} label What that colour means.
 * @property {"guess" | "right" | "wrong"} state
 */

const SLACK_PX = 4;

export class Sheet {
  cells = queryAll(".cell");
  #box = byId("sheet");
  #table = /** @type {HTMLTableElement} */ (this.#box.querySelector("table"));
  /** A sheet that has to scroll is also drawn small, if the page has a place for that. */
  #overview = document.getElementById("overview");
  /** A sheet that begins at its foot stays there when its room shrinks. */
  #atFoot = "upward" in this.#box.dataset;
  #dots = this.cells.map(() => element("span", ""));

  constructor() {
    document.getElementById("across")?.addEventListener("input", () => this.#reflow());
    this.#box.onscroll = () => this.#showOverflow();
    const watcher = new ResizeObserver(() => {
      if (this.#atFoot) this.#box.scrollTop = this.#box.scrollHeight;
      this.#showOverflow();
    });
    for (const part of [this.#box, this.#table]) watcher.observe(part);
    this.#measure();
  }

  /** @param {(index: number) => Colouring | null} colouring */
  paint(colouring) {
    for (const [index, cell] of this.cells.entries()) {
      const [look, name] = [colouring(index), cell.dataset.name ?? ""];
      for (const it of [cell, this.#dots[index]]) it.dataset.choice = String(look?.choice ?? "");
      cell.dataset.state = look?.state ?? "guess";
      const words = look && this.#box.dataset[look.state];
      cell.setAttribute(
        "aria-label",
        look ? interpolate(words ?? "", { cell: name, choice: look.label }) : name,
      );
    }
  }

  /** @param {boolean} tappable If not, the cells shrink, so that the whole pattern can be seen. */
  setTappable(tappable) {
    for (const cell of this.cells) cell.toggleAttribute("disabled", !tappable);
    this.#box.tabIndex = tappable ? -1 : 0;
    if ("upward" in this.#box.dataset) this.#box.scrollTop = this.#box.scrollHeight;
  }

  /** @param {number} index */
  bringIntoView(index) {
    this.cells[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #reflow() {
    const [across, places] = [field("across").valueAsNumber, queryAll("#sheet td")];
    const rows = Array.from({ length: Math.ceil(places.length / across) }, (_row, n) =>
      element("tr", "", ...places.slice(n * across, (n + 1) * across)),
    );
    this.#table.tBodies[0].replaceChildren(...rows);
    const words = byId("width-words");
    words.textContent = interpolate(words.dataset.words, { count: across });
    this.#measure();
  }

  /** Tell the styles how many rows and columns there are, and lay the overview out alike. */
  #measure() {
    const rows = [...this.#table.rows]
      .map((row) => this.#dots.filter((_dot, index) => row.contains(this.cells[index])))
      .filter((dots) => dots.length);
    const across = String(Math.max(...rows.map((dots) => dots.length)));
    this.#box.style.setProperty("--down", String(rows.length));
    this.#box.style.setProperty("--across", across);
    this.#overview?.style.setProperty("--down", String(rows.length));
    this.#overview?.style.setProperty("--across", across);
    this.#overview?.replaceChildren(...rows.map((dots) => element("div", "", ...dots)));
  }

  #showOverflow() {
    const box = this.#box;
    const [across, down] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    const beyond = {
      right: across - box.scrollLeft,
      above: box.scrollTop,
      below: down - box.scrollTop,
    };
    this.#atFoot = "upward" in box.dataset && beyond.below <= SLACK_PX;
    for (const [side, pixels] of Object.entries(beyond)) {
      byId("sheet-frame").classList.toggle(`more-${side}`, pixels > SLACK_PX);
    }
    const fits = this.#table.matches(".pictures") || Math.max(across, down) <= SLACK_PX;
    this.#overview?.toggleAttribute("hidden", fits);
  }
}
