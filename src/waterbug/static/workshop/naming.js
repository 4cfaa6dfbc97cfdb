/** A name from two word cards. */

import { byId, dialog, queryAll, setText } from "../shared/dom.js";
import { markChosen } from "./parts.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function initNaming(draft) {
  const [boxes, soFar] = [queryAll("#naming .choices"), byId("name-so-far")];
  /** One for each box, or empty. @type {string[]} */
  let words = [];

  function show() {
    for (const [index, box] of boxes.entries()) markChosen(box, [words[index]]);
    const named = draft.options.name !== "none";
    setText(soFar, (named ? draft.view?.name : soFar.dataset.empty) ?? "");
  }

  function open() {
    words = draft.options.name === "none" ? ["", ""] : draft.options.name.split("-");
    show();
    dialog("naming").showModal();
  }

  for (const [index, box] of boxes.entries()) {
    for (const button of box.querySelectorAll("button")) {
      button.onclick = () => {
        words[index] = button.value;
        show();
        const name = words.join("-");
        if (words.every(Boolean))
          draft.change(({ options }) => ({ options: { ...options, name } }));
      };
    }
  }
  draft.onView(({ name }) => {
    setText(byId("game-name"), name);
    show();
  });
  byId("rename").onclick = open;
  byId("workshop").addEventListener("name-wanted", open);
}
