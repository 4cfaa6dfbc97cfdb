/** Making a class, or opening one from a teacher's private link. */

import { errorMessage, post } from "../shared/api.js";
import { byId } from "../shared/dom.js";

const form = byId("new-class");

/** @param {string} id */
const typed = (id) => /** @type {HTMLInputElement | null} */ (byId(id))?.value ?? "";

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  if (form.inert) return;
  form.inert = true;
  try {
    const { code } = await post(path, body);
    location.assign(`/teach/${code}${form.dataset.query}`);
  } catch (error) {
    form.inert = false;
    byId("problem").textContent = errorMessage(error);
  }
}

const create = () => enter("/api/classes", { name: typed("name"), key: typed("key") });

function useLink() {
  const [code, secret = ""] = location.hash.slice(1).split("-");
  // The address bar may be on the projector.
  history.replaceState(null, "", location.pathname);
  enter(`/api/classes/${encodeURIComponent(code)}/teachers`, { secret });
}

form.onsubmit = (event) => {
  event.preventDefault();
  create();
};
addEventListener("hashchange", useLink);
addEventListener("pageshow", (event) => event.persisted && location.reload());
if (location.hash) useLink();
else if (form.dataset.atOnce !== undefined) create();
