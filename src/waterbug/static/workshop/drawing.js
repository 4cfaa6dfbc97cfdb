/** The picture of the game, with its tools. Its targets are a board's. */

import { listenToKeyboard } from "../board/keyboard.js";
import { SvgPatcher } from "../board/svg-patcher.js";
import { TargetButtons } from "../board/target-buttons.js";
import { byId, setText } from "../shared/dom.js";
import { choiceButton, markChosen } from "./parts.js";

/** @import { DrawingView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

/** With more targets than this, Tab stops at only one, and the arrow keys reach the rest. */
const MOST_TAB_STOPS = 16;

/** @param {Draft} draft */
export function initDrawing(draft) {
  const [easel, board, toolbar] = [byId("easel"), byId("board"), byId("drawing-tools")];
  const picture = new SvgPatcher(byId("drawing"));
  const targets = new TargetButtons(byId("targets"), byId("actions"));
  let shownTools = "";

  /** @param {string} picked */
  const pick = (picked) => draft.change(() => ({ picked }));

  /** @param {string} key */
  const touch = (key) =>
    draft.change(() => {
      const { why, pick: value } = targets.find(key) ?? {};
      if (why) draft.showRefusal(why);
      return value === undefined ? undefined : { edit: { action: "touch", value } };
    });

  function limitTabStops() {
    const buttons = [...byId("targets").querySelectorAll("button")];
    if (buttons.length <= MOST_TAB_STOPS) return;
    const stop = buttons.find((it) => it === document.activeElement) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {DrawingView} drawing */
  function show(drawing) {
    const focused = targets.of(document.activeElement);
    easel.style.setProperty("--shape", String(drawing.shape));
    easel.classList.toggle("touched", drawing.targets.length > 0);
    board.inert = !drawing.targets.length;
    picture.show(drawing.svg);
    targets.show(drawing.targets, false);
    // A tool's buttons come and go, and the picture must not move under a finger.
    const mayHaveButtons = drawing.tools.length + byId("actions").childElementCount > 0;
    easel.classList.toggle("with-buttons", mayHaveButtons);
    if (focused && !targets.find(focused.key)) board.focus();
    limitTabStops();
    setText(byId("prompt"), drawing.prompt);
    if (JSON.stringify(drawing.tools) !== shownTools) {
      toolbar.replaceChildren(...drawing.tools.map((tool) => choiceButton(tool, pick)));
    }
    shownTools = JSON.stringify(drawing.tools);
    markChosen(toolbar, [drawing.tool]);
  }

  draft.onView((view) => show(view.drawing));
  easel.addEventListener("click", (event) => {
    const target = targets.of(event.target);
    if (target) touch(target.key);
  });
  byId("targets").addEventListener("focusin", limitTabStops);
  listenToKeyboard(board, {
    targets,
    typeShortcut: touch,
    clearSelection: () => draft.change(({ drawing }) => ({ picked: drawing.tool })),
  });
}
