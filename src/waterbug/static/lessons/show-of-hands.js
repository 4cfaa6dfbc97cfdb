/** A vote on a slide: the moves under their letters, and the hands that the teacher counts. */

import { requestFile } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { fitText } from "../shared/fit-text.js";
import { addressIn } from "./teaching.js";

/** @import { LessonBar } from "./projector-bar.js" */

const SLIDES_AHEAD = 3;

export class ShowOfHands {
  /** Each ballot's markup, by its address. @type {Map<string, Promise<string>>} */
  #ballots = new Map();

  /**
   * @param {LessonBar} bar
   * @param {(error: unknown) => void} onProblem
   */
  constructor(bar, onProblem) {
    this.bar = bar;
    this.onProblem = onProblem;
  }

  /** The solver is asked before the class gets there. */
  fetchAhead() {
    const { slides, state } = this.bar;
    const coming = slides.slice(state.number, state.number + SLIDES_AHEAD).find((it) => it.vote);
    // Its progress is not shown, and a failure is told when the slide asks again.
    if (coming) this.#ballot(coming.task, element("div", "")).catch(() => {});
  }

  /** @param {Element} slide The one on show, which has its words and a plain board. */
  async fill(slide) {
    const { task } = this.bar.slide;
    const [vote, parts] = [this.#vote(task), element("template", "")];
    slide.classList.add("vote");
    slide.setAttribute("aria-busy", "true");
    try {
      parts.innerHTML = await this.#ballot(task);
    } catch (error) {
      return this.onProblem(error);
    } finally {
      slide.removeAttribute("aria-busy");
    }
    const [board, ballot] = parts.content.children;
    for (const row of ballot.querySelectorAll("li")) {
      const [count, more] = /** @type {NodeListOf<HTMLInputElement>} */ (
        row.querySelectorAll("input, button")
      );
      const move = row.dataset.move ?? "";
      const keep = () => Object.assign(vote.hands, { [move]: count.value });
      count.value = vote.hands[move] ?? "";
      count.oninput = keep;
      more.onclick = () => {
        count.value = String((Number.parseInt(count.value, 10) || 0) + 1);
        keep();
      };
    }
    const others = ballot.querySelector("select");
    others?.addEventListener("change", () => {
      others.disabled = true;
      vote.added.push(others.value);
      this.fill(slide);
    });
    slide.querySelector(".board")?.replaceWith(board);
    slide.querySelector(".ballot")?.remove();
    // The moves are no answers to a question that is for talking over, so they come before it.
    const talk = slide.querySelector(".asking > p");
    if (talk) talk.before(ballot);
    else slide.querySelector(".card")?.append(ballot);
    fitText();
  }

  /** @param {number} task */
  #vote(task) {
    this.bar.state.votes[task] ??= { added: [], hands: {} };
    return this.bar.state.votes[task];
  }

  /** @type {(task: number, progressIn?: Element) => Promise<string>} */
  #ballot(task, progressIn) {
    const { slides, state } = this.bar;
    const number = slides.findIndex((it) => it.task === task) + 1;
    const added = this.#vote(task).added.map((move) => ["add", move]);
    const address = addressIn(state.slides, `votes/${number}`, ...added);
    const markup =
      this.#ballots.get(address) ??
      requestFile("GET", address, undefined, { progressIn }).then((file) => file.text());
    this.#ballots.set(address, markup);
    markup.catch(() => this.#ballots.delete(address));
    return markup;
  }
}
