/** News from the server: by WebSocket, or by polling where a school's filter blocks that. */

import { Refusal, request } from "./api.js";

const POLLS_BETWEEN_TRIES = 30;
/** The server says something every 10 seconds or so, so a longer silence is a dead connection. */
const SILENCE_MS = 15_000;

/**
 * @typedef {object} Settings
 * @property {number} [pollMs]
 * @property {() => string} [pollQuery]
 * @property {() => string} [socketQuery]
 * @property {(trouble: Refusal | null) => void} [onTrouble] The server refuses, or null when all is
 *   well again. A lost connection is no trouble: the page's banner says so, and polling goes on.
 */

export class Feed {
  /** @type {WebSocket | null} */
  #socket = null;
  /** When the socket last spoke. A filter may let one open and then pass nothing on. */
  #heard = 0;
  #timer = 0;
  #polls = 0;
  #asking = false;

  /**
   * @param {string} path Answers a poll. Its WebSocket is at `/live` under it.
   * @param {(news: any) => void} onNews
   * @param {Settings} settings
   */
  constructor(path, onNews, settings = {}) {
    this.path = path;
    this.onNews = onNews;
    this.settings = settings;
    const wake = () => this.running && !document.hidden && this.reconnect();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  get running() {
    return this.#timer !== 0;
  }

  /** Whether news is arriving by itself. */
  get pushed() {
    return this.#socket?.readyState === WebSocket.OPEN && Date.now() - this.#heard < SILENCE_MS;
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
    if (this.#asking || this.pushed) return;
    this.#asking = true;
    try {
      const { path } = this;
      const news = await request("GET", path + (this.settings.pollQuery?.() ?? ""));
      if (!this.running || this.pushed || path !== this.path) return;
      this.#hear(news);
      if (this.#heard || ++this.#polls % POLLS_BETWEEN_TRIES === 0) this.reconnect();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#polls = -1; // Try a socket as soon as the server is back.
      if (error.status) this.settings.onTrouble?.(error);
    } finally {
      this.#asking = false;
    }
  }

  /** Say something on the socket, or else start a new one. @param {string} text */
  tell(text) {
    if (this.pushed) this.#socket?.send(text);
    else this.reconnect();
  }

  reconnect() {
    this.#disconnect();
    const query = this.settings.socketQuery?.() ?? "";
    const socket = new WebSocket(`ws${location.origin.slice(4)}${this.path}/live${query}`);
    socket.onmessage = (event) => {
      this.#heard = Date.now();
      const news = JSON.parse(event.data);
      if (news) this.#hear(news);
    };
    this.#socket = socket;
  }

  /** @param {unknown} news */
  #hear(news) {
    this.settings.onTrouble?.(null);
    this.onNews(news);
  }

  #disconnect() {
    const socket = this.#socket;
    this.#socket = null;
    this.#heard = 0;
    if (!socket) return;
    socket.onmessage = null;
    // Closing a socket that is still opening is logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
