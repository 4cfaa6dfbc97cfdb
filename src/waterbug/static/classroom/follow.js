/** On every page of a pupil's: shows their number, obeys a pause, and goes where the class goes. */

import { errorMessage, post, postWithRetry, request, withRetry } from "../shared/api.js";
import { byId, dialog, element, interpolate, queryAll, setText, template } from "../shared/dom.js";
import { pupil as pagePupil } from "../shared/progress.js";
import { Subscription } from "../shared/subscription.js";
import { classPlace } from "../shared/tab-storage.js";
import { changePupil } from "./somebody-else.js";
import { showTimer } from "./timer.js";

/** @import { PupilState } from "../shared/replies.js" */

/** An ending stays on screen for this long when a partner starts the next game. */
const LINGER_MS = 2000;

const { code, label } = byId("class-tag").dataset;
const path = `/api/classes/${code}`;
const waitingPage = `/class/${code}`;
const onWaitingPage = location.pathname === waitingPage;
const tag = /** @type {HTMLElement} */ (template("class-tag").firstElementChild);
const [badge, clock, handIn, ourGames] = /** @type {HTMLElement[]} */ ([...tag.children]);
const card = dialog("class-card");
let redirectTimer = 0;
let lastState = "";
/** The activity in which this page has shown the pupil's game. */
let shownSerial = -1;
/** @type {{key: string, place: string} | null} */
let working = null;
/** Where the class was when this page was opened. It may have moved on before its first news. */
let openedFor = classPlace.read();
/** Another page has been asked for, and this one only waits for it. */
let leaving = false;
const tab = Math.random().toString(36).slice(2);
/** The most of an address that the server takes. */
const PAGE_LENGTH = 500;

const subscription = new Subscription(`${path}/me`, onMessage, {
  pollMs: 1500,
  pollQuery: whereabouts,
  socketQuery: whereabouts,
  onError(error) {
    if (error?.status !== 403 && error?.status !== 404) return;
    subscription.stop();
    location.replace(error.status === 403 ? `/j/${code}?out` : "/join?gone");
  },
});

/** A query that lets the teacher see who has left the task. */
function whereabouts() {
  const page = document.hidden ? "" : (location.pathname + location.search).slice(0, PAGE_LENGTH);
  return `?${new URLSearchParams({ tab, page })}`;
}

/** @param {PupilState} state */
function onMessage(state) {
  showTimer([clock], state);
  // A poll repeats what is known already.
  const serialised = JSON.stringify({ ...state, now: 0 });
  if (serialised === lastState) return;
  lastState = serialised;
  // The child for whom this page was made has left the device to their partner.
  const present = state.pupils.map(({ number }) => `${code}-${number}`);
  if (pagePupil && present.length && !present.includes(pagePupil)) return reopenForOtherChild();
  show(state);
  follow(state);
  document.dispatchEvent(new CustomEvent("pupil-state", { detail: state }));
}

