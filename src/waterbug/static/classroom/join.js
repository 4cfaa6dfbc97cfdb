/** Joining a class. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId } from "../shared/dom.js";

const code = /** @type {HTMLInputElement} */ (byId("code"));
const number = /** @type {HTMLInputElement} */ (byId("number"));

byId("have-number").onclick = () => {
  byId("have-number").hidden = true;
  byId("old").hidden = false;
  (code.value ? number : code).focus();
};

byId("join").onsubmit = async (event) => {
  event.preventDefault();
  const typed = code.value.replace(/[^a-z0-9]/gi, "") || "-";
  try {
    const body = number.value ? { number: number.valueAsNumber } : {};
    const joined = await postWithRetry(`/api/classes/${typed}/join`, body);
    location.assign(`/class/${joined.code}`);
  } catch (error) {
    byId("problem").textContent = errorMessage(error);
  }
};
