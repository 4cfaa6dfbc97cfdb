/** A match that others play too. A change arrives with its screen, which saves asking for it. */

import { isTall, serverSource } from "../board/board-controller.js";
import { Subscription } from "../shared/subscription.js";

/** @import { MatchView, VersionNotice } from "../shared/replies.js" */

const POLL_MS = 700;
/** How long the mover waits for their own move to come round, before asking for it. */
const PUSH_MS = 400;

/** @typedef {VersionNotice & Partial<MatchView>} Update With `since`, it is a whole view. */

export class LiveMatch {
  /** @type {Update} */
  #latest = { version: -1 };
  #tall = isTall();
  #onPush = () => {};

  /**
   * @param {string} path The match's route.
   * @param {(version: number) => void} onVersion
   */
  constructor(path, onVersion) {
    this.server = serverSource(path);
    /** @param {Update} message */
    const onMessage = (message) => {
      if (!this.subscription.path.endsWith(message.id ?? "")) return; // Sent before a move to another match.
      this.#latest = message;
      this.#onPush();
      onVersion(message.version);
    };
    this.subscription = new Subscription(path, onMessage, {
      pollMs: POLL_MS,
      socketQuery: () => `?tall=${this.#tall}`,
    });
  }

  /** Follow another match instead. @param {string} path */
  moveTo(path) {
    this.server = serverSource(path);
    this.#latest = { version: -1 };
    this.subscription.path = path;
    if (this.subscription.running) this.subscription.send(path.split("/").at(-1) ?? "");
  }

  /** @param {{picked: string, tall: boolean, since?: number}} view */
  async screen(view) {
    const { since, tall } = this.#latest;
    if (since === view.since && tall === view.tall) return /** @type {any} */ (this.#latest);
    if (view.tall !== this.#tall) {
      this.#tall = view.tall;
      if (this.subscription.running) this.subscription.reconnect();
    }
    return this.server.screen(view);
  }

  /**
   * @param {string} route
   * @param {{version?: number, move?: string}} body
   */
  async send(route, body) {
    const { version } = /** @type {MatchView} */ (await this.server.send(route, body));
    if (!this.subscription.socketAlive || this.#latest.version >= version) return;
    await new Promise((resolve) => {
      this.#onPush = () => resolve(null);
      setTimeout(resolve, PUSH_MS);
    });
  }
}
