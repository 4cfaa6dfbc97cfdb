/** Challenges: one is chosen and stays in sight, and Heron judges it when asked. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { byId, dialog, queryAll, showOnlyDialog } from "../shared/dom.js";
import { savedProgress } from "../shared/progress.js";
import { classPlace, sessionValue } from "../shared/tab-storage.js";
import { partOf, showAnswer } from "./parts.js";

/** @import { RemarkView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

const buttons = queryAll("[data-challenge]");
const [verdict, place] = [dialog("verdict"), byId("verdict-text")];

/** @param {string} key */
function markMet(key) {
  const button = buttons.find((it) => it.dataset.challenge === key);
  button?.classList.add("solved");
  button?.querySelector("[hidden]")?.removeAttribute("hidden");
}

/** @param {Draft} draft */
export function initChallenges(draft) {
  const met = savedProgress(`invention challenges ${draft.game}`);
  // In a lesson, each task has a game of its own, and so its own challenge.
  const stored = sessionValue(["challenge", draft.game, classPlace.read()]);
  /** @type {HTMLElement | undefined} */
  let chosen;
  let latest = 0;

  /** @param {string | null | undefined} key */
  function choose(key) {
    chosen = buttons.find((button) => button.dataset.challenge === key);
    stored.write(key ?? null);
    for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
    byId("goal").hidden = !chosen;
    byId("goal-text").textContent = chosen ? partOf(chosen, "span").textContent : "";
  }

  /** The dialog covers the game, so the game cannot change while it is being judged. */
  async function judge() {
    const [challenge = "", turn] = [chosen?.dataset.challenge, ++latest];
    const wanted = () => verdict.open && turn === latest;
    byId("verdict-goal").textContent = byId("goal-text").textContent;
    byId("next-challenge").hidden = true;
    showAnswer(place, place.dataset, null, "");
    verdict.showModal();
    await draft.refresh();
    const { playable, remarks = [] } = draft.view ?? {};
    const waiting = { progressIn: place, wanted };
    try {
      /** @type {RemarkView} */
      const { good, text } = playable
        ? await postWithRetry("/api/workshop/challenge", { ...draft.rules, challenge }, waiting)
        : remarks[0];
      if (!wanted()) return;
      showAnswer(place, place.dataset, good, text);
      if (good) celebrate(challenge);
    } catch (error) {
      if (wanted()) showAnswer(place, place.dataset, null, errorMessage(error));
    }
  }

  /** @param {string} key */
  function celebrate(key) {
    met.change({ [key]: true });
    markMet(key);
    choose(null);
    byId("next-challenge").hidden = false;
    throwConfetti(verdict);
  }

  for (const button of buttons) {
    button.onclick = () => {
      choose(button === chosen ? null : button.dataset.challenge);
      if (chosen) dialog("challenges").close();
    };
  }
  byId("check-goal").onclick = judge;
  for (const id of ["open-challenges", "next-challenge"]) {
    byId(id).onclick = () => showOnlyDialog(dialog("challenges"));
  }
  verdict.addEventListener("close", () => chosen || byId("open-challenges").focus());
  choose(byId("goal").dataset.chosen || stored.read());
  met.read().then((entries) => Object.keys(entries).forEach(markMet), errorMessage);
}
