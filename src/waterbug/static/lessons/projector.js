/** A lesson's slides in projector mode. All are in the page, and one is on show. */

import { errorMessage } from "../shared/api.js";
import { byId, template } from "../shared/dom.js";
import { fitText } from "../shared/fit-text.js";
import { host } from "../shared/host.js";
import { LessonBar } from "./projector-bar.js";
import { ShowOfHands } from "./show-of-hands.js";
import { teaching } from "./teaching.js";

const FRAME_MS = 3000;

const [stage, answerButton, pauseButton] = ["slide", "lesson-answer", "lesson-pause"].map(byId);
const slides = byId("lesson-bar").dataset.slides ?? "";
const query = new URLSearchParams(host.address().split("?")[1]);
const asked = Number.parseInt(query.get("slide") ?? "", 10);
const kept = teaching.read();
/** An address with no slide begins the lesson afresh, as for the next class. */
const state =
  asked && kept?.slides === slides
    ? kept
    : {
        slides,
        number: 1,
        away: true,
        arriving: false,
        wantsFullScreen: false,
        pages: {},
        votes: {},
      };
const bar = new LessonBar(state, (slide) => !slide.pages.length);
const hands = new ShowOfHands(bar, showProblem);
let frameTimer = 0;

/** @param {HTMLElement} button */
const isOn = (button) => button.getAttribute("aria-pressed") === "true";

/** @type {(button: HTMLElement, on: boolean) => void} */
const setOn = (button, on) => button.setAttribute("aria-pressed", String(on));

/** @param {number} index Of the slide's pictures. */
function draw(index) {
  stage.replaceChildren(template(`slide-${state.number}`).children[index].cloneNode(true));
  fitText();
}

/** The last picture of the game stays a while, and then it begins again. */
function playFrames() {
  const count = template(`slide-${state.number}`).children.length;
  let ticks = 0;
  frameTimer = setInterval(() => {
    if (isOn(pauseButton)) return;
    ticks = (ticks + 1) % (count + 1);
    if (ticks < count) draw(ticks);
  }, FRAME_MS);
}

/** @param {boolean} shown */
function showAnswer(shown) {
  setOn(answerButton, shown);
  stage.classList.toggle("revealed", shown);
  if (bar.slide.vote) fitText();
  else draw(Number(shown));
}

bar.onShow = () => {
  const { kind, vote, answer } = bar.slide;
  host.remember(null, bar.addressOf(state.number));
  clearInterval(frameTimer);
  byId("problem").textContent = "";
  answerButton.hidden = !answer;
  pauseButton.hidden = kind !== "watch";
  setOn(pauseButton, false);
  if (vote) draw(0);
  showAnswer(kind === "values");
  if (kind === "watch") playFrames();
  if (vote) hands.fill(stage.children[0]);
  else hands.fetchAhead();
};

/** @param {unknown} error */
function showProblem(error) {
  byId("problem").textContent = errorMessage(error);
}

answerButton.onclick = () => showAnswer(!isOn(answerButton));
pauseButton.onclick = () => setOn(pauseButton, !isOn(pauseButton));
bar.go(asked || 1, host.replace);
