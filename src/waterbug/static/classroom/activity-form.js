/** The form that starts an activity. An address can fill it in. */

import { byId, dialog, template } from "../shared/dom.js";
import { readOptions, writeOptions } from "../shared/new-match.js";
import { classWaiting } from "../shared/tab-storage.js";
import { sendFromButton } from "./actions.js";
import { ManualGroups } from "./manual-groups.js";
import { code } from "./view.js";

const form = /** @type {HTMLFormElement} */ (byId("plan"));

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));
/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...form.querySelectorAll(selector)]);

const manualGroups = new ManualGroups(() => {
  const group = /** @type {HTMLSelectElement | null} */ (document.getElementById("group"));
  return Number(group?.value || group?.selectedOptions[0].dataset.size || 2);
});

/** @type {Map<string, Node[]>} Each game's fields, as the teacher left them. */
const rulesOf = new Map();
/** The game that the teacher chose, which comes back after an activity that does not have it. */
let preferredGame = "";
let latestGame = "";

/** A choice's value is its game's id, except for a class's own inventions. */
const chosenGame = () => all("[name=game]:checked")[0]?.dataset.game;

function showRules() {
  const game = choice("game").value;
  if (!game) return;
  const fields = rulesOf.get(game) ?? [...template(`rules-${game}`).cloneNode(true).childNodes];
  rulesOf.set(game, fields);
  if (byId("rules").firstChild !== fields[0]) byId("rules").replaceChildren(...fields);
}

/** The options that a preset changes from the usual ones. @param {HTMLElement} button */
function changesOf(button) {
  const usual = JSON.parse(byId("options").dataset.usual ?? "");
  const preset = Object.entries(JSON.parse(button.dataset.preset ?? ""));
  return Object.fromEntries(preset.filter(([key, value]) => value !== usual[key]));
}

/**
 * What a preset sets: the number of players, or else the options that the presets differ in.
 * @param {HTMLElement} button
 * @returns {Record<string, string>}
 */
function optionsOf(button) {
  const own = changesOf(button);
  if (Object.keys(own).join() === "players") return own;
  const varied = all("[data-preset]").flatMap((other) => Object.keys(changesOf(other)));
  const preset = JSON.parse(button.dataset.preset ?? "");
  const rules = varied.filter((key) => key !== "players").map((key) => [key, preset[key]]);
  return { ...Object.fromEntries(rules), ...own };
}

/** The chosen activity's own inputs of some sort. @param {string} selector */
const shown = (selector) =>
  /** @type {HTMLInputElement[]} */ (all(selector).filter((it) => !it.closest("[hidden]")));

/** The field for the number of players in the chosen activity, if it has one. */
const playersField = () => shown("[data-players]").at(0);

/** Until the teacher says otherwise, the whole class counts aloud. */
function defaultToClassSize() {
  const children = Number(byId("head-count").querySelector("h2")?.dataset.children);
  const counting = field("counting");
  if (counting && children > 1) counting.defaultValue = `${Math.min(children, +counting.max)}`;
}

/** When the class goes on to a game, so does the form, unless the teacher is filling it in. */
function followLatestGame() {
  const game = byId("now").querySelector("h2")?.dataset.latestGame ?? "";
  if (game === latestGame) return;
  latestGame = game;
  if (preferredGame && dialog("chooser").open) return;
  preferredGame = game;
  showFields();
}

function showFields() {
  const kind = choice("activity").value;
  const offered = all(`.covers [data-for~="${kind}"] input`).map((it) => it.getAttribute("value"));
  choice("game").value = offered.includes(preferredGame)
    ? preferredGame
    : (offered[0] ?? preferredGame);
  showRules();
  for (const piece of all("[data-for]")) {
    piece.hidden = !piece.dataset.for?.split(" ").includes(kind);
  }
  defaultToClassSize();
  byId("by-hand").hidden = field("pairing")?.value !== "hand";
  /** @type {Record<string, string | undefined>} */
  const typed = { ...readOptions(byId("options")), players: playersField()?.value };
  for (const button of all("[data-preset]")) {
    const options = Object.entries(optionsOf(button));
    button.hidden = options.some(([key]) => typed[key] === undefined);
    const chosen = options.every(([key, value]) => typed[key] === value);
    button.setAttribute("aria-pressed", String(chosen));
  }
}

