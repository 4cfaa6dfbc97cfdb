/** The form that asks for a pack. A browser would show nothing while the pack was being made. */

import { byId } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { usualPaper } from "../shared/paper.js";

const form = /** @type {HTMLFormElement} */ (byId("pack-form"));
form.paper.value = usualPaper();

form.onsubmit = (event) => {
  event.preventDefault();
  const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  download(byId("pack-download"), `${form.getAttribute("action")}?${query}`, byId("pack-problem"));
};
