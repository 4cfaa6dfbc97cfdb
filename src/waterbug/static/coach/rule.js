/** Say a rule: it colours the sheet as it is built, and Heron answers it. */

import { errorMessage, postWithRetry, RequestError } from "../shared/api.js";
import { throwConfetti } from "../shared/confetti.js";
import { byId, dotsOf, element, interpolate, queryAll } from "../shared/dom.js";
import { playSound } from "../shared/sound.js";
import { RuleCards } from "./rule-cards.js";
import { takeChallenge, watchRule } from "./rule-games.js";
import { walkProof } from "./rule-proof.js";
import { onSwitches, progressForRules } from "./study.js";
import { Trial } from "./trial.js";

/** @import { RuleData, RuleView, VerdictReply } from "../shared/replies.js" */
/** @import { Rule } from "./rule-cards.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} RuleHooks
 * @property {() => boolean} [onShow] Whether the sheet is showing the rule just now.
 * @property {(verdict: VerdictReply, rule: Rule) => void} [onVerdict]
 */

/** @param {number | null} share Wins in 100, drawn as that many dots. */
function showShare(share) {
  const dots = byId("share");
  dots.hidden = share === null;
  if (share === null) return;
  dots.setAttribute("aria-label", interpolate(dots.dataset.label, { share }));
  dots.replaceChildren(...dotsOf(100, share));
}

/** A lesson's task may be waiting for this. @param {"test" | "proof"} passed */
const announce = (passed) =>
  document.dispatchEvent(new CustomEvent("rule-passed", { detail: passed }));

/** @param {RuleView} view */
function showLegend({ labels, colours }) {
  const keys = labels.map((label, index) => {
    const key = element("span", "", label);
    key.dataset.choice = String(colours[index]);
    return key;
  });
  byId("legend").replaceChildren(...keys.reverse());
  byId("legend").hidden = false;
}

/**
 * @param {Sheet} sheet
 * @param {RuleHooks} hooks
 * @returns {() => void} Colours the sheet by the rule.
 */
