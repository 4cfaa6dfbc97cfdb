/** The list of a class's children, and giving them real names. */

import { askToConfirm } from "../shared/confirm.js";
import { byId, field, interpolate, queryAll } from "../shared/dom.js";
import { download, saveFile } from "../shared/download.js";
import { allNames, forgetNames, nameOf, setNames } from "./names.js";
import * as file from "./names-file.js";

const { code = "" } = byId("class").dataset;
const [panel, said, toggle] = ["names", "names-said", "naming"].map(byId);
const words = panel.dataset;
const headings = (words.headings ?? "").split(",");
const children = queryAll("#children li").map((item) => ({
  number: item.dataset.number ?? "",
  nickname: item.dataset.nickname ?? "",
  box: /** @type {HTMLInputElement} */ (item.querySelector("input")),
}));

function fillBoxes() {
  for (const { number, box } of children) box.value = nameOf(number);
}

/** @type {(message: string, problem?: boolean) => void} */
function say(message, problem = false) {
  said.textContent = message;
  said.classList.toggle("problem", problem);
  if (problem) said.scrollIntoView({ block: "nearest" });
}

/** @param {() => Promise<Map<string, string>>} read */
async function takeNames(read) {
  try {
    const given = [...(await read())];
    const own = given.filter(([number]) => children.some((child) => child.number === number));
    const count = own.filter(([number, name]) => (nameOf(number) || name) !== name).length;
    if (count && !(await askToConfirm(interpolate(words.replace, { count }), words.yes ?? "")))
      return say(words.unchanged ?? "");
    const kept = setNames(own);
    const numbers = given.flatMap((pair) => (own.includes(pair) ? [] : pair[0])).join(", ");
    const leftOut = numbers && interpolate(words.leftOut, { numbers });
    fillBoxes();
    if (kept) say(`${interpolate(words.loaded, { count: own.length })} ${leftOut}`);
    else say(words.notKept ?? "", true);
  } catch (error) {
    if (!(error instanceof file.NamesError)) throw error;
    say(`${interpolate(words[error.message], error.values)} ${words.unchanged}`, true);
  }
}

/**
 * A column goes down the list from the box that it is pasted into, unless it has numbers.
 * @param {string} text
 * @param {number} from
 */
async function pasted(text, from) {
  const [column, room] = [file.readColumn(text), children.length - from];
  if (!column) return file.readNames(text, code, headings);
  if (column.length > room) throw new file.NamesError("tooMany", { count: column.length, room });
  return new Map(column.flatMap((name, n) => (name ? [[children[from + n].number, name]] : [])));
}

for (const [index, { number, box }] of children.entries()) {
  box.maxLength = file.LONGEST_NAME;
  box.oninput = () => {
    if (!setNames([[number, box.value.trim()]])) say(words.notKept ?? "", true);
  };
  box.onkeydown = ({ key, isComposing }) => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (step && !isComposing) children[index + step]?.box.focus();
  };
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    takeNames(() => pasted(text, index));
  };
}

const labels = [toggle.textContent, toggle.dataset.done];
toggle.onclick = () => {
  const naming = Boolean(panel.hidden);
  panel.hidden = !naming;
  toggle.setAttribute("aria-expanded", String(naming));
  toggle.textContent = labels[Number(naming)] ?? "";
  if (naming) children.find(({ box }) => !box.value)?.box.focus();
};

byId("save-names").onclick = () => {
  const rows = children.map(({ number, nickname }) => [number, nameOf(number), nickname, code]);
  saveFile(new Blob([file.writeRows([headings, ...rows])], { type: "text/csv" }), words.file ?? "");
};

/** Each row begins with a number and a nickname, which has no separator in it. @param {File} work */
async function withNames(work) {
  const named = (await work.text()).replace(/^(\d+)([,;])[^,;]*/gm, (row, number, separator) =>
    nameOf(number) ? `${number}${separator}${file.cell(nameOf(number))}` : row,
  );
  return new Blob([`\ufeff${named}`], { type: "text/csv" });
}

byId("download-work").onclick = () => {
  const query = new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const path = `/api/classes/${code}/work-spreadsheet.csv?${query}`;
  download(byId("download-work"), path, byId("problem"), withNames);
};

const chooser = field("names-file");
byId("load-names").onclick = () => chooser.click();
chooser.onchange = async () => {
  const [chosen, limit] = [chooser.files?.[0], file.LARGEST_FILE_KB];
  if (!chosen) return;
  await takeNames(async () => {
    if (chosen.size > 1000 * limit) throw new file.NamesError("tooLarge", { limit });
    return file.readNames(file.decode(await chosen.arrayBuffer()), code, headings);
  });
  chooser.value = "";
};

byId("forget-names").onclick = async () => {
  const yes = byId("forget-names").textContent ?? "";
  if (allNames().length && !(await askToConfirm(words.forget ?? "", yes))) return;
  forgetNames();
  fillBoxes();
  say(words.forgotten ?? "");
};

document.addEventListener("names", fillBoxes);
fillBoxes();
