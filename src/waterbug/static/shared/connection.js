/** Whether the server can be reached. While it cannot, every page says so in one banner. */

import { host } from "./host.js";

const RETRY_MS = 1000;
const PROBE_MS = 4000;

const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
/** @type {Promise<boolean> | null} */
let checking = null;
let afterRestore = "";

/** Check the connection. This resolves as soon as all is well, to whether it had to wait. */
export function waitForServer() {
  checking ??= pollUntilOnline().finally(() => {
    checking = null;
  });
  return checking;
}

async function pollUntilOnline() {
  if (!host.remote) return false;
  for (let shown = ""; ; ) {
    const words = await trouble();
    if (!words) {
      // Other words there are about something that is still unsaved.
      if (banner.textContent === shown) banner.textContent = "";
      return Boolean(shown);
    }
    // An open dialog is drawn over everything that is outside it.
    const container = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (banner.parentNode !== container) container.append(banner);
    if (banner.textContent !== words) banner.textContent = words;
    shown = words;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {string} address The page to load after a restore, however that is noticed. */
export function goAfterRestore(address) {
  afterRestore = address;
}

/**
 * After a backup is restored, what a page shows may never have happened.
 * @param {Response} response
 * @param {string} instead Another page to load in this one's place.
 */
export function reloadIfRestored(response, instead = afterRestore) {
  const mark = response.headers.get("Waterbug-Restore");
  if (!mark || mark === document.body.dataset.restore) return;
  document.body.dataset.restore = mark;
  if (instead) location.replace(instead);
  else location.reload();
}

/**
 * A server that has been upgraded needs its own pages, so this one is loaded again.
 * @returns {Promise<string | undefined>} Why the server cannot be used, if it cannot.
 */
async function trouble() {
  try {
    const response = await fetch("/api/static-path", { signal: AbortSignal.timeout(PROBE_MS) });
    // The server says so if its database is away. A proxy with no server gives no `detail`.
    if (response.status >= 500) return (await response.json()).detail ?? banner.dataset.words;
    if (!response.ok) return "";
    if (!import.meta.url.includes(await response.json())) location.reload();
    else reloadIfRestored(response);
    return "";
  } catch {
    return banner.dataset.words;
  }
}

addEventListener("offline", waitForServer);
// A page that was asleep may have missed an upgrade.
document.addEventListener("visibilitychange", () => document.hidden || waitForServer());
