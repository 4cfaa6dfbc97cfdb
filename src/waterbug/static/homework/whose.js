/** For a class's record: the teacher sees whose each code would be, and confirms it. */

import { postWithRetry } from "../shared/api.js";
import { byId, element, interpolate, queryAll, singleFlight, template } from "../shared/dom.js";

/** @import { MarksReply, ProposedCode } from "../shared/replies.js" */

/** @type {Map<string, {number: number, row: HTMLElement, choice: HTMLSelectElement}>} By code. */
const waiting = new Map();

/** @param {ProposedCode} proposed */
function rowFor({ code, number, done, child }) {
  const words = byId("whose").dataset;
  const pupils = queryAll("#pupils span").map(({ dataset, textContent }) => {
    const names = [dataset.named, textContent, dataset.nickname].filter(Boolean);
    return new Option(names.join(" · "), dataset.named);
  });
  const choice = element("select", "", template("no-child").cloneNode(true), ...pupils);
  choice.value = String(child ?? "");
  const title = element("b", "", interpolate(words.numbered, { number }));
  const detail = element("small", "", `${code} · ${interpolate(words.done, { done })}`);
  return { number, choice, row: element("label", "", element("span", "", title, detail), choice) };
}

function showWaiting() {
  const rows = [...waiting.values()].sort((one, other) => one.number - other.number);
  byId("proposed").replaceChildren(...rows.map(({ row }) => row));
  byId("whose").hidden = !rows.length;
  byId("whose-problem").textContent = "";
}

/** @param {ProposedCode[]} proposed They join any that are waiting, as slips are typed one by one. */
export function askWhose(proposed) {
  for (const it of proposed) if (!waiting.has(it.code)) waiting.set(it.code, rowFor(it));
  showWaiting();
}

/**
 * @param {string} path Where confirmed codes go.
 * @param {(reply: MarksReply) => void} onEntered
 */
export function mountWhose(path, onEntered) {
  const showProblem = (message = "") => byId("whose-problem").replaceChildren(message);
  byId("whose").onsubmit = singleFlight(async () => {
    const chosen = [...waiting].filter(([, { choice }]) => choice.value);
    if (!chosen.length) return showProblem(byId("whose").dataset.nobody);
    const children = Object.fromEntries(chosen.map(([code, it]) => [code, +it.choice.value]));
    const reply = await postWithRetry(path, { children });
    // Those with no child stay in sight, so that none is lost unnoticed.
    for (const [code] of chosen) waiting.delete(code);
    showWaiting();
    onEntered(reply);
  }, showProblem);
  byId("drop").onclick = () => {
    waiting.clear();
    showWaiting();
    byId("codes").focus();
  };
}
