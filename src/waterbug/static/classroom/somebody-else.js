/** Handing a device on to another child. */

import { errorMessage, request, withRetry } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { queryAll } from "../shared/dom.js";
import { sendProgress } from "../shared/progress.js";

/**
 * Make a request that may change who is signed in, leaving nothing of the last child's behind.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function changePupil(method, path, body) {
  await sendProgress();
  const answer = await withRetry(() => request(method, path, body));
  sessionStorage.clear();
  return answer;
}

/** @param {string} code */
export const signOut = (code) => changePupil("DELETE", `/api/classes/${code}/me`);

for (const button of queryAll("[data-somebody-else]")) {
  const { somebodyElse: code = "", question = "" } = button.dataset;
  button.onclick = async () => {
    if (!(await askToConfirm(question, button.textContent ?? ""))) return;
    await signOut(code).catch(errorMessage);
    location.assign(`/j/${code}`);
  };
}
