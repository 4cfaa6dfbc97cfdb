/** Choosing what to set. The choice is in the address, so that it survives a change of game. */

import { post } from "../shared/api.js";
import { byId, interpolate, queryAll, singleFlight } from "../shared/dom.js";
import { host } from "../shared/host.js";

const [tray, problem, cards] = [byId("tray"), byId("tray-problem"), queryAll("[data-item]")];
const most = Number(tray.dataset.most);

/** Those of other games come last on the page, and were chosen first. */
const chosen = () => {
  const pressed = cards.filter((card) => card.getAttribute("aria-pressed") === "true");
  const others = (/** @type {HTMLElement} */ card) => Number("elsewhere" in card.dataset);
  return pressed.sort((one, other) => others(other) - others(one)).map((it) => it.dataset.item);
};
const written = () => (cards.length ? chosen().join("_") : (tray.dataset.chosen ?? ""));

/** @param {string} address */
function withChoice(address) {
  const [path, query] = address.split("?");
  const values = new URLSearchParams(query);
  if (written()) values.set("chosen", written());
  else values.delete("chosen");
  return `${path}?${values}`.replace(/\?$/, "");
}

function showChoice() {
  const count = byId("count");
  count.textContent = interpolate(count.dataset.words, { count: chosen().length, most });
  for (const way of queryAll("#another-game, #to-games")) {
    way.setAttribute("href", withChoice("/homework"));
  }
}

for (const card of cards) {
  card.onclick = () => {
    const adding = card.getAttribute("aria-pressed") === "false";
    const full = adding && chosen().length >= most;
    problem.textContent = full ? (tray.dataset.full ?? "") : "";
    card.setAttribute("aria-pressed", String(adding && !full));
    host.remember(null, withChoice(host.address()));
    showChoice();
  };
}

byId("make").onclick = singleFlight(
  async () => {
    if (!written()) return problem.append(tray.dataset.none ?? "");
    const { link } = await post("/api/homework", { items: written() });
    host.go(`/homework/${link}/teacher`);
  },
  (message) => problem.replaceChildren(message),
);

if (cards.length) showChoice();
