/** Tries what a lesson needs from a pupil's device, and tells the teacher's page. */

import { errorMessage, post } from "../shared/api.js";
import { byId } from "../shared/dom.js";

const TIMEOUT_MS = 4000;
const result = byId("result");
const path = `/api/classes/${result.dataset.code}/device-test`;

/** @returns {Promise<boolean>} */
const socketsWork = () =>
  new Promise((resolve) => {
    const socket = new WebSocket(`ws${location.origin.slice(4)}${path}/live`);
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(() => resolve(false), TIMEOUT_MS);
  });

try {
  const sockets = await socketsWork();
  await post(path, { sockets });
  result.textContent = (sockets ? result.dataset.quick : result.dataset.slow) ?? "";
} catch (error) {
  result.textContent = errorMessage(error);
}
