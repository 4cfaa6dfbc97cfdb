/** One match at the table: turns touches into requests, and the server's answers into frames. */

/** @import { Frame, Shown, Target } from "../shared/types.js" */
import { ask, get, Refusal } from "../shared/api.js";
import { byId, sleep, wantsStillness } from "../shared/dom.js";
import { chime } from "../shared/sound.js";
import { refuse, showFailure, showWords } from "./status.js";
import { Drawing } from "./svg-patcher.js";
import { Targets } from "./target-buttons.js";

export const isTall = () => byId("game").clientWidth < byId("game").clientHeight * 0.95;

/**
 * Where a table's match is kept.
 * @template {Shown} S
 * @typedef {object} Source
 * @property {(view: {picked: string, tall: boolean, since?: number}) => Promise<S>} screen
 * @property {(route: string, body: {version?: number, move?: string}) => Promise<unknown>} send
 */

/**
 * A match that the server keeps.
 * @param {string} path Its route.
 * @returns {Source<any>}
 */
export const storedAt = (path) => ({
  screen(view) {
    const query = Object.entries(view).map(([key, value]) => [key, String(value)]);
    return get(`${path}/screen?${new URLSearchParams(query)}`);
  },
  // A change names its version, so sending it twice does no harm.
  send: (route, body) => ask(`${path}/${route}`, body),
});

/** @template {Shown} [S=any] */
export class Table {
  /** @type {S | null} */
  screen = null;
  drawing = new Drawing(byId("drawing"));
  targets = new Targets(byId("targets"), byId("actions"));
  /** True where a second tap is meant, and is no slip of the finger. */
  everyTapCounts = false;
  /** Everything happens in order, so that quick typing loses nothing. */
  #queue = Promise.resolve();
  #waiting = 0;
  #passing = false;
  /** @type {boolean | null} */
  #tall = null;
  /** The target whose rule was said at the last touch. @type {string | undefined} */
  #warnedAt;

  /**
   * @param {Source<S>} source
   * @param {(screen: S, previous: S | null) => void} onChange
   */
  constructor(source, onChange) {
    this.source = source;
    this.onChange = onChange;
  }

  /** Fetch and show the match as it stands, keeping any selection. */
  refresh() {
    this.#inTurn(() => this.#load(this.screen?.picked));
  }

  /** Fetch the board if there is none yet, or if the space for it has changed shape. */
  fit() {
    if (this.#tall !== isTall()) this.refresh();
    this.#tall = isTall();
  }

  /** @param {number} version */
  hear(version) {
    if (version === this.screen?.version) return;
    this.#inTurn(async () => {
      if (version > (this.screen?.version ?? -1)) await this.#load();
    });
  }

  /**
   * A tap, a click, or Enter on a target.
   * @param {string} key
   * @param {boolean} byKeyboard
   */
  touch(key, byKeyboard) {
    if (this.everyTapCounts) {
      this.#inTurn(() => this.#use(this.targets.find(key)));
      return;
    }
    const target = this.targets.find(key);
    const seen = this.screen?.version;
    // While other moves are still being shown, a touch does nothing, and so must say why.
    if (this.#passing) refuse(target?.why ?? "");
    this.#inTurn(async () => {
      if (seen !== this.screen?.version) return;
      await this.#use(this.targets.find(key));
      if (byKeyboard && this.screen?.picked && !target?.shortcuts) {
        this.targets.focus(this.targets.all.find((other) => other.next && !other.why));
      }
    });
  }

  /**
   * A shortcut. An answer may be typed ahead of the screen, but a bare move may not.
   * @param {string} key
   */
  type(key) {
    const seen = this.screen?.version;
    this.#inTurn(async () => {
      const target = this.targets.find(key);
      const bare = target?.move !== undefined && !this.screen?.picked;
      if (!bare || seen === this.screen?.version) await this.#use(target);
    });
  }

  /** @param {string} key The target that a drag starts on. */
  pickUp(key) {
    this.#inTurn(async () => {
      const target = this.targets.find(key);
      if (!target?.selected) await this.#use(target);
    });
  }

  /** @param {string | null} key The target that a drag ends on. */
  putDown(key) {
    this.#inTurn(async () => {
      const target = this.targets.find(key ?? undefined);
      try {
        if (!target?.selected) await this.#use(target);
      } finally {
        this.drawing.release();
      }
    });
  }

  /**
   * Change the match at its source, in turn with everything else, and show the result.
   * @param {() => unknown} change
   */
  after(change) {
    this.#inTurn(async () => {
      await change();
      await this.#load();
    });
  }

  /** Let go of the selection. */
  clear() {
    this.#inTurn(async () => {
      if (this.screen?.picked) await this.#load();
    });
  }

  /** @param {"undo" | "redo"} action */
  travel(action) {
    const seen = this.screen?.version;
    this.#inTurn(() => this.#send(action, { version: seen }));
  }

  /** @param {Target | undefined} target */
  async #use(target) {
    if (!target) return;
    const rule = this.#warnedAt === target.key ? undefined : target.rule;
    this.#warnedAt = rule && target.key;
    refuse(target.why ?? (rule ? `${rule} ${byId("refusal").dataset.again}` : ""));
    if (rule) return;
    if (target.move !== undefined) {
      await this.#send("moves", { move: target.move, version: this.screen?.version });
    } else if (target.pick !== undefined) {
      chime("pick");
      await this.#load(target.pick);
    }
  }

  /**
   * @param {string} route
   * @param {{version: number | undefined, move?: string}} body
   */
  async #send(route, body) {
    if (body.version !== this.screen?.version) return;
    let stale = "";
    try {
      await this.source.send(route, body);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      stale = error.message;
    }
    await this.#load();
    if (stale) refuse(stale);
  }

  async #load(picked = "") {
    const previous = this.screen;
    const since = previous ? { since: previous.version } : {};
    const screen = await this.source.screen({ picked, tall: this.#tall ?? isTall(), ...since });
    const news = screen.version !== previous?.version;
    for (const frame of screen.frames) {
      const last = frame === screen.frames.at(-1);
      this.#passing = !last;
      if (news) refuse(""); // It was about a position that has gone.
      this.#show(frame, news, last);
      if (news && previous) chime(frame.sound);
      // Without motion there is nothing to watch in a brief frame, but a long one is to be read.
      if (!last && (frame.linger > 500 || !wantsStillness())) await sleep(frame.linger);
    }
    this.screen = screen;
    this.onChange(screen, previous);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} news
   * @param {boolean} last
   */
  #show(frame, news, last) {
    const hadFocus = this.targets.of(document.activeElement);
    byId("stage").style.setProperty("--shape", String(frame.shape));
    this.drawing.show(frame.svg);
    this.targets.show(frame.targets, this.everyTapCounts);
    // After Take or Cover, or when its button has gone, the next choice begins on the board.
    const now = this.targets.find(hadFocus?.key);
    if (hadFocus && (!now || (news && this.screen?.picked && !now.box))) byId("board").focus();
    showWords(frame, news, last);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const game = byId("game");
    this.#waiting += 1;
    game.dataset.working = "";
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) reportError(error);
        else if (this.screen) refuse(error.message);
        else showFailure(error.message);
      } finally {
        if (--this.#waiting === 0) delete game.dataset.working;
      }
    });
  }
}
