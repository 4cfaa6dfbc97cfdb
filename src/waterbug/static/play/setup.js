/** Starting another game: with one tap in the New game dialog, or from the Options form. */

import { showRefusal } from "../board/status.js";
import { postWithRetry } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, dialog, element, queryAll, singleFlight } from "../shared/dom.js";
import {
  goToNewMatch,
  playerLabel,
  playerSelect,
  readOptions,
  resizePlayerList,
  startMatch,
  writeOptions,
} from "../shared/new-match.js";
import { Presets } from "./presets.js";
import { toss } from "./toss.js";

/** @import { MatchView } from "../shared/replies.js" */

const form = /** @type {HTMLFormElement} */ (byId("setup-form"));
const starter = /** @type {HTMLSelectElement} */ (byId("starter"));
const tossOption = starter.options[0];
const opponentButtons = queryAll("[data-opponent]");
const formPresets = new Presets(form);
const shared = document.body.classList.contains("shared");
const game = form.dataset.game ?? "";

/** @param {() => MatchView} current The match now on the board. */
export function initSetup(current) {
  // Its fields would open behind the Start button.
  const rules = form.querySelector("details");
  rules?.firstElementChild?.addEventListener("click", () =>
    requestAnimationFrame(() => rules.open && rules.scrollIntoView({ block: "start" })),
  );
  const currentKinds = () => {
    const { players, badges } = current();
    return badges.map((_badge, index) => players[badges.indexOf(index + 1)]);
  };
  /** The same game from the same position, as yet unplayed. @param {string[]} kinds @param {number} first */
  const restart = (kinds, first) => {
    const { options, start, first_seat } = current();
    return startMatch({ game, options, position: start }, kinds, first, first_seat);
  };
  /** A game that is under way is not left without a question. */
  const mayLeave = () => {
    const { fresh, over, my_seats } = current();
    const { question = "", yes = "" } = form.dataset;
    return fresh || over || !my_seats.length || askToConfirm(question, yes);
  };
  /** @param {() => Promise<void>} start */
  const leaveHandler = (start) =>
    startHandler(async () => {
      if (await mayLeave()) await start();
    });
  /** Whether the form asks for the next game with the friends who are here by link. */
  const withFriends = () =>
    shared && current().my_seats.length > 0 && chosen().join() === currentKinds().join();

  /** Bring the rest of the form into line with its rules and players. @param {string[]} kinds */
  function showForm(kinds = chosen()) {
    const options = readOptions(form);
    showPlayerRows(resizePlayerList(kinds, Number(options.players ?? 2)));
    formPresets.mark(options);
    byId("with-friends").hidden = !withFriends();
    byId("who-is-first").hidden = withFriends();
  }

  /** The form is as it was left, so that closing it by mistake loses nothing. */
  function open() {
    showForm(chosen().length ? chosen() : currentKinds());
    byId("setup-problem").textContent = "";
    dialog("setup").showModal();
  }

  // Between friends by link, the players are not one person's to change.
  byId("new").onclick = shared ? open : () => dialog("ways").showModal();
  byId("options").onclick = open;
  form.onchange = () => showForm();
  document.getElementById("friend")?.addEventListener(
    "click",
    leaveHandler(() => restart(currentKinds().fill("human"), 1)),
  );
  document.getElementById("who-starts")?.addEventListener("click", async () => {
    const kinds = currentKinds();
    if (!canToss(kinds.length)) return open();
    if (await mayLeave())
      toss(tossOption.value, current(), kinds, (winner) => restart(kinds, winner));
  });
  byId("again").onclick = startHandler(() =>
    goToNewMatch({}, `/api/matches/${current().id}/rematch`),
  );
  for (const button of formPresets.buttons) {
    button.onclick = () => {
      writeOptions(form, formPresets.chosen(button, readOptions(form)));
      showForm();
    };
  }
  const quickPresets = new Presets(byId("ways"));
  quickPresets.mark(current().options);
  for (const button of quickPresets.buttons) {
    button.onclick = leaveHandler(() => {
      const usual = button === quickPresets.buttons[0];
      const options = usual ? {} : quickPresets.chosen(button, current().options);
      const kinds = resizePlayerList(currentKinds(), Number(options.players ?? 2));
      return startMatch({ game, options }, kinds, kinds.indexOf("human") + 1 || 1);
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
      : leaveHandler(() =>
          restart(against(currentKinds()), current().badges[current().first_seat - 1]),
        );
  }
  markOpponents(currentKinds());
  form.onsubmit = startHandler(async () => {
    const { id, fresh, start, first_seat } = current();
    const options = await postWithRetry("/api/games/check", { game, options: readOptions(form) });
    if (!(await mayLeave())) return;
    if (withFriends()) return goToNewMatch({ options }, `/api/matches/${id}/rematch`);
    // A position that was set up or shared, and not yet played, is kept for the new players.
    const kept = fresh && JSON.stringify(options) === JSON.stringify(current().options);
    const rules = kept ? { game, options, position: start } : { game, options };
    const kinds = chosen();
    /** @param {number} first */
    const go = (first) => startMatch(rules, kinds, first, kept ? first_seat : 1);
    if (Number(starter.value)) return go(Number(starter.value));
    dialog("setup").close();
    toss(starter.value, rules, kinds, go);
  });
}

/** @param {number} count */
const canToss = (count) => (tossOption.value === "signs" ? count === 2 : count > 1);

const chosen = () =>
  [...byId("player-rows").querySelectorAll("select")].map((select) => select.value);

/** @param {string[]} kinds */
function showPlayerRows(kinds) {
  const count = kinds.length;
  markOpponents(kinds, form);
  if (kinds.join() === chosen().join()) return;
  const rows = kinds.map((kind, index) =>
    element("label", "field", playerLabel(index + 1, count), playerSelect(kind)),
  );
  byId("player-rows").replaceChildren(...rows);
  const named = kinds.map(
    (_kind, index) =>
      new Option(playerLabel(index + 1, count).textContent ?? "", String(index + 1)),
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
    const currentKinds = kinds.includes(button.dataset.opponent ?? "");
    if (within.contains(button)) button.setAttribute("aria-pressed", String(currentKinds));
  }
}

/** @param {() => Promise<void>} action Starts a game. */
const startHandler = (action) =>
  singleFlight(action, (message) => {
    byId("setup-problem").textContent = message;
    if (message) dialog("ways").close();
    if (!dialog("setup").open) return showRefusal(message);
    // A refusal names the label of its field, which may be out of sight.
    const labels = [...form.querySelectorAll("details label")];
    const named = labels.find((label) =>
      message.includes(label.firstChild?.textContent?.trim() ?? ""),
    );
    named?.closest("details")?.toggleAttribute("open", true);
    named?.scrollIntoView({ block: "start" });
  });
