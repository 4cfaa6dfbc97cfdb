/** Print and keep: the design as a file to download. */

import { reason } from "../shared/api.js";
import { byId, element, setText } from "../shared/dom.js";
import { offerOpening, send } from "./import-file.js";
import { onPress, word } from "./page.js";

/** @import { Saver } from "./autosave.js" */
/** @import { Work } from "./design-history.js" */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)\b/;

/** @type {(work: Work, saver: Saver) => void} */
export function offerFiles(work, saver) {
  const paper = /** @type {HTMLSelectElement} */ (byId("paper"));
  if (LETTER_COUNTRIES.test(navigator.language)) paper.value = "letter";
  const title = () => work.design.name.trim() || (byId("name").getAttribute("placeholder") ?? "");

  onPress("export", async (ending, button) => {
    const { style } = button.dataset;
    const name = style === "picture" ? title() : word(`${style}File`, { name: title() });
    if (button.getAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    report(word("making"), "");
    try {
      const path = `/api/tiles/export/${ending}?style=${style}&paper=${paper.value}`;
      download(await send(path, JSON.stringify(work.design)), `${name}.${ending}`);
    } catch (error) {
      report("", reason(error));
    }
    button.removeAttribute("aria-busy");
  });
  // Made here, so that work can be kept even when the server has gone.
  byId("download").addEventListener("click", () => {
    const file = new Blob([JSON.stringify(work.design)], { type: "application/json" });
    download(file, `${title()}.tiles.json`);
  });
  offerOpening((findPage) => saver.leaveFor(findPage));
  byId("files").addEventListener("close", () => report("", ""));
}

/** @type {(content: Blob, name: string) => void} */
function download(content, name) {
  const link = element("a", "");
  link.href = URL.createObjectURL(content);
  link.download = name.replace(/[\\/:*?"<>|]/g, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  report(word("made", { file: link.download }), "");
}

/** @type {(news: string, problem: string) => void} */
function report(news, problem) {
  setText(byId("file-news"), news);
  setText(byId("file-problem"), problem);
}
