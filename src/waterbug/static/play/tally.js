/** The chart of the games played in this browser. */

import { get } from "../shared/api.js";
import { byId, element, setText } from "../shared/dom.js";

/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {{label: string, count: number}[]} totals
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {string} best
 */

/** @param {string} path The match's route. */
export async function showTally(path) {
  /** @type {Tally} */
  const { games, totals, columns, rows, best } = await get(`${path}/tally`);
  const holder = byId("tally");
  setText(byId("best"), best);
  if (!games) {
    holder.replaceChildren(element("p", "", holder.dataset.empty ?? ""));
    return;
  }
  const bars = totals.map(({ label, count }) => {
    const bar = element("span", "bar");
    bar.style.width = `${(100 * count) / games}%`;
    return element("p", "total", element("span", "", label), element("b", "", String(count)), bar);
  });
  const table = element(
    "table",
    "",
    element("thead", "", row("th", columns)),
    element("tbody", "", ...rows.map((cells) => row("td", cells))),
  );
  holder.replaceChildren(...bars, table);
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 */
function row(tag, cells) {
  return element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
}
