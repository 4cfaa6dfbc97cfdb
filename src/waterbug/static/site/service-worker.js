/**
 * Keeps the site for use offline. The build copies this to the site's folder, with its `SITE`.
 *
 * No path in a folder ever has two contents, and each file is checked against its hash. So
 * versions cannot mix, and an update fetches only what has changed.
 */

/** @type {{version: string, files: Record<string, string>}} Each file's hash, by its path. */
const { version, files } = /** @type {any} */ (self).SITE;
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const SHELL = "index.html";
const AT_ONCE = 2;
/** Two copies of the site may share a host. */
const PREFIX = `waterbug ${scope} `;

const ownCache = () => caches.open(PREFIX + version);

async function saveEverything() {
  const cache = await ownCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !kept.has(new URL(path, scope).href));
  /** @param {string[]} paths */
  async function saveEach(paths) {
    for (let path = paths.shift(); path; path = paths.shift()) {
      const response = (await fromAnyVersion(path)) ?? (await download(path));
      // Some hosts redirect, and a page cannot be given an answer that was redirected.
      await cache.put(path, response.redirected ? new Response(response.body, response) : response);
    }
  }
  // The shell comes last, so that it is served from here only with all that it needs.
  const others = missing.filter((path) => path !== SHELL);
  await Promise.all(Array.from({ length: AT_ONCE }, () => saveEach(others)));
  await saveEach(missing.filter((path) => path === SHELL));
}

/** @param {string} path */
const fromAnyVersion = async (path) => (path.includes("/") ? caches.match(path) : undefined);

/** The browser has most of them already, from the first page. @param {string} path */
const download = (path) =>
  fetch(path, { integrity: files[path], cache: "force-cache" }).catch(() =>
    fetch(path, { integrity: files[path], cache: "reload" }),
  );

async function forgetOldVersions() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const { held = [] } = await navigator.locks.query();
  const wanted = [version, ...held.map(({ name }) => name)].map((name) => PREFIX + name);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || SHELL;
  const own = await caches.match(path, { cacheName: PREFIX + version });
  // A tab that is still open on the version before asks for that one's files.
  return own ?? fromAnyVersion(path);
}

// An update takes over only when it is whole. The first visit has no time to wait for that.
worker.oninstall = (/** @type {any} */ event) => {
  const saving = worker.registration.active ? saveEverything() : Promise.resolve();
  event.waitUntil(saving.then(() => worker.skipWaiting()));
};

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "claim") return event.waitUntil(worker.clients.claim());
  const tell = (/** @type {boolean} */ saved) => event.source.postMessage({ version, saved });
  const saving = forgetOldVersions().then(saveEverything);
  event.waitUntil(saving.then(() => tell(true)).catch(() => tell(false)));
};

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const kept = answer(request).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
};
