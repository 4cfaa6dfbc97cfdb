/** Whether the server can be reached. While it cannot, every page says so in one banner. */

const RETRY_MS = 1000;
const PROBE_MS = 4000;

const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
/** @type {Promise<void> | null} */
let checking = null;

/** Check the connection. This resolves as soon as the server answers. */
export function waitForServer() {
  checking ??= pollUntilOnline().finally(() => {
    checking = null;
  });
  return checking;
}

async function pollUntilOnline() {
  while (!(await isServerUp())) {
    // An open dialog is drawn over everything that is outside it.
    const container = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (banner.parentNode !== container) container.append(banner);
    banner.textContent ||= banner.dataset.words ?? "";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  banner.textContent = "";
}

function isServerUp() {
  const signal = AbortSignal.timeout(PROBE_MS);
  return fetch("/static/bug.svg", { method: "HEAD", cache: "no-store", signal }).then(
    (response) => response.status < 500, // A proxy answers 502 for a server that is down.
    () => false,
  );
}

addEventListener("offline", waitForServer);
