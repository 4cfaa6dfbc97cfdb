/** A pattern: colour in guesses, then have them checked. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, element, interpolate, queryAll } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";
import { onSwitches, pageData, progressForRules, rules } from "./study.js";

/** @typedef {(number | null)[]} Colours The index of a choice, for each cell that has one. */

const SLACK_PX = 4;

const [cells, brushes] = [queryAll(".cell"), queryAll(".brush")];
const [messages, score, sheet] = [byId("pattern").dataset, byId("score"), byId("sheet")];
const progress = progressForRules(`pattern ${pageData.sheet}`);
const dots = buildOverview();

let brush = 0;
/** @type {Colours} */
let guesses = [];
/** Each cell's answer, from when it was last checked until it is changed. @type {Colours} */
let checked = [];
/** The answers, while they are on show in place of the guesses. @type {Colours | null} */
let revealed = null;
/** What Rub out took away, until the next guess. @type {Colours | null} */
let cleared = null;

/** @param {string} [message] About the sheet as it now is. */
function show(message = "") {
  const colours = revealed ?? guesses;
  for (const [index, cell] of cells.entries()) {
    const colour = brushes[colours[index] ?? -1];
    const verdict = checked[index] === guesses[index] ? "right" : "wrong";
    const state = colour && !revealed && typeof checked[index] === "number" ? verdict : "guess";
    const named = { cell: cell.dataset.name, choice: colour?.textContent };
    for (const it of [cell, dots[index]]) it.dataset.choice = colour?.dataset.choice ?? "";
    cell.dataset.state = state;
    cell.setAttribute(
      "aria-label",
      colour ? interpolate(messages[state], named) : (named.cell ?? ""),
    );
  }
  score.textContent = message;
  showEither("reveal", "my-guesses", Boolean(revealed));
  showEither("clear", "put-back", Boolean(cleared));
}

/**
 * Two buttons share one place, and the focus.
 * @param {string} usual
 * @param {string} undoing
 * @param {boolean} done
 */
function showEither(usual, undoing, done) {
  const [shown, gone] = (done ? [undoing, usual] : [usual, undoing]).map(byId);
  shown.hidden = false;
  if (document.activeElement === gone) shown.focus();
  gone.hidden = true;
}

/** A sheet that has to scroll is also drawn small, since a pattern must be seen whole. */
function buildOverview() {
  const overview = byId("overview");
  const items = cells.map(() => element("span", ""));
  const rows = queryAll("#sheet tr").map((row) => {
    const inRow = items.filter((_dot, index) => row.contains(cells[index]));
    return element("div", "", ...inRow);
  });
  overview.append(...rows.filter((row) => row.children.length));
  overview.style.setProperty("--across", String(Math.max(...rows.map((r) => r.children.length))));
  return items;
}

function showOverflow() {
  const [across, down] = [
    sheet.scrollWidth - sheet.clientWidth,
    sheet.scrollHeight - sheet.clientHeight,
  ];
  const beyond = {
    right: across - sheet.scrollLeft,
    above: sheet.scrollTop,
    below: down - sheet.scrollTop,
  };
  for (const [side, pixels] of Object.entries(beyond)) {
    byId("sheet-frame").classList.toggle(`more-${side}`, pixels > SLACK_PX);
  }
  const pictured = Boolean(sheet.querySelector(".pictures"));
  byId("overview").hidden = pictured || Math.max(across, down) <= SLACK_PX;
}

/** @param {(answers: number[]) => string | undefined} use Returns what to say. */
async function withAnswers(use) {
  score.textContent = score.dataset.thinking ?? "";
  const asked = { ...rules, sheet: pageData.sheet };
  try {
    /** @type {Colours[]} */
    const rows = await postWithRetry("/api/patterns/answers", asked, { progressIn: score });
    show(use(rows.flat().filter((answer) => answer !== null)));
  } catch (error) {
    score.textContent = errorMessage(error);
  }
  score.scrollIntoView({ block: "nearest" });
}

/** @param {Colours} colours */
function guess(colours) {
  const changed = [...cells.keys()].filter((n) => (colours[n] ?? null) !== (guesses[n] ?? null));
  progress.change(Object.fromEntries(changed.map((index) => [index, colours[index] ?? null])));
  [guesses, revealed] = [colours, null];
  show();
}

function hideAnswers() {
  revealed = null;
  show();
}

for (const [index, button] of brushes.entries()) {
  button.onclick = () => {
    brush = index;
    for (const other of brushes) other.setAttribute("aria-pressed", String(other === button));
  };
}

for (const [index, cell] of cells.entries()) {
  cell.onclick = () => {
    byId("explore-cell").setAttribute("href", cell.dataset.link ?? "/");
    byId("explore-cell").hidden = false;
    playSound("pick");
    // A guess that is out of sight is never changed.
    if (revealed) return hideAnswers();
    [checked[index], cleared] = [null, null];
    guess(Object.assign([...guesses], { [index]: guesses[index] === brush ? null : brush }));
  };
}

const guessed = () => [...cells.keys()].filter((index) => typeof guesses[index] === "number");

byId("check").onclick = () => {
  revealed = null;
  if (!guessed().length) return show(score.dataset.none);
  withAnswers((answers) => {
    const items = guessed();
    const right = items.filter((index) => guesses[index] === answers[index]).length;
    [checked, revealed] = [answers, null];
    playSound(right === items.length ? "win" : "end");
    return right === cells.length
      ? score.dataset.all
      : interpolate(score.dataset.some, { right, count: items.length });
  });
};

byId("reveal").onclick = () =>
  withAnswers((answers) => {
    revealed = answers;
    return score.dataset.shown;
  });
byId("my-guesses").onclick = hideAnswers;

byId("clear").onclick = () => {
  [cleared, checked] = [guessed().length ? guesses : null, []];
  guess([]);
};
byId("put-back").onclick = () => {
  const colours = cleared ?? [];
  cleared = null;
  guess(colours);
};

onSwitches(({ analysis }) => {
  byId("answers-hidden").hidden = analysis;
  if (!analysis) hideAnswers();
});
sheet.onscroll = showOverflow;
new ResizeObserver(showOverflow).observe(sheet);
show();
if ("upward" in sheet.dataset) sheet.scrollTop = sheet.scrollHeight;
const saved = await progress.read();
guesses = cells.map((_cell, index) => saved[index] ?? null);
show(score.textContent ?? "");
