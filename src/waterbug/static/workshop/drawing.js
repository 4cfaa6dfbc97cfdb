/** The picture of the game, with its tools. It is touched as a board is. */

import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { SvgPatcher } from "../board/svg-patcher.js";
import { TargetButtons } from "../board/target-buttons.js";
import { byId, setText } from "../shared/dom.js";
import { choiceButton, markChosen } from "./parts.js";

/** @import { DrawingView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

export class Drawing {
  svg = new SvgPatcher(byId("drawing"));
  targets = new TargetButtons(byId("targets"), byId("actions"));
  #tools = "";

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    draft.onView((view) => this.#show(view.drawing));
    listenToPointer(byId("easel"), this);
    listenToKeyboard(byId("board"), this);
  }

  /** @param {string} key */
  activate(key) {
    this.#touch(key, true);
  }

  /** @param {string} key */
  typeShortcut(key) {
    this.#touch(key, true);
  }

  /** @param {string} key */
  startDrag(key) {
    this.#touch(key, false);
  }

  /** @param {string | null} key */
  endDrag(key) {
    this.#touch(key ?? undefined, false).then(() => this.svg.release());
  }

  clearSelection() {
    this.draft.change(({ drawing }) => ({ picked: drawing.tool }));
  }

  /** @type {(key: string | undefined, evenIfSelected: boolean) => Promise<void>} */
  #touch(key, evenIfSelected) {
    return this.draft.change(() => {
      const target = this.targets.find(key);
      if (target?.why) this.draft.showRefusal(target.why);
      if (target?.pick === undefined || (target.selected && !evenIfSelected)) return undefined;
      return { edit: { action: "touch", value: target.pick } };
    });
  }

  /** @param {DrawingView} drawing */
  #show({ svg, shape, targets, prompt, tools, tool }) {
    const [easel, toolbar] = [byId("easel"), byId("drawing-tools")];
    const focused = this.targets.of(document.activeElement);
    easel.style.setProperty("--shape", String(shape));
    easel.classList.toggle("touched", targets.length > 0);
    this.svg.show(svg);
    // With no tools a target does one thing, such as adding a stone, and may be meant many times.
    this.targets.show(targets, !tools.length);
    if (focused && !this.targets.find(focused.key)) byId("board").focus();
    setText(byId("prompt"), prompt);
    if (JSON.stringify(tools) !== this.#tools) {
      const choose = (/** @type {string} */ picked) => this.draft.change(() => ({ picked }));
      toolbar.replaceChildren(...tools.map((choice) => choiceButton(choice, choose)));
    }
    this.#tools = JSON.stringify(tools);
    markChosen(toolbar, [tool]);
  }
}
