/** The shell's dealings with the service worker, which a plain-HTTP host cannot have. */

const CONTROL_MS = 3000;

/** Missing too in some private windows, where even looking may throw. */
const container = (() => {
  try {
    return isSecureContext ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
})();

export const offline = {
  /** @type {"no" | "saving" | "yes"} Whether the site would work with no network. */
  saved: container ? "saving" : "no",
  /** Another version has taken over, so this one should give way at the next change of page. */
  outdated: false,
  onChange() {},
};

/**
 * This resolves when Web Workers may start: one that starts unwatched could not fetch offline.
 * @param {string} version
 */
export async function register(version) {
  if (!container) return;
  // The service worker keeps a version's files for as long as a tab holds this.
  navigator.locks.request(version, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  container.onmessage = ({ data }) => {
    offline.outdated = data.saved && data.version !== version;
    offline.saved = data.saved ? "yes" : "no";
    offline.onChange();
  };
  const registering = container.register("service-worker.js").catch(() => {
    if (!container.controller) offline.saved = "no";
  });
  if (container.controller) return;
  const registration = await registering;
  if (!registration) return;
  await new Promise((resolve) => {
    container.addEventListener("controllerchange", resolve);
    registration.active?.postMessage("claim"); // A forced reload goes round it.
    setTimeout(resolve, CONTROL_MS);
  });
}

/** Have every file kept that is not yet. */
export function saveEverything() {
  if (!container) return;
  const save = () => container.ready.then(({ active }) => active?.postMessage("save"));
  container.addEventListener("controllerchange", save);
  addEventListener("online", save);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) container.ready.then((it) => it.update()).catch(() => {});
  });
  save();
}