export function mountRule(sheet, { onShow = () => true, onVerdict } = {}) {
  /** @type {RuleData} */
  const data = JSON.parse(byId("rule").dataset.rule ?? "");
  const [answer, trial] = [byId("answer"), new Trial(data.game)];
  const progress = progressForRules(`rule ${data.vocabulary}`);
  const cards = new RuleCards(data, change, () => say(""));
  /** @type {RuleView | null} */
  let view = null;
  /** On the rule as it stands. @type {VerdictReply | null} */
  let verdict = null;
  /** The rules whose whole proof the child has walked, as JSON. @type {Set<string>} */
  const proved = new Set();
  const provedEntry = `proved ${data.sheet}`;
  /** Rises with each change and each question, so that a late answer changes nothing. */
  let moment = 0;

  /** @type {(route: string, waiting?: import("../shared/api.js").Waiting) => Promise<any>} */
  const ask = (route, waiting) =>
    postWithRetry(
      `/api/conjectures/${route}`,
      { game: data.game, options: data.options, sheet: data.sheet, rule: cards.rule },
      waiting,
    );

  function paint() {
    if (!onShow()) return;
    sheet.paint((index) => {
      if (!view?.predicted) return null;
      const side = Number(view.predicted[index]);
      const state = verdict?.cell === index ? "wrong" : "guess";
      return { choice: view.colours[side], label: view.labels[side], state };
    });
  }

  /**
   * @param {string | undefined} words
   * @param {Pick<VerdictReply, "holds" | "challenge" | "share"> | null} [about] The verdict whose next steps to offer.
   * @param {boolean} [taken] The child has taken those steps, so none stands out.
   */
  function say(words, about = null, taken = false) {
    answer.hidden = !words;
    answer.dataset.holds = String(about?.holds ?? "");
    byId("answer-words").textContent = words ?? "";
    byId("accept").hidden = !about?.challenge;
    byId("accept").classList.toggle("go", !taken);
    document.querySelector("#harder, #rule-done")?.toggleAttribute("hidden", !about?.holds);
    showShare(about?.share ?? null);
    const after = about?.holds && !taken && !byId("prove-rule").hidden ? "prove-rule" : "";
    const next = about || cards.firstBlank ? after : "test-rule";
    for (const it of queryAll("#rule-buttons button")) it.classList.toggle("go", it.id === next);
  }

  function sayWhatIsKnown() {
    if (!proved.has(JSON.stringify(cards.rule))) return say(verdict?.said, verdict);
    say(answer.dataset.proved, { holds: true, challenge: null, share: null }, true);
  }

  function forgetAnswers() {
    [verdict, moment] = [null, moment + 1];
  }

  async function putIntoWords() {
    forgetAnswers();
    byId("rule").setAttribute("aria-busy", "true");
    try {
      view = /** @type {RuleView} */ (await ask("view"));
    } finally {
      byId("rule").removeAttribute("aria-busy");
    }
    cards.show(view);
    say("");
    showLegend(view);
    paint();
  }

  /** @param {Rule} rule */
  function change(rule) {
    progress.change({ cards: rule });
    putIntoWords().catch((error) => say(errorMessage(error)));
  }

  /**
   * @template Reply
   * @param {string} route
   * @param {(reply: Reply) => void} use
   */
  async function put(route, use) {
    if (byId("rule").hasAttribute("aria-busy")) return;
    cards.select(cards.firstBlank);
    if (cards.firstBlank) return say(answer.dataset.unfinished);
    const now = ++moment;
    say(answer.dataset.thinking);
    try {
      const reply = await ask(route, {
        progressIn: byId("answer-words"),
        wanted: () => now === moment,
      });
      if (now !== moment) return;
      sayWhatIsKnown();
      if (onShow()) use(reply);
    } catch (error) {
      if (now === moment) say(errorMessage(error));
    }
  }

  /** @param {VerdictReply} found */
  function showVerdict(found) {
    verdict = found;
    cards.select(null);
    sayWhatIsKnown();
    paint();
    if (found.cell !== null) sheet.bringIntoView(found.cell);
    answer.scrollIntoView({ block: "nearest" });
    playSound(found.holds ? "win" : "end");
    if (found.holds) throwConfetti(byId("sheet-frame"));
    onVerdict?.(found, cards.rule);
    if (!found.holds) return;
    progress.change({ [`held ${data.sheet}`]: cards.rule }); // Homework counts it from now on.
    announce("test");
  }

  function showProved() {
    proved.add(JSON.stringify(cards.rule));
    progress.change({ [provedEntry]: cards.rule });
    announce("proof");
    sayWhatIsKnown();
  }

  function showLesson() {
    say(`${verdict?.challenge?.lesson} ${answer.dataset.change}`, verdict, true);
  }

  byId("test-rule").onclick = () => put("test", showVerdict);
  byId("accept").onclick = () => verdict && takeChallenge(trial, verdict, cards.text, showLesson);
  byId("watch-rule").onclick = () => put("play", (game) => watchRule(trial, game, cards.text));
  byId("prove-rule").onclick = () =>
    put("proof", (proof) => walkProof(trial, proof, cards.text, showProved));
  onSwitches(({ checking }) => {
    byId("rule-unjudged").hidden = checking;
    if (checking) return;
    forgetAnswers();
    trial.close();
    say("");
    paint();
  });

  async function start() {
    const saved = await progress.read();
    cards.rule = saved.cards ?? cards.rule;
    if (saved[provedEntry]) proved.add(JSON.stringify(saved[provedEntry]));
    try {
      await putIntoWords();
    } catch (error) {
      // The rule was made on a sheet with other cards. It stays saved until a new one is begun.
      if (!(error instanceof RequestError && error.status === 400)) throw error;
      cards.rule = cards.blankRule();
      await putIntoWords();
    }
  }

  start().catch((error) => say(errorMessage(error)));
  return paint;
}
