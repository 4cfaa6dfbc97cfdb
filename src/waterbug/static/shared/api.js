/** Requests to the server. A failure is a `RequestError`, whose message is fit to show. */

import { waitForServer } from "./connection.js";

const TIMEOUT_MS = 30_000;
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
 * @returns {Promise<any>} The JSON answer, or null if it has none.
 */
export async function request(method, path, body) {
  const slow = setTimeout(waitForServer, SLOW_MS);
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers: body === undefined ? {} : { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : (JSON.stringify(body) ?? null),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // A fault in the server is no lost connection, and asking again would only repeat it.
    if (response?.status === 500) throw new RequestError(document.body.dataset.fault ?? "", 500);
    waitForServer();
    throw new RequestError(document.body.dataset.offline ?? "", 0);
  } finally {
    clearTimeout(slow);
  }
  if (!response.ok) throw new RequestError(answer.detail, response.status);
  return answer;
}

/**
 * Keep trying something that is safe to repeat, for as long as the connection is lost.
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function withRetry(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestError) || error.status) throw error;
      await Promise.all([waitForServer(), new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
    }
  }
}

/** It waits out a lost connection. @param {string} path */
export const get = (path) => withRetry(() => request("GET", path));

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
 */
export const postWithRetry = (path, body = {}) => withRetry(() => post(path, body));

/**
 * The message of a refusal. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof RequestError) return error.message;
  throw error;
}
