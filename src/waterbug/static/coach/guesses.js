/** Colour in guesses on a sheet, then have them checked. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, interpolate, queryAll } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";
import { onSwitches, pageData, progressForRules, rules } from "./study.js";

/** @import { Sheet } from "./sheet.js" */

/** @typedef {(number | null)[]} Colours The index of a choice, for each cell that has one. */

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

/**
 * @param {Sheet} sheet
 * @param {() => boolean} onShow Whether the sheet is showing guesses just now.
 * @returns {() => void} Colours the sheet by them.
 */
export function mountGuesses(sheet, onShow) {
  const [{ cells }, brushes, score] = [sheet, queryAll(".brush"), byId("score")];
  const progress = progressForRules(`pattern ${pageData.sheet}`);
  let brush = 0;
  /** @type {Colours} */
  let guesses = [];
  /** Whether each guess is right, from its check until it is changed. @type {(boolean | null)[]} */
  let checked = [];
  /** The answers, while they are on show in place of the guesses. @type {Colours | null} */
  let revealed = null;
  /** What Rub out took away, until the next guess. @type {Colours | null} */
  let cleared = null;

  function paint() {
    if (!onShow()) return;
    sheet.paint((index) => {
      const choice = (revealed ?? guesses)[index] ?? -1;
      if (!brushes[choice]) return null;
      const verdict = checked[index] ? "right" : "wrong";
      const state = !revealed && typeof checked[index] === "boolean" ? verdict : "guess";
      return { choice, label: brushes[choice].textContent ?? "", state };
    });
  }

  /** @param {string} [message] About the sheet as it now is. */
  function show(message = "") {
    paint();
    score.textContent = message;
    showEither("reveal", "my-guesses", Boolean(revealed));
    showEither("clear", "put-back", Boolean(cleared));
  }

  /**
   * @param {"check" | "answers"} route
   * @param {object} more For the request.
   * @param {(reply: any) => string | undefined} use Returns what to say.
   */
  async function ask(route, more, use) {
    score.textContent = score.dataset.thinking ?? "";
    const asked = { ...rules, sheet: pageData.sheet, ...more };
    try {
      show(use(await postWithRetry(`/api/patterns/${route}`, asked, { progressIn: score })));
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
    const sent = cells.map((_cell, index) => guesses[index] ?? null);
    ask("check", { guesses: sent }, (/** @type {(boolean | null)[]} */ verdicts) => {
      // A guess may have been changed while the answer was on its way.
      checked = verdicts.map((verdict, index) => (guesses[index] === sent[index] ? verdict : null));
      revealed = null;
      const items = checked.filter((verdict) => verdict !== null);
      const right = items.filter(Boolean).length;
      playSound(right === items.length ? "win" : "end");
      return right === cells.length
        ? score.dataset.all
        : interpolate(score.dataset.some, { right, count: items.length });
    });
  };

  byId("reveal").onclick = () =>
    ask("answers", {}, (/** @type {Colours[]} */ rows) => {
      revealed = rows.flat().filter((answer) => answer !== null);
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

  onSwitches(({ checking, analysis }) => {
    byId("answers-hidden").hidden = checking;
    if (!analysis) hideAnswers();
  });
  progress.read().then((saved) => {
    guesses = cells.map((_cell, index) => saved[index] ?? null);
    paint();
  });
  return paint;
}
