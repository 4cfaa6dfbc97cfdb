/** My work: saving all of it to a file, and loading such a file. */

import { errorMessage, request } from "../shared/api.js";
import { byId, field, interpolate, setText } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { sendProgress } from "../shared/progress.js";

const [chooser, news, problem] = [field("work-file"), byId("work-news"), byId("work-problem")];

byId("save-work").onclick = async () => {
  setText(news, "");
  await sendProgress();
  await download(byId("save-work"), "/api/work", problem);
  if (!problem.textContent) setText(news, news.dataset.saved ?? "");
};

byId("load-work").onclick = () => chooser.click();

chooser.onchange = async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  setText(news, "");
  setText(problem, file.size > Number(chooser.dataset.most) ? (chooser.dataset.large ?? "") : "");
  if (!problem.textContent)
    await load(file).catch((error) => setText(problem, errorMessage(error)));
  chooser.value = "";
};

/** @param {File} file */
async function load(file) {
  const { added, kept } = await request("POST", "/api/work", file, { progressIn: news });
  for (const [kind, count] of Object.entries(kept)) setText(byId(`kept-${kind}`), String(count));
  const { loaded, nothing } = news.dataset;
  setText(news, interpolate(Object.values(added).some(Boolean) ? loaded : nothing, added));
}

navigator.storage?.persisted?.().then((kept) => {
  byId("may-be-cleared").hidden = kept;
});
