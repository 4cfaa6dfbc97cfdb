/**
 * A child's progress, which the server keeps: named entries under topics. Only changes are sent, so
 * two windows keep each other's. Each waits in this browser until the server has it.
 */

import { get, RequestError, request } from "./api.js";
import { host } from "./host.js";
import { storage, storedList } from "./storage.js";

/** @typedef {Record<string, any>} Entries */
/** @typedef {{key: string, text: string, whose: string, topic: string, name: string}} Change */

const PREFIX = "unsaved progress ";
const RETRY_MS = 3000;
/** Characters in one request, well inside the server's limit. */
const BATCH_SIZE = 15_000;

/** The pupil for whom this page was made, or "" if nobody is signed in. */
export const pupil = document.body.dataset.signedIn ?? "";

const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
/** @type {Map<string, string>} Changes for which the browser's storage had no room. */
const overflow = new Map();
let sending = Promise.resolve();
let retryTimer = 0;
let complaint = "";
let changedHere = false;

/** @param {string} topic */
export function savedProgress(topic) {
  /** @type {Entries} */
  const changes = {};
  return {
    /** @returns {Promise<Entries>} */
    async read() {
      const unsent = waiting().filter((change) => change.topic === topic);
      const all = { ...(await fetchEntries(topic)), ...entriesOf(unsent), ...changes };
      // The Back button may bring this page out of the browser's memory, for another child.
      addEventListener("pageshow", (event) => event.persisted && fetchEntries(topic));
      return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
    },
    /** @param {Entries} entries Null removes one. */
    change(entries) {
      Object.assign(changes, entries);
      changedHere = true;
      enqueue(topic, entries);
      sendProgress();
    },
  };
}

/** One try at sending what is waiting. If it fails, another follows by itself. */
export function sendProgress() {
  sending = sending.then(sendWaiting);
  return sending;
}

/** @param {string} topic */
async function fetchEntries(topic) {
  try {
    return (await get(`/api/progress?${new URLSearchParams({ topic, pupil })}`)).entries;
  } catch (error) {
    if (error instanceof RequestError && error.status === 409) host.reload();
    throw error;
  }
}

/** @type {(topic: string, entries: Entries) => boolean} Whether they will outlast the page. */
function enqueue(topic, entries) {
  for (const [name, value] of Object.entries(entries)) {
    const [key, text] = [PREFIX + JSON.stringify([pupil, topic, name]), JSON.stringify(value)];
    if (storage.set(key, text)) overflow.delete(key);
    else overflow.set(key, text);
  }
  return !overflow.size;
}

/** @returns {Change[]} Another pupil's changes wait until that child is back on this device. */
function waiting() {
  return [...new Map([...storage.entries(), ...overflow])]
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => {
      const [whose, topic, name] = JSON.parse(key.slice(PREFIX.length));
      return { key, text, whose, topic, name };
    })
    .filter(({ whose }) => whose === pupil || !whose);
}

/** @param {Change[]} changes */
const entriesOf = (changes) =>
  Object.fromEntries(changes.map(({ name, text }) => [name, JSON.parse(text)]));

async function sendWaiting() {
  clearTimeout(retryTimer);
  const refusedTopics = new Set();
  let problem = "";
  for (let batch = nextBatch(refusedTopics); batch.length; batch = nextBatch(refusedTopics)) {
    const [{ whose, topic }] = batch;
    try {
      await request("PATCH", `/api/progress?pupil=${whose}`, { topic, changes: entriesOf(batch) });
      forget(batch);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.status) problem = error.message;
      refusedTopics.add(topic);
      if (error.status === 400 || error.status === 409) continue;
      retryTimer = setTimeout(sendProgress, RETRY_MS);
      break;
    }
  }
  if (changedHere && (problem || banner.textContent === complaint)) banner.textContent = problem;
  complaint = problem;
}

/** @param {Set<string>} skipped Topics. */
function nextBatch(skipped) {
  const changes = waiting().filter(({ topic }) => !skipped.has(topic));
  let size = 0;
  return changes.filter(({ whose, topic, name, text }, index) => {
    if (whose !== changes[0].whose || topic !== changes[0].topic) return false;
    size += name.length + text.length;
    return !index || size < BATCH_SIZE;
  });
}

/** @param {Change[]} sent One that has been changed again since is still to be sent. */
function forget(sent) {
  const now = new Map(waiting().map(({ key, text }) => [key, text]));
  for (const { key } of sent.filter(({ key, text }) => now.get(key) === text)) {
    storage.remove(key);
    overflow.delete(key);
  }
}

/** Earlier releases kept each topic as a list in this browser. It goes to whoever has it now. */
function takeInLists() {
  for (const [topic] of storage.entries()) {
    const kind = /^\["(puzzles|pattern|experiments)\b|^tile challenges$/.exec(topic);
    if (!kind) continue;
    const list = storedList(topic).read();
    const entries = list.map((value, index) => {
      if (kind[1] === "pattern") return [index, value];
      // A result's name begins with its time, and these are older than any other.
      if (kind[1] === "experiments") return [`${list.length - index} ${value?.wins}`, value];
      return [value, true];
    });
    const kept = entries.filter(([, value]) => value !== null);
    if (enqueue(topic, Object.fromEntries(kept))) storage.remove(topic);
  }
}

takeInLists();
sendProgress();
