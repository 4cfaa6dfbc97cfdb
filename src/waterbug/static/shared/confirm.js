/** Asking first, before something is thrown away. */

import { element } from "./dom.js";

/**
 * Whether the person says yes. Escape, and the button that has the focus, both say no.
 * @param {string} question
 * @param {string} yes The words on the button that goes ahead, such as "Remove".
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const words = Object.assign(element("p", "", question), { id: "confirm-question" });
  const refusing = element("button", "", document.body.dataset.cancel ?? "");
  const agreeing = Object.assign(element("button", "go", yes), { value: "yes" });
  const form = Object.assign(element("form", "", refusing, agreeing), { method: "dialog" });
  const box = Object.assign(element("dialog", "card", words, form), { id: "confirm" });
  box.setAttribute("role", "alertdialog");
  box.setAttribute("aria-labelledby", words.id);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue === "yes");
    };
  });
}
