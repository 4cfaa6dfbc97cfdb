/** Opening a design file. It becomes a new design, so nothing that is open can be harmed. */

import { errorMessage, RequestError, requestFile } from "../shared/api.js";
import { byId, field, setText } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { newToken } from "./upload.js";

/** @param {(findPage: () => Promise<string>) => Promise<void>} leaveFor */
export function initImport(leaveFor = async (findPage) => host.go(await findPage())) {
  const input = field("file");
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    setText(byId("file-problem"), "");
    try {
      if (file.size > Number(input.dataset.most))
        throw new RequestError(input.dataset.tooBig ?? "", 413);
      // Read first, or a file that cannot be read would look like a lost connection.
      const bytes = await file.arrayBuffer().catch(() => "");
      await leaveFor(async () => {
        const answer = await requestFile("POST", `/api/tiles/designs?token=${newToken()}`, bytes);
        return `/tiles/designs/${JSON.parse(await answer.text()).id}`;
      });
    } catch (error) {
      setText(byId("file-problem"), errorMessage(error));
    }
    input.value = "";
  });
}
