/** Who starts: rock-paper-scissors with hidden picks, or the highest throw. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, dialog, element, interpolate, parseSvg, sleep, template } from "../shared/dom.js";
import { animate } from "../shared/motion.js";
import { playerLabel } from "../shared/new-match.js";
import { playSound } from "../shared/sound.js";

/** @import { TossPicture, TossReply } from "../shared/replies.js" */

const THROW_MS = 700;

/** Each toss has its own number, so that one which was closed cannot write over the next. */
let latestToss = 0;

/**
 * Hold the toss, then start the game with its winner. Closing the dialog starts nothing.
 * @param {string} kind `signs` or `throws`.
 * @param {{game: string, options: Record<string, string>}} rules
 * @param {string[]} kinds
 * @param {(winner: number) => Promise<void>} start
 */
export async function toss(kind, rules, kinds, start) {
  latestToss += 1;
  byId("toss-shown").replaceChildren();
  dialog("toss").showModal();
  try {
    const winner = await (kind === "signs" ? playSigns(kinds) : playThrows(rules, kinds));
    if (!winner) return;
    for (;;) {
      await waitForPress("start");
      try {
        return await start(winner);
      } catch (error) {
        say(errorMessage(error)); // The toss stands, and Start can be pressed again.
      }
    }
  } catch (error) {
    say(errorMessage(error));
  }
}

/** @param {string[]} kinds */
async function playSigns(kinds) {
  const secret = kinds.every((kind) => kind === "human");
  const messages = byId("toss-message").dataset;
  for (;;) {
    const picks = [];
    for (const [index, kind] of kinds.entries()) {
      const names = { name: name(index + 1, 2), other: name(2 - index, 2) };
      say(interpolate(secret ? messages.secret : messages.choose, names));
      const hands = template("signs").children[index].cloneNode(true);
      picks.push(
        kind === "human" ? await waitForChoice(.../** @type {Element} */ (hands).children) : null,
      );
      if (secret && index === 0) {
        say(interpolate(messages.swap, names));
        await waitForPress("ready");
      }
    }
    /** @type {TossReply} */
    const { shown, winner, said } = await postWithRetry("/api/tosses/signs", { picks });
    for (const sign of shown) reveal(sign, 2);
    say(said);
    if (winner) return winner;
    await waitForPress("again");
    byId("toss-shown").replaceChildren();
  }
}

/**
 * @param {{game: string, options: Record<string, string>}} rules
 * @param {string[]} kinds
 */
async function playThrows({ game, options }, kinds) {
  const id = latestToss;
  /** @type {TossReply} */
  const { shown, winner, said } = await postWithRetry("/api/tosses/throws", { game, options });
  for (const thrown of shown) {
    say(
      interpolate(byId("toss-message").dataset.throw, { name: name(thrown.badge, kinds.length) }),
    );
    await (kinds[thrown.badge - 1] === "human" ? waitForPress("throw") : sleep(THROW_MS));
    if (id !== latestToss) return null;
    reveal(thrown, kinds.length);
  }
  say(said);
  return winner;
}

/**
 * @param {number} badge
 * @param {number} count
 */
const name = (badge, count) => playerLabel(badge, count).textContent;

/** @param {string} sentence */
function say(sentence) {
  byId("toss-message").textContent = sentence;
}

/**
 * @param {TossPicture} shown
 * @param {number} count
 */
function reveal({ badge, text, svg }, count) {
  const caption = interpolate(byId("toss-message").dataset.shown, {
    name: name(badge, count),
    text,
  });
  const figure = element("figure", "", parseSvg(svg), element("figcaption", "", caption));
  byId("toss-shown").append(figure);
  playSound("move");
  animate(figure, { scale: [0.4, 1.08, 1] }, 300);
}

/** @param {string} label Which of the button labels. */
const waitForPress = (label) =>
  waitForChoice(element("button", "go", byId("toss-buttons").dataset[label] ?? ""));

/**
 * Offer some buttons, and wait for the value of the one pressed.
 * @param {Element[]} buttons
 * @returns {Promise<string>}
 */
function waitForChoice(...buttons) {
  const container = byId("toss-buttons");
  container.replaceChildren(...buttons);
  /** @type {HTMLElement} */ (buttons[0]).focus();
  return new Promise((resolve) => {
    for (const button of /** @type {HTMLButtonElement[]} */ (buttons)) {
      button.onclick = () => {
        container.replaceChildren();
        resolve(button.value);
      };
    }
  });
}