/** @param {Record<string, string>} options */
function setOptions(options) {
  writeOptions(byId("options"), options);
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-players]"))) {
    // A link repeats the usual two players, which is no wish for only two to count.
    if (input.id === "counting" && options.players === "2") continue;
    if (options.players) input.value = options.players;
    if (input instanceof HTMLSelectElement && input.selectedIndex < 0) input.selectedIndex = 0;
  }
  showFields();
}

/** @param {URLSearchParams} query */
function fillFromQuery(query) {
  const { game = "", activity = "", position = "", sheet, ...options } = Object.fromEntries(query);
  choice("activity").value = activity;
  preferredGame = game;
  rulesOf.delete(game);
  showFields();
  setOptions(options);
  const sheets = field("sheet");
  if (sheets && sheet) sheets.value = sheet;
  /** @type {HTMLInputElement} */ (field("position")).value = position;
  if (position || Object.keys(options).length)
    form.querySelector("details")?.toggleAttribute("open");
}

/** A link from a game's Share button holds its rules and position. @param {string} text */
function readLink(text) {
  const [, game, query] = text.match(/\/(?:play|explore)\/([\w-]+)\??(.*)/) ?? [];
  if (!game) return;
  const filled = new URLSearchParams(`${query}&game=${game}`);
  if (!form.dataset.inventions?.split(" ").includes(game)) return fillFromQuery(filled);
  // Only the server can draw an invention, and say what it suits.
  filled.set("activity", choice("activity").value);
  location.search = String(filled);
}

/** Explore's board has a way back to this form, with its position filled in. */
function setUpOnBoard() {
  const query = new URLSearchParams(readOptions(byId("options")));
  const position = field("position")?.value.trim();
  if (position) query.set("position", position);
  classWaiting.write({ code, activity: choice("activity").value, arriving: true });
  location.assign(`/explore/${chosenGame()}?${query}`);
}

async function start() {
  const { route, nextPage, keepsScroll } = all("[name=activity]:checked")[0].dataset;
  const options = readOptions(byId("options"));
  const players = playersField();
  if (players?.value) options.players = players.value;
  const position = shown("#position").at(0)?.value.trim() || null;
  /** @type {Record<string, unknown>} */
  const body = { game: chosenGame(), options, position };
  for (const { dataset, value } of shown("[data-field]")) {
    if (value) body[dataset.field ?? ""] = "number" in dataset ? Number(value) : value;
  }
  if (body.pairing === "hand")
    Object.assign(body, { pairing: "random", groups: manualGroups.groups });
  if ((await sendFromButton(byId("begin"), `POST ${route}`, body)) === undefined) return;
  dialog("chooser").close();
  manualGroups.clear();
  setPlace("");
  if (keepsScroll === undefined) scrollTo(0, 0);
  if (nextPage) location.assign(`/teach/${code}/${nextPage}`);
}

/** The part of the studio or workshop that a lesson's button asked for. @param {string} place */
function setPlace(place) {
  for (const input of all("[data-field=place]")) Object.assign(input, { value: "" });
  for (const input of shown("[data-field=place]")) input.value = place;
}

export function initActivityForm() {
  form.onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.name === "game") preferredGame = input.value;
    showFields();
  };
  form.oninput = ({ target }) =>
    target === field("position") && readLink(field("position")?.value ?? "");
  form.onclick = ({ target }) => {
    const button = /** @type {HTMLElement} */ (target);
    if (button.dataset.preset) setOptions(optionsOf(button));
    if (button.closest("#set-up")) setUpOnBoard();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    start();
  };
  document.addEventListener("view", followLatestGame);
  // The class's own games come and go with the view.
  document.addEventListener("view", showFields);
  classWaiting.write(null);
  const query = new URLSearchParams(location.search);
  fillFromQuery(query);
  setPlace(query.get("place") ?? "");
  if (query.has("game") || query.has("activity")) {
    history.replaceState(null, "", location.pathname);
    dialog("chooser").showModal();
  }
  followLatestGame();
}
