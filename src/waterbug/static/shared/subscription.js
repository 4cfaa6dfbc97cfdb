/** Messages from the server: by WebSocket, or by polling where a school's filter blocks that. */

import { RequestError, request } from "./api.js";
import { Channel } from "./page-socket.js";

/**
 * @typedef {object} SubscriptionSettings
 * @property {number} [pollMs]
 * @property {() => string} [pollQuery]
 * @property {() => string} [socketQuery]
 * @property {() => void} [onBreak] What was said on the channel may not have arrived.
 * @property {(error: RequestError | null) => void} [onError] The server refuses, or null when all is
 *   well again. A lost connection is no error: the page's banner says so, and polling goes on.
 */

export class Subscription {
  #timer = 0;
  #polling = false;

  /**
   * @param {string} path Answers a poll. Its WebSocket is at `/live` under it.
   * @param {(message: any) => void} onMessage
   * @param {SubscriptionSettings} settings
   */
  constructor(path, onMessage, settings = {}) {
    this.path = path;
    this.onMessage = onMessage;
    this.settings = settings;
    this.channel = new Channel(
      () => `${this.path}/live${settings.socketQuery?.() ?? ""}`,
      (message) => this.#deliver(message),
      () => settings.onBreak?.(),
    );
  }

  get running() {
    return this.#timer !== 0;
  }

  start() {
    if (this.running) return;
    this.channel.open();
    this.#timer = setInterval(() => this.poll(), this.settings.pollMs ?? 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.channel.close();
  }

  /** Ask now, unless the socket is doing the job. */
  async poll() {
    if (this.#polling || this.channel.alive) return;
    this.#polling = true;
    try {
      const { path } = this;
      const message = await request("GET", path + (this.settings.pollQuery?.() ?? ""));
      if (!this.running || this.channel.alive || path !== this.path) return;
      if (this.channel.ended) this.channel.open();
      this.#deliver(message);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.status) this.settings.onError?.(error);
    } finally {
      this.#polling = false;
    }
  }

  /** @param {unknown} message */
  #deliver(message) {
    this.settings.onError?.(null);
    this.onMessage(message);
  }
}
