/** The teacher's controls in projector mode: Next and Back, their keys, the plan and full screen. */

import { byId, dialog, queryAll, setText } from "../shared/dom.js";
import { fitText } from "../shared/fit-text.js";
import { host } from "../shared/host.js";
import { initFullScreen, leaveFullScreen } from "./full-screen.js";
import { addressIn, teaching } from "./teaching.js";

/** @import { Teaching } from "./teaching.js" */

/**
 * @typedef {object} Slide
 * @property {string} kind
 * @property {number | null} step
 * @property {number} task The same for all the slides of one task.
 * @property {string[]} pages If it is an ordinary page, the address of each of its starts.
 * @property {boolean} vote
 * @property {boolean} answer There is one to reveal.
 * @property {string} words For the bar.
 */

/** @type {Record<string, number>} */
const KEYS = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};
/** Where the arrow keys have a use of their own. */
const USES_ARROWS = "input, select, textarea, canvas, table, #board, [role=application]";

export class LessonBar {
  /** @type {Slide[]} */
  slides = JSON.parse(byId("lesson-slides").textContent ?? "");
  onShow = () => {};
  beforeSaving = () => {};
  #leaving = false;

  /**
   * @param {Teaching} state
   * @param {(slide: Slide) => boolean} isHere Whether this page can show a slide.
   */
  constructor(state, isHere) {
    this.state = state;
    this.isHere = isHere;
    byId("lesson-next").onclick = () => this.#turn(1);
    byId("lesson-back").onclick = () => this.#turn(-1);
    byId("lesson-plan-open").onclick = () => dialog("lesson-plan").showModal();
    for (const button of queryAll("#lesson-plan [data-step]")) {
      const first = this.slides.findIndex((it) => String(it.step ?? "") === button.dataset.step);
      button.onclick = () => {
        dialog("lesson-plan").close();
        this.go(first + 1);
      };
    }
    byId("lesson-leave").onclick = () => this.#finish();
    addEventListener("keydown", (event) => this.#onKey(event), true);
    initFullScreen(byId("lesson-full-screen"), state, () => this.#leaving);
    addEventListener("pagehide", () => this.#leaving || this.save());
    // A page from the browser's memory knows nothing of the slides since.
    addEventListener("pageshow", (event) => event.persisted && host.reload());
    addEventListener("resize", fitText);
    document.fonts.addEventListener("loadingdone", fitText);
    new ResizeObserver(() => {
      const height = `${byId("lesson-bar").offsetHeight}px`;
      document.documentElement.style.setProperty("--task-bar", height);
    }).observe(byId("lesson-bar"));
  }

  get slide() {
    return this.slides[Math.min(this.state.number, this.slides.length) - 1];
  }

  save() {
    if (!this.#leaving) this.beforeSaving();
    // Under a slide there is no task, so a page that is opened next is not the lesson's.
    const away = !this.slide.pages.length;
    return teaching.write({ ...this.state, away, arriving: this.#leaving });
  }

  /**
   * Show a slide, on this page or on the one that has it.
   * @param {number} number
   * @param {(address: string) => void} open
   */
  go(number, open = host.go) {
    if (this.#leaving) return;
    this.save();
    this.state.number = Math.max(1, Math.min(number, this.slides.length));
    const { slide, state } = this;
    this.#leaving = !this.isHere(slide);
    const kept = this.save();
    if (!this.#leaving) return this.#show();
    if (!slide.pages.length) return open(this.addressOf(state.number));
    // With no storage the page gets no bar, so the browser's Back leads on with the lesson.
    const after = this.slides.findIndex((it, index) => index >= number && !it.pages.length);
    if (!kept) host.remember(null, this.addressOf(after + 1));
    open(state.pages[slide.task]?.address ?? slide.pages[0]);
  }

  /** @param {number} number */
  addressOf(number) {
    return addressIn(this.state.slides, "", ["slide", String(number)]);
  }

  /** @param {number} by */
  #turn(by) {
    if (this.state.number + by <= this.slides.length) this.go(this.state.number + by);
    else if (!this.#leaving) this.#finish();
  }

  #finish() {
    this.#leaving = true;
    leaveFullScreen();
    teaching.write(null);
    host.go(byId("lesson-bar").dataset.plan ?? "");
  }

  #show() {
    const [{ kind, step, words }, bar] = [this.slide, byId("lesson-bar")];
    const coming = this.slides[this.state.number];
    const next = bar.dataset[coming ? (coming.kind === "values" ? "values" : "next") : "finish"];
    setText(byId("lesson-words"), words);
    setText(byId("lesson-next").children[0], next ?? "");
    byId("lesson-back").setAttribute("aria-disabled", String(this.state.number === 1));
    bar.classList.toggle("asking", kind === "look");
    const current = String(step ?? (coming ? "" : this.slides.at(-2)?.step));
    for (const note of queryAll("#lesson-plan [data-note]")) {
      note.hidden = note.dataset.note !== current;
    }
    for (const button of queryAll("#lesson-plan [data-step]")) {
      button.setAttribute("aria-current", button.dataset.step === current ? "step" : "false");
    }
    this.onShow();
    fitText();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const taken = /** @type {Element} */ (event.target).closest(USES_ARROWS);
    if (document.querySelector("dialog[open]") || (taken && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#turn(by);
  }
}
