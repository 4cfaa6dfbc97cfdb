/** A child's list: what is done, and the code to hand in. */

import { errorMessage, postWithRetry, request } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { askToConfirm } from "../shared/confirm.js";
import {
  byId,
  copyText,
  element,
  field,
  interpolate,
  queryAll,
  setText,
  singleFlight,
} from "../shared/dom.js";
import { host } from "../shared/host.js";
import { sendProgress } from "../shared/progress.js";

/** @import { ChecklistLine, ChecklistReply } from "../shared/replies.js" */

const [work, summary] = [byId("work"), byId("summary")];
const path = `/api/homework/${work.dataset.link}/list`;
let child = Number(work.dataset.child) || undefined;
let [children, asked] = [1, 0];
/** @param {string} message */
const showProblem = (message) => byId("problem").replaceChildren(message);

/** @param {{child?: number, number?: number}} change */
async function refresh(change = {}) {
  const turn = ++asked;
  try {
    await sendProgress(); // The last guess or puzzle may still be waiting in the browser.
    const reply = await postWithRetry(path, { child, ...change }, { progressIn: summary });
    if (turn === asked) show(reply);
  } catch (error) {
    showProblem(errorMessage(error));
  }
  work.removeAttribute("aria-busy");
}

/** @param {ChecklistReply} reply */
function show(reply) {
  const { lines } = reply;
  if (child && child !== reply.child) field("number").value = "";
  [child, children] = [reply.child, reply.numbers.length];
  // The address bar keeps the plain link, which a child may pass on.
  host.remember(null, `/homework/${work.dataset.link}`);
  showProblem("");
  for (const [index, card] of queryAll("#items a").entries()) showLine(card, lines[index]);
  queryAll("#items a:not(.done)")[0]?.classList.add("next");
  const [count, most] = [lines.filter(({ done }) => done).length, lines.length];
  const state = count === most ? "all" : lines.some(({ begun }) => begun) ? "some" : "none";
  setText(summary, interpolate(summary.dataset[state], { count, most }));
  if (state === "all" && !reply.code) throwConfetti(work);
  document.body.dataset.state = state;
  byId("earlier").hidden = !lines.some(({ earlier }) => earlier);
  showChildren(reply);
  showCode(reply);
}

/** @type {(card: HTMLElement, line: ChecklistLine) => void} */
function showLine(card, { address, words, done, begun }) {
  const [how, box] = /** @type {HTMLElement[]} */ ([...card.querySelectorAll(".how, .box")]);
  card.setAttribute("href", address);
  card.className = done ? "card done" : "card";
  how.textContent = begun ? words : (how.dataset.task ?? "");
  box.setAttribute("aria-label", box.dataset[done ? "done" : "open"] ?? "");
}

/** @param {ChecklistReply} reply */
function showChildren({ numbers }) {
  const group = byId("children");
  const hadFocus = group.contains(document.activeElement);
  const buttons = numbers.map((number, index) => {
    const words = group.dataset[number ? "numbered" : "unnumbered"];
    const button = element("button", "", interpolate(words, { number: number ?? index + 1 }));
    button.setAttribute("aria-pressed", String(index + 1 === child));
    button.onclick = () => refresh({ child: index + 1 });
    return button;
  });
  group.replaceChildren(...buttons);
  group.hidden = numbers.length < 2;
  if (hadFocus) buttons[(child ?? 1) - 1].focus();
}

/** @param {ChecklistReply} reply */
function showCode({ code, hand_in, numbers, child }) {
  byId("hand-in").hidden = byId("others").hidden = false;
  byId("who").hidden = Boolean(code);
  byId("result").hidden = !code;
  const groups = code?.split("-") ?? [];
  byId("code").replaceChildren(...groups.flatMap((group) => [element("span", "", group), " "]));
  byId("copy").onclick = () => copyText(byId("copy"), host.link(hand_in ?? ""));
  const renumber = byId("renumber");
  renumber.textContent = interpolate(renumber.dataset.words, { number: numbers[child - 1] });
}

byId("who").onsubmit = async (event) => {
  event.preventDefault();
  const valid = field("number").validity.valid;
  byId("number-problem").textContent = valid ? "" : (byId("who").dataset.wrong ?? "");
  if (!valid) return field("number").focus();
  await refresh({ number: field("number").valueAsNumber });
  byId("result").focus();
};

byId("renumber").onclick = () => {
  [byId("who").hidden, byId("result").hidden, field("number").value] = [false, true, ""];
  field("number").focus();
};

/** @type {(id: string, action: () => Promise<void>) => void} */
function onceConfirmed(id, action) {
  const button = byId(id);
  const { question = "", yes = button.textContent ?? "" } = button.dataset;
  button.onclick = singleFlight(
    async () => (await askToConfirm(question, yes)) && action(),
    showProblem,
  );
}

onceConfirmed("somebody-else", async () => {
  await refresh({ child: children + 1 });
  scrollTo(0, 0);
});
onceConfirmed("put-away", async () => {
  await request("DELETE", path);
  host.replace("/");
});

addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
