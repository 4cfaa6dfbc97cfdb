/** Asking first, before something is thrown away. */

import { element } from "./dom.js";

/**
 * Whether the person says yes. Escape, and the button that has the focus, both say no.
 * @param {string} question
 * @param {string} yes The words on the button that goes ahead, such as "Remove".
 * @returns {Promise<boolean>}
 */
export function askToConfirm(question, yes) {
  const message = Object.assign(element("p", "", question), { id: "confirm-question" });
  const cancelButton = element("button", "", document.body.dataset.cancel ?? "");
  const confirmButton = Object.assign(element("button", "go", yes), { value: "yes" });
  const form = Object.assign(element("form", "", cancelButton, confirmButton), {
    method: "dialog",
  });
  const modal = Object.assign(element("dialog", "card", message, form), { id: "confirm" });
  modal.setAttribute("role", "alertdialog");
  modal.setAttribute("aria-labelledby", message.id);
  document.body.append(modal);
  modal.showModal();
  return new Promise((resolve) => {
    modal.onclose = () => {
      modal.remove();
      resolve(modal.returnValue === "yes");
    };
  });
}