/** @param {PupilState} state */
function show(state) {
  const { pupils, place, open } = state;
  const partners = pupils.filter(({ number }) => pupils[1] && `${code}-${number}` !== pagePupil);
  // Of two who share the device, the one whose work is open is underlined.
  const numbers = pupils.map((pupil) =>
    element(pupils[1] && !partners.includes(pupil) ? "u" : "span", "", String(pupil.number)),
  );
  badge.replaceChildren(element("span", "", ...numbers.flatMap((it) => ["+", it]).slice(1)));
  badge.setAttribute(
    "aria-label",
    pupils.map((pupil) => interpolate(label, { ...pupil })).join(". "),
  );
  tag.hidden = !pupils.length;
  handIn.hidden = !location.pathname.startsWith("/tiles");
  ourGames.hidden = location.pathname !== "/invent";
  for (const list of queryAll("[data-class-numbers]")) {
    list.replaceChildren(
      ...pupils.map((p) => element("li", "", element("b", "", String(p.number)), " ", p.nickname)),
    );
  }
  for (const line of queryAll("[data-class-words]")) setText(line, state.words);
  for (const link of queryAll("[data-class-place]")) {
    link.setAttribute("href", draftFor(place) ?? place);
    const designing =
      (state.activity === "tiles" && document.body.matches(".studio")) ||
      (place === "/invent" && location.pathname.startsWith("/invent/"));
    link.hidden =
      place === waitingPage || place.split(/[?#]/)[0] === location.pathname || designing;
  }
  for (const link of queryAll("[data-class-over]")) link.hidden = open;
  for (const button of queryAll("[data-class-asking]")) button.hidden = !state.asking;
  for (const button of queryAll("[data-class-card]")) button.hidden = !open || !pupils.length;
  for (const holder of queryAll("[data-class-signed-in]")) holder.hidden = !pupils.length;
  for (const holder of queryAll("[data-class-work]")) {
    holder.replaceChildren(...partners.map(({ number }) => workButton(number)));
  }
  byId("class-partner").hidden = byId("class-neighbour").hidden = pupils.length > 1;
  const neighbour = /** @type {HTMLInputElement} */ (card.querySelector("input"));
  neighbour.defaultValue = String(state.neighbour ?? "");
  setText(byId("class-notice-title"), state.notice);
  toggleOverlay("class-notice", Boolean(state.notice) && !state.paused);
  toggleOverlay("class-paused", state.paused);
  toggleOverlay("class-resting", state.resting && !state.paused);
}

/** Two children share a device, which shows one's designs and puzzles at a time. @param {number} number */
function workButton(number) {
  const button = element("button", "", interpolate(byId("class-work").dataset.label, { number }));
  button.onclick = async () => {
    await changePupil("POST", `${path}/join`, { number }).catch(errorMessage);
    reopenForOtherChild();
  };
  return button;
}

function reopenForOtherChild() {
  subscription.stop();
  if (location.pathname.startsWith("/tiles/")) location.assign("/tiles");
  else location.reload();
}

/**
 * @param {string} id
 * @param {boolean} wanted
 */
function toggleOverlay(id, wanted) {
  const modal = dialog(id);
  modal.onclose = wanted ? () => modal.showModal() : null;
  if (wanted && !modal.open) modal.showModal();
  if (!wanted) modal.close();
}

/**
 * Note the design or own game that is open for a lesson's task, so that Back returns to it.
 * @param {string} place
 * @param {string | undefined} task
 * @returns {string | null} The one that was left open at the task in hand.
 */
function rememberWork(place, task) {
  const [here, before] = [location.pathname, working];
  const ownGame =
    before?.place.startsWith("/play/") && document.body.matches(".play:not(.in-class)");
  if (before && (here.startsWith("/tiles/designs/") || (ownGame && here.startsWith("/match/")))) {
    sessionStorage.setItem(before.key, here);
  }
  working = task ? { key: `work ${pagePupil} ${task}`, place } : null;
  return working && sessionStorage.getItem(working.key);
}

/**
 * A lesson goes to the workshop several times, and a child carries on with one game throughout.
 * @param {string} place
 * @returns {string | null} The address of the game that they were making when last sent there.
 */
function draftFor(place) {
  openedFor ??= place;
  noteDraft();
  return sessionStorage.getItem(`draft ${pagePupil} ${place}`);
}

function noteDraft() {
  if (!openedFor?.startsWith("/invent") || !location.pathname.startsWith("/invent/")) return;
  sessionStorage.setItem(`draft ${pagePupil} ${openedFor}`, location.pathname + location.search);
}

/** A game or a poll always calls a child back. Anything else does so once, as it begins. */
function follow(/** @type {PupilState} */ { place, serial, match, required, task }) {
  const leftAt = rememberWork(place, task?.key);
  const draft = draftFor(place);
  const key = `followed ${code}`;
  const last = sessionStorage.getItem(key);
  sessionStorage.setItem(key, `${serial} ${place}`);
  classPlace.write(place);
  const here = location.pathname;
  const needed = required && !here.startsWith("/review/");
  // A new tab that was opened at some page, such as a saved design, is meant to show that page.
  const arriving = place !== waitingPage && (onWaitingPage || here === "/");
  const begun = last === null ? arriving : last !== `${serial} ${place}`;
  const stranded =
    place === waitingPage &&
    here.startsWith(`${waitingPage}/`) &&
    !["gallery", "games"].includes(here.slice(waitingPage.length + 1));
  if (match && place === here) shownSerial = serial;
  const address = here + location.search;
  const there = begun
    ? place === here && (required || place === address + location.hash)
    : [here, address].includes(place.split("#")[0]);
  if (!(leaving && begun) && (there || leftAt === here || draft === address)) {
    clearTimeout(redirectTimer);
  } else if (needed || begun || stranded) {
    const sameRound = match && serial === shownSerial;
    clearTimeout(redirectTimer);
    const go = () => {
      // The game page can go on to the next game of its round by itself.
      const offer = new CustomEvent("next-game", { detail: match, cancelable: true });
      if (sameRound && !document.dispatchEvent(offer)) return;
      leaving = true;
      location.assign(leftAt ?? draft ?? place);
    };
    redirectTimer = setTimeout(go, sameRound ? LINGER_MS : 0);
  }
}

/**
 * @param {string} id A form in the card, with one number in it.
 * @param {(number: number | null) => Promise<any>} sendNumber
 */
function onNumber(id, sendNumber) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  const problem = /** @type {Element} */ (card.querySelector(".problem"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      const answer = await sendNumber(form.querySelector("input")?.valueAsNumber || null);
      form.reset();
      card.close();
      subscription.poll();
      if (answer?.waiting && !onWaitingPage) location.assign(waitingPage);
    } catch (error) {
      problem.textContent = errorMessage(error);
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
}

/** @param {"notice" | "ask"} what */
const withdraw = (what) =>
  withRetry(() => request("DELETE", `${path}/me/${what}`)).catch(errorMessage);

if (!onWaitingPage) {
  const header = document.querySelector("header");
  const home = header?.querySelector('a[href="/"]');
  if (home) home.replaceWith(tag);
  else (header ?? document.querySelector("main"))?.append(tag);
  tag.hidden = true;
}
for (const button of queryAll("[data-class-card]")) button.onclick = () => card.showModal();
onNumber("class-neighbour", (number) =>
  withRetry(() => request("PUT", `${path}/me/neighbour`, { number })),
);
onNumber("class-partner", (number) => post(`${path}/join`, { number, sharing: true }));
queryAll("#class-resting button")[0].onclick = () =>
  postWithRetry(`${path}/me/back`).then(() => subscription.poll(), errorMessage);
queryAll("#class-notice button")[0].onclick = () =>
  withdraw("notice").then(() => subscription.poll());
for (const button of queryAll("[data-class-asking]")) {
  button.onclick = async () => {
    subscription.stop();
    await withdraw("ask");
    location.reload();
  };
}
document.addEventListener("visibilitychange", () => {
  // A page that comes back into view opens a new socket, and so says where it is.
  if (!document.hidden || !subscription.running) return;
  fetch(`${path}/me${whereabouts()}`, { keepalive: true }).catch(() => undefined);
});
addEventListener("pagehide", noteDraft);
subscription.start();
subscription.poll();
