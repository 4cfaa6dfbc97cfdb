/** Starting another game: the presets, the New game dialog, and the quick buttons. */

import { refuse } from "../board/status.js";
/** @import { Screen } from "../shared/types.js" */
import { ask } from "../shared/api.js";
import { confirmed } from "../shared/confirm.js";
import { all, byId, dialog, element, once } from "../shared/dom.js";
import {
  begin,
  fillOptions,
  goToNewMatch,
  playerChooser,
  resized,
  typedOptions,
  who,
} from "../shared/new-match.js";
import { Presets } from "./presets.js";
import { toss } from "./toss.js";

const form = /** @type {HTMLFormElement} */ (byId("setup-form"));
const starter = /** @type {HTMLSelectElement} */ (byId("starter"));
const tossOption = starter.options[0];
const opponentButtons = all("[data-opponent]");
const inForm = new Presets(form);
const game = form.dataset.game ?? "";

/** @param {() => Screen} current The match now on the table. */
export function listenToSetup(current) {
  const playing = () => {
    const { players, badges } = current();
    return badges.map((_badge, index) => players[badges.indexOf(index + 1)]);
  };
  /** The same game from the same position, as yet unplayed. @param {string[]} kinds @param {number} first */
  const restart = (kinds, first) => {
    const { options, start, first_seat } = current();
    return begin({ game, options, position: start }, kinds, first, first_seat);
  };
  /** A game that is under way is not left without a question. */
  const mayLeave = () => {
    const { fresh, over, my_seats } = current();
    const { question = "", yes = "" } = form.dataset;
    return fresh || over || !my_seats.length || confirmed(question, yes);
  };
  /** @param {() => Promise<void>} start */
  const leaving = (start) =>
    starting(async () => {
      if (await mayLeave()) await start();
    });
  /** Whether the form asks for the next game with the friends who are here by link. */
  const withFriends = () =>
    document.body.classList.contains("shared") &&
    current().my_seats.length > 0 &&
    chosen().join() === playing().join();

  /** Bring the rest of the form into line with its rules and players. @param {string[]} kinds */
  function showForm(kinds = chosen()) {
    const options = typedOptions(form);
    showLineUp(resized(kinds, Number(options.players ?? 2)));
    inForm.mark(options);
    byId("with-friends").hidden = !withFriends();
    byId("who-is-first").hidden = withFriends();
  }

  /** The form is as it was left, so that closing it by mistake loses nothing. */
  function open() {
    showForm(chosen().length ? chosen() : playing());
    byId("setup-problem").textContent = "";
    dialog("setup").showModal();
  }

  byId("new").onclick = open;
  form.onchange = () => showForm();
  byId("friend").onclick = starting(() => restart(playing().fill("human"), 1));
  byId("who-starts").onclick = () => {
    const kinds = playing();
    if (!canToss(kinds.length)) return open();
    toss(tossOption.value, current(), kinds, (winner) => restart(kinds, winner));
  };
  byId("again").onclick = starting(() => goToNewMatch({}, `/api/matches/${current().id}/rematch`));
  for (const button of inForm.buttons) {
    button.onclick = () => {
      fillOptions(form, inForm.chosen(button, typedOptions(form)));
      showForm();
    };
  }
  const ways = document.getElementById("ways");
  const beside = ways && new Presets(ways);
  beside?.mark(current().options);
  for (const button of beside?.buttons ?? []) {
    button.onclick = leaving(() => {
      const usual = button === beside?.buttons[0];
      const options = usual ? {} : (beside?.chosen(button, current().options) ?? {});
      const kinds = resized(playing(), Number(options.players ?? 2));
      return begin({ game, options }, kinds, kinds.indexOf("human") + 1 || 1);
    });
  }
  for (const button of opponentButtons) {
    const kind = button.dataset.opponent ?? "";
    /** Every bot becomes this one; among people alone, the last is replaced. @param {string[]} kinds */
    const against = (kinds) => {
      const alone = kinds.every((other) => other === "human");
      return kinds.map((other, index) =>
        other !== "human" || (alone && index && index === kinds.length - 1) ? kind : other,
      );
    };
    button.onclick = form.contains(button)
      ? () => showForm(against(chosen()))
      : leaving(() => restart(against(playing()), current().badges[current().first_seat - 1]));
  }
  markOpponents(playing());
  form.onsubmit = starting(async () => {
    const { id, fresh, start, first_seat } = current();
    const options = await ask("/api/games/check", { game, options: typedOptions(form) });
    if (!(await mayLeave())) return;
    if (withFriends()) return goToNewMatch({ options }, `/api/matches/${id}/rematch`);
    // A position that was set up or shared, and not yet played, is kept for the new players.
    const kept = fresh && JSON.stringify(options) === JSON.stringify(current().options);
    const rules = kept ? { game, options, position: start } : { game, options };
    const kinds = chosen();
    /** @param {number} first */
    const go = (first) => begin(rules, kinds, first, kept ? first_seat : 1);
    if (Number(starter.value)) return go(Number(starter.value));
    dialog("setup").close();
    toss(starter.value, rules, kinds, go);
  });
}

/** @param {number} count */
const canToss = (count) => (tossOption.value === "signs" ? count === 2 : count > 1);

const chosen = () => [...byId("line-up").querySelectorAll("select")].map((select) => select.value);

/** @param {string[]} kinds */
function showLineUp(kinds) {
  const count = kinds.length;
  markOpponents(kinds, form);
  if (kinds.join() === chosen().join()) return;
  const rows = kinds.map((kind, index) =>
    element("label", "field", who(index + 1, count), playerChooser(kind)),
  );
  byId("line-up").replaceChildren(...rows);
  const named = kinds.map(
    (_kind, index) => new Option(who(index + 1, count).textContent ?? "", String(index + 1)),
  );
  const first = starter.value;
  starter.replaceChildren(...(canToss(count) ? [tossOption] : []), ...named);
  starter.value = first;
  starter.selectedIndex = Math.max(0, starter.selectedIndex);
}

/**
 * @param {string[]} kinds
 * @param {Node} within
 */
function markOpponents(kinds, within = document) {
  for (const button of opponentButtons) {
    const playing = kinds.includes(button.dataset.opponent ?? "");
    if (within.contains(button)) button.setAttribute("aria-pressed", String(playing));
  }
}

/** @param {() => Promise<void>} action Starts a game. */
const starting = (action) =>
  once(action, (message) => {
    byId("setup-problem").textContent = message;
    if (!dialog("setup").open) return refuse(message);
    // A refusal names the label of its field, which may be out of sight.
    const labels = [...form.querySelectorAll("details label")];
    const named = labels.find((label) =>
      message.includes(label.firstChild?.textContent?.trim() ?? ""),
    );
    named?.closest("details")?.toggleAttribute("open", true);
    named?.scrollIntoView({ block: "start" });
  });
