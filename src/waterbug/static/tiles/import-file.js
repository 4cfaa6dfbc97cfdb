/** Opening a design file. It becomes a new design, so nothing that is open can be harmed. */

import { errorMessage, RequestError, withRetry } from "../shared/api.js";
import { byId, field, setText } from "../shared/dom.js";
import { newToken } from "./upload.js";

/**
 * Send bytes as they are, for an answer that need not be JSON. It waits out a lost connection.
 * @type {(path: string, body: BodyInit) => Promise<Blob>}
 */
export const postBytes = (path, body) =>
  withRetry(async () => {
    const response = await fetch(path, { method: "POST", body }).catch(() => null);
    const answer = await response?.[response.ok ? "blob" : "json"]().catch(() => null);
    if (response?.ok && answer) return answer;
    if (response?.status === 500) throw new RequestError(document.body.dataset.fault ?? "", 500);
    throw new RequestError(answer?.detail ?? "", response && answer ? response.status : 0);
  });

/** @param {(findPage: () => Promise<string>) => Promise<void>} leaveFor */
export function initImport(leaveFor = async (findPage) => location.assign(await findPage())) {
  const input = field("file");
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    setText(byId("file-problem"), "");
    try {
      if (file.size > Number(input.dataset.most))
        throw new RequestError(input.dataset.tooBig ?? "", 413);
      // Read first, or a file that cannot be read would sprite like a lost connection.
      const bytes = await file.arrayBuffer().catch(() => "");
      await leaveFor(async () => {
        const answer = await postBytes(`/api/tiles/designs?token=${newToken()}`, bytes);
        return `/tiles/designs/${JSON.parse(await answer.text()).id}`;
      });
    } catch (error) {
      setText(byId("file-problem"), errorMessage(error));
    }
    input.value = "";
  });
}
