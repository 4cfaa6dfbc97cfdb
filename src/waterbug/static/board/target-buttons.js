/** A real button for each target: over the board if it has a box, and under it if not. */

import { element, setText } from "../shared/dom.js";

/** @import { FrameTarget } from "../shared/replies.js" */

export class TargetButtons {
  /**
   * @param {HTMLElement} over
   * @param {HTMLElement} under
   */
  constructor(over, under) {
    this.over = over;
    this.under = under;
    /** @type {FrameTarget[]} */
    this.all = [];
    /** @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
  }

  /**
   * Buttons are kept from one frame to the next, so that focus stays where it was.
   * @param {FrameTarget[]} targets
   * @param {boolean} everyTapCounts
   */
  show(targets, everyTapCounts) {
    const before = this.buttons;
    this.all = targets;
    this.buttons = new Map();
    for (const target of targets) {
      const button = before.get(target.key) ?? element("button", "");
      updateButton(button, target);
      // A key of a keypad may be meant twice, as in 11.
      const keypad = Boolean(target.shortcuts) && target.pick !== undefined;
      button.toggleAttribute("data-repeats", everyTapCounts || keypad);
      this.buttons.set(target.key, button);
    }
    for (const [key, button] of before) if (!this.buttons.has(key)) button.remove();
    const inOrder = [...this.buttons.values()];
    const onBoard = inOrder.filter((_button, index) => targets[index].box);
    const below = inOrder.filter((_button, index) => !targets[index].box);
    arrange(this.over, onBoard);
    arrange(this.under, below);
  }

  /** @param {string | undefined} key */
  find(key) {
    return this.all.find((target) => target.key === key);
  }

  /**
   * The target whose button is an element.
   * @param {EventTarget | null} node
   */
  of(node) {
    return node instanceof HTMLElement ? this.find(node.dataset.target) : undefined;
  }

  /** @param {FrameTarget | undefined} target */
  focus(target) {
    if (target) this.buttons.get(target.key)?.focus();
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {FrameTarget} target
 */
function updateButton(button, target) {
  button.dataset.target = target.key;
  button.setAttribute("aria-disabled", String(Boolean(target.why)));
  if (target.box) {
    const [left, top, width, height] = target.box.map((percent) => `${percent}%`);
    Object.assign(button.style, { left, top, width, height });
    button.setAttribute("aria-label", target.label);
    // Tab visits what can be used; the arrow keys and screen readers reach everything.
    button.tabIndex = target.why ? -1 : 0;
    button.classList.toggle("draggable", target.drag !== undefined);
    if (target.selected) button.setAttribute("aria-pressed", "true");
    else button.removeAttribute("aria-pressed");
  } else {
    setText(button, target.label);
    button.classList.toggle("go", target.move !== undefined);
  }
}

/**
 * Put children in order, moving as few as possible: a moved element loses focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
