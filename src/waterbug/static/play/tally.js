/** The chart of the games played in this browser. */

import { byId, element, setText } from "../shared/dom.js";

/** @import { TallyReply } from "../shared/replies.js" */

/** @param {TallyReply} tally */
export function showTally({ games, totals, columns, rows, best }) {
  const container = byId("tally");
  setText(byId("best"), best);
  byId("results").hidden = !games;
  if (!games) {
    container.replaceChildren(element("p", "", container.dataset.empty ?? ""));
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
  container.replaceChildren(...bars, table);
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 */
function row(tag, cells) {
  return element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
}
