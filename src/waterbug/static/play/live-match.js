/** A match that others play too. A change arrives with its screen, which saves asking for it. */

import { isTall, storedAt } from "../board/board-controller.js";
/** @import { Screen } from "../shared/types.js" */
import { Feed } from "../shared/subscription.js";

const POLL_MS = 700;
/** How long the mover waits for their own move to come round, before asking for it. */
const PUSH_MS = 400;

/** @typedef {{id?: string, version: number, since?: number, tall?: boolean}} News With `since`, it is a screen. */

export class Live {
  /** @type {News} */
  #latest = { version: -1 };
  #tall = isTall();
  #arrived = () => {};

  /**
   * @param {string} path The match's route.
   * @param {(version: number) => void} onVersion
   */
  constructor(path, onVersion) {
    this.stored = storedAt(path);
    /** @param {News} news */
    const hear = (news) => {
      if (!this.feed.path.endsWith(news.id ?? "")) return; // Sent before a move to another match.
      this.#latest = news;
      this.#arrived();
      onVersion(news.version);
    };
    this.feed = new Feed(path, hear, { pollMs: POLL_MS, socketQuery: () => `?tall=${this.#tall}` });
  }

  /** Follow another match instead. @param {string} path */
  moveTo(path) {
    this.stored = storedAt(path);
    this.#latest = { version: -1 };
    this.feed.path = path;
    if (this.feed.running) this.feed.tell(path.split("/").at(-1) ?? "");
  }

  /** @param {{picked: string, tall: boolean, since?: number}} view */
  async screen(view) {
    const { since, tall } = this.#latest;
    if (since === view.since && tall === view.tall) return /** @type {any} */ (this.#latest);
    if (view.tall !== this.#tall) {
      this.#tall = view.tall;
      if (this.feed.running) this.feed.reconnect();
    }
    return this.stored.screen(view);
  }

  /**
   * @param {string} route
   * @param {{version?: number, move?: string}} body
   */
  async send(route, body) {
    const { version } = /** @type {Screen} */ (await this.stored.send(route, body));
    if (!this.feed.pushed || this.#latest.version >= version) return;
    await new Promise((resolve) => {
      this.#arrived = () => resolve(null);
      setTimeout(resolve, PUSH_MS);
    });
  }
}
