/** Messages from the server: by WebSocket, or by polling where a school's filter blocks that. */

import { RequestError, request } from "./api.js";
import { host } from "./host.js";

const POLLS_BETWEEN_TRIES = 30;
/** The server says something every 10 seconds or so, so a longer silence is a dead connection. */
const SILENCE_MS = 15_000;

/**
 * @typedef {object} SubscriptionSettings
 * @property {number} [pollMs]
 * @property {() => string} [pollQuery]
 * @property {() => string} [socketQuery]
 * @property {(error: RequestError | null) => void} [onError] The server refuses, or null when all is
 *   well again. A lost connection is no error: the page's banner says so, and polling goes on.
 */

export class Subscription {
  /** @type {import("./host.js").Socket | null} */
  #socket = null;
  /** When the socket last spoke. A filter may let one open and then pass nothing on. */
  #lastMessageAt = 0;
  #timer = 0;
  #polls = 0;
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
    const resume = () => this.running && !document.hidden && this.reconnect();
    addEventListener("online", resume);
    document.addEventListener("visibilitychange", resume);
  }

  get running() {
    return this.#timer !== 0;
  }

  /** Whether messages are arriving by the socket. */
  get socketAlive() {
    return (
      this.#socket?.readyState === WebSocket.OPEN && Date.now() - this.#lastMessageAt < SILENCE_MS
    );
  }

  start() {
    if (this.running) return;
    this.reconnect();
    this.#timer = setInterval(() => this.poll(), this.settings.pollMs ?? 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#disconnect();
  }

  /** Ask now, unless the socket is doing the job. */
  async poll() {
    if (this.#polling || this.socketAlive) return;
    this.#polling = true;
    try {
      const { path } = this;
      const message = await request("GET", path + (this.settings.pollQuery?.() ?? ""));
      if (!this.running || this.socketAlive || path !== this.path) return;
      this.#deliver(message);
      if (this.#lastMessageAt || ++this.#polls % POLLS_BETWEEN_TRIES === 0) this.reconnect();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.#polls = -1; // Try a socket as soon as the server is back.
      if (error.status) this.settings.onError?.(error);
    } finally {
      this.#polling = false;
    }
  }

  /** Say something on the socket, or else start a new one. @param {string} text */
  send(text) {
    if (this.socketAlive) this.#socket?.send(text);
    else this.reconnect();
  }

  reconnect() {
    this.#disconnect();
    const query = this.settings.socketQuery?.() ?? "";
    const socket = host.socket(`${this.path}/live${query}`);
    socket.onmessage = (event) => {
      this.#lastMessageAt = Date.now();
      const message = JSON.parse(event.data);
      if (message) this.#deliver(message);
    };
    this.#socket = socket;
  }

  /** @param {unknown} message */
  #deliver(message) {
    this.settings.onError?.(null);
    this.onMessage(message);
  }

  #disconnect() {
    const socket = this.#socket;
    this.#socket = null;
    this.#lastMessageAt = 0;
    if (!socket) return;
    socket.onmessage = null;
    // Closing a socket that is still opening is logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
