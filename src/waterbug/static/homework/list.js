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
let [children, asked, shown] = [1, 0, 0];
/** @param {string} message */
const showProblem = (message) => byId("problem").replaceChildren(message);

/**
 * @param {{child?: number, number?: number}} change
 * @param {(message: string) => void} refuse
 */
async function refresh(change = {}, refuse = showProblem) {
  const turn = ++asked;
  try {
    await sendProgress(); // The last guess or puzzle may still be waiting in the browser.
    const reply = await postWithRetry(path, { child, ...change }, { progressIn: summary });
    if (turn === asked) show(reply);
  } catch (error) {
    refuse(errorMessage(error));
  }
  work.removeAttribute("aria-busy");
}

/** @param {ChecklistReply} reply */
function show(reply) {
  const { lines } = reply;
  if (shown !== reply.child) offerNumber(reply.child);
  shown = reply.child;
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

/** @param {number} place A pupil who is signed in to a class is the first child. */
function offerNumber(place) {
  const pupil = document.getElementById("signed-in");
  if (pupil) pupil.hidden = place > 1;
  field("number").value = (place === 1 && pupil?.dataset.number) || "";
  byId("number-problem").textContent = "";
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
function showChildren({ children: names }) {
  const group = byId("children");
  const hadFocus = group.contains(document.activeElement);
  const buttons = names.map((name, index) => {
    const button = element("button", "", name);
    button.setAttribute("aria-pressed", String(index + 1 === child));
    button.onclick = () => refresh({ child: index + 1 });
    return button;
  });
  group.replaceChildren(...buttons);
  group.hidden = names.length < 2;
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
  const [notMe, number] = [byId("not-me"), numbers[child - 1]];
  notMe.textContent = interpolate(notMe.dataset[number ? "numbered" : "unnumbered"], { number });
  byId("mistyped").hidden = !number;
  byId("whose-code").textContent = interpolate(byId("whose-code").dataset.words, { number });
}

byId("who").onsubmit = async (event) => {
  event.preventDefault();
  const valid = field("number").validity.valid;
  byId("number-problem").textContent = valid ? "" : (byId("who").dataset.wrong ?? "");
  if (!valid) return field("number").focus();
  await refresh({ number: field("number").valueAsNumber }, (message) =>
    byId("number-problem").replaceChildren(message),
  );
  byId("result").focus();
};

const whoIsHere = /** @type {HTMLDialogElement} */ (byId("who-is-here"));
byId("not-me").onclick = () => {
  whoIsHere.returnValue = "";
  whoIsHere.showModal();
};
whoIsHere.onclose = async () => {
  if (whoIsHere.returnValue === "mistyped") {
    [byId("who").hidden, byId("result").hidden, field("number").value] = [false, true, ""];
    field("number").focus();
  } else if (whoIsHere.returnValue === "another") {
    await refresh({ child: children + 1 });
    scrollTo(0, 0);
  }
};

byId("put-away").onclick = singleFlight(async () => {
  const { dataset, textContent } = byId("put-away");
  if (!(await askToConfirm(dataset.question ?? "", textContent ?? ""))) return;
  await request("DELETE", path);
  host.replace("/");
}, showProblem);

addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
