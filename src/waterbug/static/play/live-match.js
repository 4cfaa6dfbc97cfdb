/**
 * A match that the server keeps, played over the page's socket. Whatever gets no answer there is
 * asked again as a request: a change names its version, so it cannot be made twice.
 */

import { isTall, serverSource } from "../board/board-controller.js";
import { get, postWithRetry, RequestError } from "../shared/api.js";
import { host } from "../shared/host.js";
import { Subscription } from "../shared/subscription.js";
import { wholeFrame } from "./brief-views.js";

/** @import { MatchReply, MatchView, TallyReply, VersionNotice } from "../shared/replies.js" */

const POLL_MS = 700;
const ANSWER_MS = 3000;
/** How long the mover waits for a move that went as a request to come round, before asking. */
const PUSH_MS = 400;

/** @typedef {VersionNotice & Partial<MatchView>} Update With `since`, it is a whole view. */
/** @typedef {{answer: number, status: number, body: any}} Answer */

export class LiveMatch {
  /** @type {Update} */
  #latest = { version: -1 };
  #tall = isTall();
  #movesShown = 0;
  #onPush = () => {};
  #asked = 0;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #waiting = new Map();
  /** The match that the channel was last told of. */
  #followed = "";

  /**
   * @param {string} id
   * @param {(version: number) => void} onVersion
   */
  constructor(id, onVersion) {
    this.id = id;
    this.onVersion = onVersion;
    this.subscription = new Subscription(this.path, (message) => this.#hear(message), {
      pollMs: POLL_MS,
      socketQuery: () => {
        this.#followed = this.id;
        return `?tall=${this.#tall}&brief=true`;
      },
      onBreak: () => {
        for (const settle of this.#waiting.values()) settle(null);
      },
    });
  }

  get path() {
    return `/api/matches/${this.id}`;
  }

  /** Follow another match instead, from when its screen is asked for. @param {string} id */
  moveTo(id) {
    this.id = id;
    this.#latest = { version: -1 };
    this.subscription.path = this.path;
  }

  /** @param {{picked: string, tall: boolean, since?: number}} view */
  async screen(view) {
    const { since, tall } = this.#latest;
    const pushed = since === view.since && tall === view.tall;
    if (view.tall !== this.#tall) {
      this.#tall = view.tall;
      this.#reopen();
    }
    /** @type {MatchView} */
    const screen = pushed
      ? this.#latest
      : await this.#ask("screen", view, () => serverSource(this.path).screen(view));
    this.#movesShown = screen.moves.length;
    return screen;
  }

  /**
   * @param {string} route
   * @param {{version?: number, move?: string}} body
   */
  async send(route, body) {
    const update = await this.#ask(route, body, () => this.#post(route, body));
    if (update) this.#take(update);
  }

  /** @returns {Promise<TallyReply>} */
  tally() {
    return this.#ask("tally", {}, () => get(`${this.path}/tally`));
  }

  /** @returns {Promise<{id: string}>} */
  rematch() {
    return this.#ask("rematch", {}, () => postWithRetry(`${this.path}/rematch`));
  }

  /** @param {any} message */
  #hear(message) {
    const { answer, body: view = message } = message;
    if (view?.frames) view.frames = view.frames.map(wholeFrame);
    if (this.#waiting.has(answer)) this.#waiting.get(answer)?.(message);
    // An answer that comes too late may still hold a change, of which no other word will come.
    else if (!answer || view?.since < view?.version) this.#take(view);
  }

  /** @param {Update} update */
  #take(update) {
    if (update.id !== this.id) return; // Sent before a move to another match.
    if (update.version < this.#latest.version) return;
    this.#latest = update;
    this.#onPush();
    this.onVersion(update.version);
  }

  #reopen() {
    if (this.subscription.running) this.subscription.channel.open();
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {() => Promise<any>} request The other way to ask.
   */
  async #ask(route, body, request) {
    const { channel } = this.subscription;
    if (!(host.remote && channel.alive)) {
      if (this.#followed !== this.id) this.#reopen();
      return request();
    }
    const ask = ++this.#asked;
    const overdue = setTimeout(() => {
      channel.doubt();
      this.#waiting.get(ask)?.(null);
    }, ANSWER_MS);
    /** @type {Answer | null} */
    const answer = await new Promise((resolve) => {
      this.#waiting.set(ask, resolve);
      this.#followed = this.id;
      channel.say(JSON.stringify({ ask, match: this.id, route, body }));
    });
    clearTimeout(overdue);
    this.#waiting.delete(ask);
    if (answer?.status === 200) return answer.body;
    if (answer && answer.status < 500) throw new RequestError(answer.body.detail, answer.status);
    if (answer) this.#reopen(); // The server may not have gone on to this match.
    return request();
  }

  /**
   * @param {string} route
   * @param {{version?: number, move?: string}} body
   */
  async #post(route, body) {
    /** @type {MatchReply} */
    const { version } = await postWithRetry(`${this.path}/${route}`, body).catch(async (error) => {
      // An earlier try may have been played, and only its answer lost.
      const now = error.status === 409 && body.move && (await get(this.path));
      if (now && now.moves[this.#movesShown] === body.move) return now;
      throw error;
    });
    if (!this.subscription.channel.alive || this.#latest.version >= version) return;
    await new Promise((resolve) => {
      this.#onPush = () => resolve(null);
      setTimeout(resolve, PUSH_MS);
    });
  }
}
