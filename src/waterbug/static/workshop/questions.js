/** "Ask Heron": the child guesses, and then hears the answer. It lasts until the game changes. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, dialog, parseSvg, setText } from "../shared/dom.js";
import { choiceButton, copyOf, markChosen, partOf, showAnswer } from "./parts.js";

/** @import { GuessReply, QuestionView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

const list = byId("questions");

/** @type {(draft: Draft, question: QuestionView) => HTMLElement} */
function questionCard(draft, { key, text, choices, takes_number }) {
  const card = copyOf("question");
  const [guesses, form, place] = [".choices", "form", ".answer"].map((it) => partOf(card, it));
  const input = /** @type {HTMLInputElement} */ (partOf(card, "input"));

  /** One guess is all that there is. @param {boolean} locked */
  function lock(locked) {
    input.readOnly = locked;
    for (const button of card.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", String(locked));
    }
  }

  /** @param {string} guess */
  async function ask(guess) {
    if (input.readOnly) return;
    lock(true);
    markChosen(guesses, [guess]);
    showAnswer(place, list.dataset, null, "");
    const waiting = { progressIn: place, wanted: () => card.isConnected };
    try {
      const body = { ...draft.rules, question: key, guess };
      /** @type {GuessReply} */
      const answer = await postWithRetry("/api/workshop/answer", body, waiting);
      showAnswer(place, list.dataset, answer.right, answer.text);
      if (answer.picture) place.append(parseSvg(answer.picture));
    } catch (error) {
      showAnswer(place, list.dataset, null, errorMessage(error));
      markChosen(guesses, []);
      lock(false);
    }
    place.scrollIntoView({ block: "nearest" });
  }

  card.dataset.question = key;
  const heading = Object.assign(partOf(card, "h3"), { id: `question-${key}`, textContent: text });
  card.setAttribute("aria-labelledby", heading.id);
  guesses.append(...choices.map((choice) => choiceButton(choice, ask)));
  form.hidden = !takes_number;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) ask(input.value);
    else input.focus();
  };
  return card;
}

/** @param {Draft} draft */
export function initQuestions(draft) {
  const lead = byId("asking-lead");
  let shown = "";
  draft.onView(({ options, questions, no_questions }) => {
    const now = JSON.stringify([{ ...options, name: "" }, questions]);
    if (now !== shown) list.replaceChildren(...questions.map((it) => questionCard(draft, it)));
    shown = now;
    setText(lead, no_questions || (lead.dataset.words ?? ""));
  });
  // A teacher may have hidden or shown the answers since the last edit.
  byId("ask").onclick = () => draft.refresh().then(() => dialog("asking").showModal());
}
