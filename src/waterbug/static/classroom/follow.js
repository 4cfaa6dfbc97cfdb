/** On every page of a pupil's: shows their number, obeys a pause, and goes where the class goes. */

/** @import { Timing } from "./timer.js" */
import { ask, post, reason, request, retrying } from "../shared/api.js";
import { all, byId, dialog, element, fill, setText, template } from "../shared/dom.js";
import { Feed } from "../shared/subscription.js";
import { showTimer } from "./timer.js";

/**
 * What `web/classes/desk.py` sends.
 * @typedef {object} Standing
 * @property {{number: number, nickname: string}[]} pupils
 * @property {string | null} match
 * @property {string} activity
 * @property {string} place The page to be on.
 * @property {number} serial
 * @property {string} words
 * @property {string} notice What has become of a number, until the child has read it.
 * @property {boolean} asking For a number, and the teacher has not answered.
 * @property {boolean} open
 * @property {boolean} paused
 * @property {boolean} resting
 * @property {number | null} neighbour
 */

/** An ending stays on screen for this long when a partner starts the next game. */
const LINGER_MS = 2000;

const { code, label } = byId("class-tag").dataset;
const path = `/api/classes/${code}`;
const desk = `/class/${code}`;
const atDesk = location.pathname === desk;
const tag = /** @type {HTMLElement} */ (template("class-tag").firstElementChild);
const [badge, clock, handIn] = /** @type {HTMLElement[]} */ ([...tag.children]);
const card = dialog("class-card");
let leaving = 0;
let known = "";
/** The activity in which this page has shown the pupil's game. */
let seatedIn = -1;

const feed = new Feed(`${path}/me`, hear, {
  pollMs: 1500,
  onTrouble(trouble) {
    if (trouble?.status !== 403 && trouble?.status !== 404) return;
    feed.stop();
    location.replace(trouble.status === 403 ? `/j/${code}?out` : "/join?gone");
  },
});

/** @param {Standing & Timing} standing */
function hear(standing) {
  showTimer([clock], standing);
  // A poll repeats what is known already.
  const news = JSON.stringify({ ...standing, now: 0 });
  if (news === known) return;
  known = news;
  show(standing);
  follow(standing);
  document.dispatchEvent(new CustomEvent("standing", { detail: standing }));
}

/** @param {Standing & Timing} standing */
function show(standing) {
  const { pupils, place, open } = standing;
  badge.textContent = pupils.map(({ number }) => number).join("+");
  badge.setAttribute("aria-label", pupils.map((pupil) => fill(label, pupil)).join(". "));
  tag.hidden = !pupils.length;
  handIn.hidden = !location.pathname.startsWith("/tiles");
  for (const list of all("[data-class-numbers]")) {
    list.replaceChildren(
      ...pupils.map((p) => element("li", "", element("b", "", String(p.number)), " ", p.nickname)),
    );
  }
  for (const line of all("[data-class-words]")) setText(line, standing.words);
  for (const link of all("[data-class-place]")) {
    link.setAttribute("href", place);
    const designing = standing.activity === "tiles" && document.body.matches(".studio");
    link.hidden = place === desk || place.split("?")[0] === location.pathname || designing;
  }
  for (const link of all("[data-class-over]")) link.hidden = open;
  for (const button of all("[data-class-asking]")) button.hidden = !standing.asking;
  for (const button of all("[data-class-card]")) button.hidden = !open || !pupils.length;
  byId("class-partner").hidden = byId("class-neighbour").hidden = pupils.length > 1;
  const neighbour = /** @type {HTMLInputElement} */ (card.querySelector("input"));
  neighbour.defaultValue = String(standing.neighbour ?? "");
  setText(byId("class-notice-title"), standing.notice);
  cover("class-notice", Boolean(standing.notice) && !standing.paused);
  cover("class-paused", standing.paused);
  cover("class-resting", standing.resting && !standing.paused);
}

/**
 * @param {string} id
 * @param {boolean} wanted
 */
function cover(id, wanted) {
  const box = dialog(id);
  box.onclose = wanted ? () => box.showModal() : null;
  if (wanted && !box.open) box.showModal();
  if (!wanted) box.close();
}

/** A game or a poll always calls a child back. Anything else does so once, as it begins. */
function follow(/** @type {Standing} */ { place, serial, match, activity }) {
  const key = `followed ${code}`;
  const last = sessionStorage.getItem(key);
  sessionStorage.setItem(key, `${serial} ${place}`);
  const here = location.pathname;
  const needed = (match || activity === "poll") && !here.startsWith("/review/");
  // A new tab that was opened at some page, such as a saved design, is meant to show that page.
  const arriving = place !== desk && (atDesk || here === "/");
  const begun = last === null ? arriving : last !== `${serial} ${place}`;
  const stranded = place === desk && here === `${desk}/poll`;
  if (match && place === here) seatedIn = serial;
  if (place === here || (place === here + location.search && !begun)) {
    clearTimeout(leaving);
  } else if (needed || begun || stranded) {
    const sameRound = match && serial === seatedIn;
    clearTimeout(leaving);
    const go = () => {
      // The game page can go on to the next game of its round by itself.
      const offer = new CustomEvent("next-game", { detail: match, cancelable: true });
      if (!sameRound || document.dispatchEvent(offer)) location.assign(place);
    };
    leaving = setTimeout(go, sameRound ? LINGER_MS : 0);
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
      feed.poll();
      if (answer?.waiting && !atDesk) location.assign(desk);
    } catch (error) {
      problem.textContent = reason(error);
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
}

/** @param {"notice" | "ask"} what */
const withdraw = (what) =>
  retrying(() => request("DELETE", `${path}/me/${what}`)).then(() => feed.poll(), reason);

if (!atDesk) {
  const header = document.querySelector("header");
  const home = header?.querySelector('a[href="/"]');
  if (home) home.replaceWith(tag);
  else (header ?? document.querySelector("main"))?.append(tag);
  tag.hidden = true;
}
for (const button of all("[data-class-card]")) button.onclick = () => card.showModal();
onNumber("class-neighbour", (number) =>
  retrying(() => request("PUT", `${path}/me/neighbour`, { number })),
);
onNumber("class-partner", (number) => post(`${path}/join`, { number, sharing: true }));
onNumber("class-reclaim", (number) => ask(`${path}/join`, { number }));
all("#class-resting button")[0].onclick = () =>
  ask(`${path}/me/back`).then(() => feed.poll(), reason);
all("#class-notice button")[0].onclick = () => withdraw("notice");
for (const button of all("[data-class-asking]")) button.onclick = () => withdraw("ask");
feed.start();
feed.poll();
