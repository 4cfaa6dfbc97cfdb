/** A list of homework, and the box that opens one by its link. */

import { post } from "../shared/api.js";
import { byId, field, queryAll, singleFlight } from "../shared/dom.js";
import { host } from "../shared/host.js";

for (const day of queryAll("[data-time]")) {
  const date = new Date(1000 * Number(day.dataset.time));
  const style = /** @type {const} */ ({ day: "numeric", month: "short" });
  day.textContent = date.toLocaleDateString(document.documentElement.lang, style);
}

for (const form of queryAll("#find")) {
  form.onsubmit = singleFlight(
    async () => {
      const { link } = await post("/api/homework/find", { url: field("pasted-link").value });
      host.go((form.dataset.target ?? "").replace("LINK", link));
    },
    (message) => byId("find-problem").replaceChildren(message),
  );
}
