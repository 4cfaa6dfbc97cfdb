/** The browser's storage, as `site/runtime/rows.py` describes it. */

/** @typedef {{key: string, revision: number, tags: string[], head: string, body?: string}} Row */

const NAME = "waterbug";
const VERSION = 1;
/** Bodies are kept apart, so that a listing does not read them. */
const STORES = ["heads", "bodies"];

/** Every tab hears here the keys that another has written. */
export const otherTabs = new BroadcastChannel(NAME);

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const heads = request.result.createObjectStore("heads", { keyPath: "key" });
    heads.createIndex("tags", "tags", { multiEntry: true });
    request.result.createObjectStore("bodies");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= open();
  const database = await opened;
  try {
    return database.transaction(STORES, mode);
  } catch {
    // A browser may close the connection of a tab that is asleep.
    opened = open();
    return (await opened).transaction(STORES, mode);
  }
}

export const canStore = () => begin("readwrite").then(Boolean, () => false);

/** @type {Record<string, (argument: any) => Promise<unknown>>} */
const methods = {
  /** @param {string} key */
  async get(key) {
    const reading = await begin("readonly");
    const parts = STORES.map((store) => resultOf(reading.objectStore(store).get(key)));
    const [head, body] = await Promise.all(parts);
    return head && { ...head, body };
  },

  /** @param {string} tag */
  tagged: async (tag) =>
    resultOf((await begin("readonly")).objectStore("heads").index("tags").getAll(tag)),

  /** @param {[expected: number, row: Row][]} changes */
  async swap(changes) {
    const writing = await begin("readwrite");
    const [heads, bodies] = STORES.map((store) => writing.objectStore(store));
    const there = await Promise.all(changes.map(([, { key }]) => resultOf(heads.get(key))));
    if (changes.some(([expected], n) => expected !== (there[n]?.revision ?? 0))) return false;
    for (const [, { body, ...head }] of changes) {
      if (head.revision) {
        heads.put(head);
        bodies.put(body, head.key);
      } else {
        heads.delete(head.key);
        bodies.delete(head.key);
      }
    }
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    otherTabs.postMessage(changes.map(([, { key }]) => key));
    return true;
  },
};

/**
 * Text goes both ways, which is the cheapest thing to hand to Python.
 * @type {(method: string, argument: string) => Promise<string>}
 */
export async function askDatabase(method, argument) {
  try {
    return JSON.stringify({ value: await methods[method](JSON.parse(argument)) });
  } catch (error) {
    return JSON.stringify({ error: /** @type {Error | null} */ (error)?.name ?? "" });
  }
}
