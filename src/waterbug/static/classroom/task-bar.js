/** A lesson's task, above a pupil's page: its words, its questions, and what to do when finished. */

import { errorMessage, get, request, withRetry } from "../shared/api.js";
import { byId, element, interpolate, parseSvg, queryAll, setText } from "../shared/dom.js";

/** @import { PupilState, PupilTask } from "../shared/replies.js" */

const REMARK_MS = 3500;

const path = `/api/classes/${byId("class-tag").dataset.code}/me`;
const [bar, words, numberForm] = ["task-bar", "task-bar-words", "task-number"].map(byId);
const numberField = /** @type {HTMLInputElement} */ (numberForm.querySelector("input"));
const said = bar.dataset;
/** @type {PupilTask | null} */
let task = null;
/** The answers so far to the task's questions, or null when none is being asked. @type {number[] | null} */
let given = null;
/** What the child's rule has passed on this page. */
const passed = new Set([""]);
let remark = "";
let remarkTimer = 0;

const question = () => (given ? task?.questions[given.length] : undefined);

function show() {
  bar.hidden = !task;
  const asked = question();
  document.getElementById("game")?.toggleAttribute("data-stopped", Boolean(task?.stopped));
  document.getElementById("targets")?.toggleAttribute("inert", Boolean(task?.stopped));
  document.getElementById("actions")?.toggleAttribute("inert", Boolean(task?.stopped));
  if (!task) return;
  const { action, about, stopped, rule_page: rulePage, games } = task;
  const finished = task.finished && passed.has(task.awaits);
  const answered = Boolean(about) && !asked;
  const toRule = Boolean(rulePage) && location.hash !== "#say";
  setText(words, remark || wordsFor(task, answered));
  bar.classList.toggle("asking", Boolean(asked));
  const shown = {
    stop: action === "stop",
    losing: action === "losing",
    choices: asked?.choices.length,
    number: asked && !asked.choices.length,
    "play-on": stopped && given?.length === 0,
    change: answered && !stopped,
    game: games.length,
    rule: finished && toRule,
    challenge: finished && !toRule,
  };
  for (const [name, wanted] of Object.entries(shown)) byId(`task-${name}`).hidden = !wanted;
  byId("task-rule").setAttribute("href", rulePage ?? "/");
}

/**
 * @param {PupilTask} task
 * @param {boolean} answered
 */
function wordsFor({ text, about, stopped }, answered) {
  const asked = question()?.text;
  const aboutAGame = document.body.matches(".in-class") && about !== "now";
  if (asked)
    return aboutAGame || given?.length || text.includes(asked) ? asked : `${text} ${asked}`;
  if (answered && stopped) return said.partner ?? "";
  if (answered && aboutAGame) return said.thanks ?? "";
  return text;
}

/** Words that stand for a moment in place of the task's. @param {string | undefined} text */
function say(text = "") {
  remark = text;
  clearTimeout(remarkTimer);
  if (text) remarkTimer = setTimeout(() => say(), REMARK_MS);
  show();
}

/** @param {number[] | null} answers Those before the question to put. */
function ask(answers) {
  const hadFocus = bar.contains(document.activeElement);
  given = answers;
  const buttons = (question()?.choices ?? []).map((choice, index) => {
    const button = element("button", "", choice);
    button.onclick = () => answer(index);
    return button;
  });
  byId("task-choices").replaceChildren(...buttons);
  numberField.value = "";
  say();
  // A field would bring up a phone's keyboard, over the board that is to be counted.
  if (hadFocus)
    queryAll("#task-bar .task-controls button")
      .find((it) => it.offsetParent)
      ?.focus();
}

/** @param {number} value */
async function answer(value) {
  if (!task || !given) return;
  const [{ about, stopped, questions }, all] = [task, [...given, value]];
  if (all.length < questions.length) return ask(all);
  const body = { about, winner: stopped ? all[0] + 1 : null, answers: all.slice(Number(stopped)) };
  if (!(await send("answers", body)) || task?.about !== about) return;
  ask(null);
  if (!stopped) say(said.thanks);
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<boolean>} False if it was refused, which is said.
 */
async function send(route, body) {
  const attempt = () => request(route === "positions" ? "POST" : "PUT", `${path}/${route}`, body);
  try {
    await (route === "positions" ? attempt() : withRetry(attempt));
    return true;
  } catch (error) {
    say(errorMessage(error));
    return false;
  }
}

async function showPicture() {
  const [holder, key] = [byId("task-picture"), task?.key];
  holder.replaceChildren();
  const svg = task?.picture && (await get(`${path}/picture`)).svg;
  if (svg && task?.key === key) holder.replaceChildren(parseSvg(svg));
}

/** @param {string[]} games */
function nextGame(games) {
  const key = `game ${games[0]}`;
  const number = (Number(sessionStorage.getItem(key)) + 1) % games.length;
  sessionStorage.setItem(key, String(number));
  location.assign(games[number]);
}

numberForm.onsubmit = (event) => {
  event.preventDefault();
  const [value, most] = [numberField.valueAsNumber, question()?.most ?? 0];
  if (Number.isInteger(value) && value >= 0 && value <= most) answer(value);
  else say(interpolate(said.number, { most }));
};
for (const button of queryAll("#task-number [data-add]")) {
  button.onclick = () => {
    const value = (numberField.valueAsNumber || 0) + Number(button.dataset.add);
    numberField.value = String(Math.max(0, value));
  };
}
byId("task-stop").onclick = () => send("stop", { stopped: true });
byId("task-play-on").onclick = () => send("stop", { stopped: false });
byId("task-losing").onclick = async () => (await send("positions")) && say(said.noted);
byId("task-change").onclick = () => ask([]);
byId("task-game").onclick = () => nextGame(task?.games ?? []);
byId("task-challenge").onclick = () => send("challenge");
addEventListener("hashchange", show);
document.addEventListener("rule-passed", (event) => {
  passed.add(/** @type {CustomEvent} */ (event).detail);
  show();
});

document.addEventListener("pupil-state", (event) => {
  const [before, state] = [task, /** @type {CustomEvent<PupilState>} */ (event).detail];
  task = state.task;
  byId("task-return").hidden = state.required || state.place.startsWith("/play/");
  const sameTask = task?.key === before?.key;
  if (!sameTask) showPicture().catch(errorMessage);
  if (sameTask && task?.about === before?.about) return show();
  const answeredAll = sameTask && before?.stopped && !given;
  ask(task?.about && !task.answered ? [] : null);
  if (answeredAll) say(said.again);
});

// The page below makes room, so that its board still fits the screen.
document.body.prepend(bar);
new ResizeObserver(() => {
  const height = getComputedStyle(bar).position === "fixed" ? bar.offsetHeight : 0;
  document.documentElement.style.setProperty("--task-bar", `${height}px`);
}).observe(bar);
