/** Entering codes, and the table of who did what: a teacher's own, or a class's. */

import { errorMessage, get, postWithRetry, request } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, element, field, interpolate, queryAll, template } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { host } from "../shared/host.js";
import { askWhose, mountWhose } from "./whose.js";

/** @import { MarkRow, MarksReply } from "../shared/replies.js" */

const [form, box, marks] = [byId("enter"), field("codes"), byId("marks")];
const path = form.dataset.path ?? "";
/** @param {string[]} sentences */
const paragraphs = (sentences) => sentences.map((words) => element("p", "", words));
let asking = Promise.resolve();

/**
 * One at a time, so that the table ends as the last answer has it.
 * @param {() => Promise<MarksReply | null>} question
 */
function ask(question) {
  const refuse = (/** @type {unknown} */ error) =>
    byId("refused").replaceChildren(errorMessage(error));
  asking = asking.then(question).then((reply) => {
    if (reply) show(reply);
  }, refuse);
  return asking;
}

/** @param {MarksReply} reply */
function show({ rows, taken, notes, problems, proposed }) {
  if (proposed.length) askWhose(proposed);
  if (rows.length) putResultsFirst();
  marks.querySelector("tbody")?.replaceChildren(...rows.map((row) => tableRow(row, taken)));
  marks.hidden = byId("table-buttons").hidden = !rows.length;
  byId("no-marks").hidden = rows.length > 0;
  byId("notes").replaceChildren(...paragraphs(notes));
  byId("refused").replaceChildren(...paragraphs(problems));
  for (const pupil of queryAll("#missing > span")) {
    pupil.hidden = rows.some(({ number }) => String(number) === pupil.dataset.number);
  }
  const missing = document.getElementById("missing");
  if (missing) missing.hidden = !missing.querySelector("[data-number]:not([hidden])");
}

function putResultsFirst() {
  const desk = form.closest(".desk:not(.marking)");
  desk?.classList.add("marking");
  if (desk) scrollTo(0, 0);
}

/** @type {(row: MarkRow, taken: number[]) => HTMLElement} */
function tableRow({ number, gave, done, cells, code }, taken) {
  const name = document.querySelector(`#missing [data-named="${number}"]`)?.cloneNode(true) ?? "";
  const heading = Object.assign(element("th", "", `${number} `, name), { scope: "row" });
  if (gave) heading.append(" ", element("small", "", gave));
  const remove = element("button", "round", template("cross").cloneNode(true));
  remove.setAttribute("aria-label", interpolate(marks.dataset.remove, { number }));
  remove.onclick = async () => {
    const question = interpolate(marks.dataset.question, { number, code });
    if (!(await askToConfirm(question, marks.dataset.yes ?? ""))) return;
    await ask(() => request("DELETE", `${path}/${number}`));
    (marks.hidden ? box : marks).focus();
  };
  return element(
    "tr",
    taken.includes(number) ? "fresh" : "",
    heading,
    element("td", "total", done),
    ...cells.map((cell) => element("td", cell.done ? "done" : "", cell.words)),
    element("td", "off-paper", remove),
  );
}

function enter() {
  if (!box.value.trim()) return box.focus();
  box.value = `${box.value.trimEnd()}\n`;
  ask(async () => {
    const text = box.value.slice(0, box.value.lastIndexOf("\n") + 1);
    if (!text) return null;
    /** @type {MarksReply} */
    const reply = await postWithRetry(path, { text });
    // The next code may have been begun meanwhile.
    if ((reply.taken.length || reply.proposed.length || reply.left) && box.value.startsWith(text)) {
      box.value = reply.left + box.value.slice(text.length);
    }
    if (reply.proposed.length && document.activeElement !== box) {
      requestAnimationFrame(() => byId("whose").scrollIntoView({ block: "nearest" }));
    }
    return reply;
  });
}

form.onsubmit = (event) => {
  event.preventDefault();
  enter();
};
// A pile of slips is typed one code at a time.
box.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  enter();
};

if (document.getElementById("whose")) {
  mountWhose(path.replace(/codes$/, "records"), (reply) => {
    show(reply);
    marks.focus();
  });
}

byId("print").onclick = () => print();
for (const button of queryAll("#download")) {
  // Excel splits at semicolons where decimals have a comma.
  const separator = (0.5).toLocaleString().includes(",") ? ";" : ",";
  const address = `${path}.csv?${new URLSearchParams({ separator })}`;
  button.onclick = () => download(button, address, byId("refused"));
}

ask(() => get(path));
if ("atOnce" in form.dataset) {
  // Or a reload would bring back a code that has since been removed.
  host.remember(null, host.address().replace(/\/done\/.*/, "/teacher"));
  enter();
}
