/** Who starts: rock-paper-scissors with hidden picks, or the highest throw. */

import { ask, reason } from "../shared/api.js";
import {
  byId,
  dialog,
  element,
  fill,
  picture,
  sleep,
  template,
  wantsStillness,
} from "../shared/dom.js";
import { who } from "../shared/new-match.js";
import { chime } from "../shared/sound.js";

/**
 * @typedef {{badge: number, text: string, svg: string}} Shown
 * @typedef {{shown: Shown[], winner: number | null, said: string}} Toss
 */

const THROW_MS = 700;

/** Each toss has its own number, so that one which was closed cannot write over the next. */
let current = 0;

/**
 * Hold the toss, then start the game with its winner. Closing the dialog starts nothing.
 * @param {string} kind `signs` or `throws`.
 * @param {{game: string, options: Record<string, string>}} rules
 * @param {string[]} kinds
 * @param {(winner: number) => Promise<void>} start
 */
export async function toss(kind, rules, kinds, start) {
  current += 1;
  byId("toss-shown").replaceChildren();
  dialog("toss").showModal();
  try {
    const winner = await (kind === "signs" ? signs(kinds) : throws(rules, kinds));
    if (!winner) return;
    for (;;) {
      await press("start");
      try {
        return await start(winner);
      } catch (error) {
        say(reason(error)); // The toss stands, and Start can be pressed again.
      }
    }
  } catch (error) {
    say(reason(error));
  }
}

/** @param {string[]} kinds */
async function signs(kinds) {
  const secret = kinds.every((kind) => kind === "human");
  const words = byId("toss-says").dataset;
  for (;;) {
    const picks = [];
    for (const [index, kind] of kinds.entries()) {
      const names = { name: name(index + 1, 2), other: name(2 - index, 2) };
      say(fill(secret ? words.secret : words.choose, names));
      const hands = template("signs").children[index].cloneNode(true);
      picks.push(
        kind === "human" ? await choose(.../** @type {Element} */ (hands).children) : null,
      );
      if (secret && index === 0) {
        say(fill(words.swap, names));
        await press("ready");
      }
    }
    /** @type {Toss} */
    const { shown, winner, said } = await ask("/api/tosses/signs", { picks });
    for (const sign of shown) reveal(sign, 2);
    say(said);
    if (winner) return winner;
    await press("again");
    byId("toss-shown").replaceChildren();
  }
}

/**
 * @param {{game: string, options: Record<string, string>}} rules
 * @param {string[]} kinds
 */
async function throws({ game, options }, kinds) {
  const mine = current;
  /** @type {Toss} */
  const { shown, winner, said } = await ask("/api/tosses/throws", { game, options });
  for (const thrown of shown) {
    say(fill(byId("toss-says").dataset.throw, { name: name(thrown.badge, kinds.length) }));
    await (kinds[thrown.badge - 1] === "human" ? press("throw") : sleep(THROW_MS));
    if (mine !== current) return null;
    reveal(thrown, kinds.length);
  }
  say(said);
  return winner;
}

/**
 * @param {number} badge
 * @param {number} count
 */
const name = (badge, count) => who(badge, count).textContent;

/** @param {string} sentence */
function say(sentence) {
  byId("toss-says").textContent = sentence;
}

/**
 * @param {Shown} shown
 * @param {number} count
 */
function reveal({ badge, text, svg }, count) {
  const caption = fill(byId("toss-says").dataset.shown, { name: name(badge, count), text });
  const figure = element("figure", "", picture(svg), element("figcaption", "", caption));
  byId("toss-shown").append(figure);
  chime("move");
  if (!wantsStillness()) figure.animate({ scale: [0.4, 1.08, 1] }, 300);
}

/** @param {string} label Which of the button labels. */
const press = (label) => choose(element("button", "go", byId("toss-buttons").dataset[label] ?? ""));

/**
 * Offer some buttons, and wait for the value of the one pressed.
 * @param {Element[]} buttons
 * @returns {Promise<string>}
 */
function choose(...buttons) {
  const holder = byId("toss-buttons");
  holder.replaceChildren(...buttons);
  /** @type {HTMLElement} */ (buttons[0]).focus();
  return new Promise((resolve) => {
    for (const button of /** @type {HTMLButtonElement[]} */ (buttons)) {
      button.onclick = () => {
        holder.replaceChildren();
        resolve(button.value);
      };
    }
  });
}
