/** Setting up a position by hand. While it is open, it stands in as the board's source. */

import { postWithRetry } from "../shared/api.js";
import { byId, element, field } from "../shared/dom.js";

/** @import { BoardController } from "../board/board-controller.js" */
/** @import { BoardFrame, DialReply, EditReply } from "../shared/replies.js" */
/** @import { StudySource } from "./study.js" */

/**
 * @typedef {object} Draft A position that is being set up.
 * @property {{position: string | null, moves: string[]}} base Where it began, which fixes its size.
 * @property {number[] | null} values Of the dials, once one has been turned.
 * @property {number | null} seat
 * @property {string | null} typed Text that has yet to be read, or that is no position.
 */

const form = byId("position-editor");
const mover = /** @type {HTMLSelectElement} */ (byId("mover"));
const positionText = field("position-text");

/** @type {(position: string | null, moves: string[]) => Draft} */
const draftOf = (position, moves) => ({
  base: { position, moves },
  values: null,
  seat: null,
  typed: null,
});

export class PositionEditor {
  /** Null while it is closed. @type {Draft | null} */
  draft = null;
  /** @type {DialReply[]} */
  #dials = [];
  /** Where the draft can be explored, unless it is impossible. @type {string | null} */
  #link = null;
  #version = 0;

  /**
   * @param {BoardController} controller
   * @param {StudySource} study
   * @param {(link: string) => Promise<unknown>} openPosition Goes on to the position that was set up.
   */
  constructor(controller, study, openPosition) {
    this.controller = controller;
    this.study = study;
    /** @type {(draft: () => Draft | null) => () => void} */
    const opening = (draft) => () => controller.update(() => this.open(draft()));
    byId("set-up").onclick = opening(() => draftOf(study.position, study.moves));
    byId("from-start").onclick = opening(() => draftOf(null, []));
    byId("cancel").onclick = opening(() => null);
    mover.onchange = () => {
      positionText.blur();
      this.#change({ seat: Number(mover.value) });
    };
    positionText.oninput = () => this.#change({ typed: positionText.value });
    form.onsubmit = (event) => {
      event.preventDefault();
      controller.update(() =>
        this.#link
          ? openPosition(this.#link)
          : byId("position-problem").scrollIntoView({ block: "nearest" }),
      );
    };
  }

  /** @param {Draft | null} draft Null closes it. */
  open(draft) {
    this.draft = draft;
    this.controller.source = draft ? this : this.study;
    this.controller.everyTapCounts = Boolean(draft);
    form.hidden = !draft;
    byId("exploring").hidden = Boolean(draft);
    positionText.value = draft?.typed ?? "";
    byId("board").focus({ preventScroll: true });
  }

  /** @param {{tall: boolean}} view */
  async screen({ tall }) {
    const draft = /** @type {Draft} */ (this.draft);
    const { base, values, seat, typed } = draft;
    const body = { ...this.study.line, ...base, values, seat, typed, tall };
    /** @type {EditReply} */
    const answer = await postWithRetry("/api/study/dials", body);
    if (typed !== null && !answer.unreadable) Object.assign(draft, draftOf(answer.position, []));
    draft.seat = answer.seat;
    this.#dials = answer.dials;
    this.#link = answer.link;
    /** @type {BoardFrame} */
    const frame = answer.frames[0];
    const turned = frame.targets.filter(({ key }) => this.#dials.some((dial) => dial.key === key));
    // Each target with a dial becomes a plain button, whose "move" is to turn it.
    frame.targets = turned.map(({ key, label, box }) => ({ key, label, box, move: key }));
    frame.headline = form.dataset.headline ?? "";
    frame.prompt = (turned.length ? form.dataset.tap : form.dataset.type) ?? "";
    this.#showFields(this.#dials.filter((dial) => !turned.some(({ key }) => key === dial.key)));
    showMover(answer.names, answer.seat);
    if (!answer.unreadable && document.activeElement !== positionText)
      positionText.value = answer.position;
    byId("position-problem").textContent = answer.problem;
    return { version: --this.#version, frames: [frame], picked: "" };
  }

  /**
   * @param {string} _route
   * @param {{move?: string}} body
   */
  async send(_route, { move }) {
    positionText.blur(); // Safari gives a button no focus, and text that has it is left as typed.
    this.#turn(move, (dial) => (dial.value < dial.most ? dial.value + 1 : dial.least));
  }

  /** @param {Partial<Draft>} change */
  #change(change) {
    this.controller.update(() => this.draft && Object.assign(this.draft, change));
  }

  /**
   * @param {string | undefined} key
   * @param {(dial: DialReply) => number} turned
   */
  #turn(key, turned) {
    const values = this.#dials.map((dial) => (dial.key === key ? turned(dial) : dial.value));
    if (this.draft) Object.assign(this.draft, { values, typed: null });
  }

  /** Fields are kept while they can be, and the one in use is left alone. @param {DialReply[]} dials */
  #showFields(dials) {
    const container = byId("position-fields");
    const shape = JSON.stringify(dials.map((dial) => ({ ...dial, value: 0 })));
    if (container.dataset.shape !== shape) {
      container.replaceChildren(...dials.map((dial) => this.#field(dial)));
      container.dataset.shape = shape;
    }
    for (const [index, input] of container.querySelectorAll("input").entries()) {
      if (input !== document.activeElement) input.value = String(dials[index].value);
    }
  }

  /** @param {DialReply} dial */
  #field({ key, label, least, most }) {
    const input = element("input", "");
    Object.assign(input, { type: "number", inputMode: "numeric", min: least, max: most });
    input.oninput = () => {
      if (input.value === "") return;
      const number = Math.max(least, Math.min(most, Math.round(input.valueAsNumber)));
      if (input.valueAsNumber > most) input.value = String(most);
      this.controller.update(() => this.#turn(key, () => number));
    };
    input.onblur = () => this.controller.refresh();
    return element("label", "field", label, input);
  }
}

/**
 * @param {string[]} names By seat.
 * @param {number} seat
 */
function showMover(names, seat) {
  if (mover.options.length !== names.length) {
    mover.replaceChildren(...names.map((name, index) => new Option(name, String(index + 1))));
  }
  mover.value = String(seat);
}
