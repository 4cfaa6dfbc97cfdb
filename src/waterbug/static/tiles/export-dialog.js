/** Print and keep: the design as a file to download. */

import { errorMessage, requestFile } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { saveFile } from "../shared/download.js";
import { usualPaper } from "../shared/paper.js";
import { initImport } from "./import-file.js";
import { onPress, translate } from "./page.js";

/** @import { Autosave } from "./autosave.js" */
/** @import { DesignHistory } from "./design-history.js" */

/** @type {(doc: DesignHistory, autosave: Autosave) => void} */
export function initExportDialog(doc, autosave) {
  const paper = /** @type {HTMLSelectElement} */ (byId("paper"));
  paper.value = usualPaper();
  const title = () => doc.design.name.trim() || (byId("name").getAttribute("placeholder") ?? "");

  onPress("export", async (extension, button) => {
    const { style } = button.dataset;
    const name = style === "picture" ? title() : translate(`${style}File`, { name: title() });
    if (button.getAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    report(translate("making"), "");
    try {
      const path = `/api/tiles/export/${extension}?style=${style}&paper=${paper.value}`;
      const waiting = { progressIn: byId("file-news") };
      download(
        await requestFile("POST", path, JSON.stringify(doc.design), waiting),
        `${name}.${extension}`,
      );
    } catch (error) {
      report("", errorMessage(error));
    }
    button.removeAttribute("aria-busy");
  });
  // Made here, so that work can be kept even when the server has gone.
  byId("download").addEventListener("click", () => {
    const file = new Blob([JSON.stringify(doc.design)], { type: "application/json" });
    download(file, `${title()}.tiles.json`);
  });
  initImport((findPage) => autosave.leaveFor(findPage));
  byId("files").addEventListener("close", () => report("", ""));
}

/** @type {(content: Blob, name: string) => void} */
function download(content, name) {
  report(translate("made", { file: saveFile(content, name) }), "");
}

/** @type {(message: string, problem: string) => void} */
function report(message, problem) {
  setText(byId("file-news"), message);
  setText(byId("file-problem"), problem);
}
