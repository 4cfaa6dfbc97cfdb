/** The keyboard: arrows move about the board, Escape lets go, and a board may add shortcuts. */

/** @import { BoardController } from "./board-controller.js" */
/** @import { TargetButtons } from "./target-buttons.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} board
 * @param {Pick<BoardController, "targets" | "clearSelection" | "typeShortcut">} controller
 */
export function listenToKeyboard(board, controller) {
  document.addEventListener("keydown", (event) => {
    const busyElsewhere = document.querySelector("dialog[open], input:focus, select:focus");
    if (busyElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const { targets } = controller;
    const focused = document.activeElement;
    const onBoard = focused === board || focused === document.body;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const shortcut = targets.all.find((target) => target.shortcuts?.includes(key));

    if (event.repeat && !(key in ARROWS) && key !== "Tab") {
      event.preventDefault(); // A key held down must not play move after move.
    } else if (key in ARROWS && (onBoard || targets.of(focused))) {
      event.preventDefault();
      moveFocus(targets, ARROWS[key]);
    } else if (key === "Escape") {
      controller.clearSelection();
    } else if (shortcut && (key !== "Enter" || onBoard)) {
      event.preventDefault();
      // With focus on the board itself, Enter and Space cannot press some other button.
      board.focus();
      controller.typeShortcut(shortcut.key);
    }
  });
}

/**
 * Move focus to the nearest target in a direction, preferring those straight ahead.
 * @param {TargetButtons} targets
 * @param {[number, number]} direction
 */
function moveFocus(targets, [dx, dy]) {
  const from = document.activeElement;
  if (!from || !targets.of(from)) {
    targets.focus(targets.all.find((target) => !target.why) ?? targets.all[0]);
    return;
  }
  const [x, y] = middle(from);
  let best = null;
  let least = Number.POSITIVE_INFINITY;
  for (const button of targets.buttons.values()) {
    const [bx, by] = middle(button);
    const ahead = (bx - x) * dx + (by - y) * dy;
    const aside = Math.abs((bx - x) * dy + (by - y) * dx);
    const cost = ahead + 2 * aside;
    if (ahead > 1 && aside < 5 * ahead && cost < least) [best, least] = [button, cost];
  }
  best?.focus();
}

/** @param {Element} node */
function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
