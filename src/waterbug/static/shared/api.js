/** Requests to the server. A failure is a `RequestError`, whose message is fit to show. */

import { reloadIfRestored, waitForServer } from "./connection.js";
import { host } from "./host.js";
import { ProgressBar } from "./progress-bar.js";

/** @import { TicketReply } from "./replies.js" */

/**
 * @typedef {object} Waiting What to do if the answer is slow to come.
 * @property {Element} [progressIn] Where to show its progress.
 * @property {() => boolean} [wanted] Once this says no, the work is stopped and the request fails.
 * @property {() => void} [onSlow] Called once, with the first progress.
 */

/** For one exchange, and not for the work, which takes as long as it takes. */
const TIMEOUT_MS = 30_000;
const FILE_TIMEOUT_MS = 600_000;
/** A request that takes this long may have lost its connection. */
const SLOW_MS = 3000;
const RETRY_MS = 500;

export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if the server did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * One try, for a request that must not be made twice.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @param {Waiting} [waiting]
 * @returns {Promise<any>} The JSON answer, or null if it has none.
 */
export function request(method, path, body, waiting) {
  if (body instanceof Blob) return finalAnswer(path, { method, body }, false, waiting);
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return finalAnswer(path, { method, ...(body === undefined ? {} : json) }, false, waiting);
}

/**
 * Send any bytes as they are, for an answer that need not be JSON. It waits out a lost connection.
 * @param {string} method
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {Waiting} [waiting]
 * @returns {Promise<File>}
 */
export const requestFile = (method, path, body, waiting) =>
  withRetry(() => finalAnswer(path, { method, body }, true, waiting));

/**
 * Slow work is answered with a ticket, which gives its progress and in the end its answer.
 * @type {(path: string, init: RequestInit, asFile: boolean, waiting?: Waiting) => Promise<any>}
 */
async function finalAnswer(path, init, asFile, { progressIn, wanted = () => true, onSlow } = {}) {
  const headers = { ...init.headers, Prefer: "respond-async" };
  let { status, answer } = await exchange(path, { ...init, headers }, asFile);
  if (status !== 202) return answer;
  const { ticket } = /** @type {TicketReply} */ (answer);
  const bar = new ProgressBar(progressIn);
  // If this does not get through, the server soon notices that nobody is asking.
  const giveUp = () => host.fetch(ticket, { method: "DELETE", keepalive: true }).catch(() => {});
  addEventListener("pagehide", giveUp);
  onSlow?.();
  try {
    while (status === 202) {
      if (!wanted()) {
        giveUp();
        throw new RequestError("", 410);
      }
      bar.show(answer);
      ({ status, answer } = await withRetry(() => exchange(ticket, {}, asFile)));
    }
  } finally {
    bar.remove();
    removeEventListener("pagehide", giveUp);
  }
  // The ticket lapsed while the device slept, or the server restarted: all as if it never arrived.
  if (status === 410) throw new RequestError(document.body.dataset.offline ?? "", 0);
  return answer;
}

/** @type {(path: string, init: RequestInit, asFile: boolean) => Promise<{status: number, answer: any}>} */
async function exchange(path, init, asFile) {
  const slow = setTimeout(waitForServer, SLOW_MS);
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(asFile ? FILE_TIMEOUT_MS : TIMEOUT_MS);
    // After Back, a browser would otherwise give the answer that the page had the first time.
    response = await host.fetch(path, { ...init, signal, cache: "no-store" });
    reloadIfRestored(response);
    if (asFile && response.ok && response.status !== 202) answer = await fileIn(response);
    else answer = response.status === 204 ? null : await response.json();
  } catch {
    // A fault in the server is no lost connection, and asking again would only repeat it.
    if (response?.status === 500) throw new RequestError(document.body.dataset.fault ?? "", 500);
    waitForServer();
    throw new RequestError(document.body.dataset.offline ?? "", 0);
  } finally {
    clearTimeout(slow);
  }
  const { ok, status } = response;
  if (ok || status === 410) return { status, answer };
  if (status > 500) waitForServer();
  // A proxy that has no server to ask answers in a way of its own.
  if (status > 500 && !answer?.detail)
    throw new RequestError(document.body.dataset.offline ?? "", 0);
  throw new RequestError(answer.detail, status);
}

/** @param {Response} response */
async function fileIn(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  const content = await response.blob();
  return new File([content], name ?? "", { type: content.type });
}

/**
 * Keep trying something that is safe to repeat, for as long as the connection is lost, or the
 * server's database is away.
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function withRetry(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.status && !(error.status > 500 && (await waitForServer()))) throw error;
      await Promise.all([waitForServer(), new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
    }
  }
}

/**
 * It waits out a lost connection.
 * @param {string} path
 * @param {Waiting} [waiting]
 */
export const get = (path, waiting) => withRetry(() => request("GET", path, undefined, waiting));

/**
 * One try, as `request` makes.
 * @param {string} path
 * @param {unknown} body
 */
export const post = (path, body = {}) => request("POST", path, body);

/**
 * A POST that is safe to repeat, and so waits out a lost connection.
 * @param {string} path
 * @param {unknown} body
 * @param {Waiting} [waiting]
 */
export const postWithRetry = (path, body = {}, waiting = {}) =>
  withRetry(() => request("POST", path, body, waiting));

/**
 * The message of a refusal. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof RequestError) return error.message;
  throw error;
}
