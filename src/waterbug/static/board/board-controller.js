/** Turns touches into requests, and the server's answers into frames. */

import { get, postWithRetry, RequestError } from "../shared/api.js";
import { byId, sleep } from "../shared/dom.js";
import { motionMs } from "../shared/motion.js";
import { playSound } from "../shared/sound.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { showFailure, showRefusal, showStatus } from "./status.js";
import { SvgPatcher } from "./svg-patcher.js";
import { TargetButtons } from "./target-buttons.js";

/** @import { BoardFrame, FrameTarget, MatchView } from "../shared/replies.js" */

/** @typedef {Pick<MatchView, "version" | "frames" | "picked">} BoardView What any board needs. */

export const isTall = () => byId("game").clientWidth < byId("game").clientHeight * 0.95;

/**
 * Where a board's match is kept.
 * @template {BoardView} S
 * @typedef {object} BoardSource
 * @property {(view: {picked: string, tall: boolean, since?: number}) => Promise<S>} screen
 * @property {(route: string, body: {version?: number, move?: string}) => Promise<unknown>} send
 */

/**
 * A match that the server keeps.
 * @param {string} path Its route.
 * @returns {BoardSource<any>}
 */
export const serverSource = (path) => ({
  screen(view) {
    const query = Object.entries(view).map(([key, value]) => [key, String(value)]);
    return get(`${path}/screen?${new URLSearchParams(query)}`);
  },
  // A change names its version, so sending it twice does no harm.
  send: (route, body) => postWithRetry(`${path}/${route}`, body),
});

/**
 * Put a source on the page's board.
 * @template {BoardView} S
 * @param {BoardSource<S>} source
 * @param {(screen: S, previous: S | null) => void} onChange
 */
export function mountBoard(source, onChange) {
  const controller = new BoardController(source, (screen, previous) => {
    onChange(screen, previous);
    byId("game").removeAttribute("aria-busy");
  });
  listenToPointer(byId("game"), controller);
  listenToKeyboard(byId("board"), controller);
  // Turning a tablet may call for another layout of the board.
  new ResizeObserver(() => controller.fitLayout()).observe(byId("game"));
  return controller;
}

/** @template {BoardView} [S=any] */
export class BoardController {
  /** @type {S | null} */
  screen = null;
  svg = new SvgPatcher(byId("drawing"));
  targets = new TargetButtons(byId("targets"), byId("actions"));
  /** True where a second tap is meant, and is no slip of the finger. */
  everyTapCounts = false;
  /** Everything happens in order, so that quick typing loses nothing. */
  #queue = Promise.resolve();
  #pending = 0;
  #replaying = false;
  /** @type {boolean | null} */
  #tall = null;
  /** The target whose rule was said at the last touch. @type {string | undefined} */
  #warnedAt;

  /**
   * @param {BoardSource<S>} source
   * @param {(screen: S, previous: S | null) => void} onChange
   */
  constructor(source, onChange) {
    this.source = source;
    this.onChange = onChange;
  }

  /** Fetch and show the match as it stands, keeping any selection. */
  refresh() {
    this.#enqueue(() => this.#load(this.screen?.picked));
  }

  /** Fetch the board if there is none yet, or if the space for it has changed shape. */
  fitLayout() {
    if (this.#tall !== isTall()) this.refresh();
    this.#tall = isTall();
  }

  /** @param {number} version */
  syncTo(version) {
    if (version === this.screen?.version) return;
    this.#enqueue(async () => {
      if (version > (this.screen?.version ?? -1)) await this.#load();
    });
  }

  /**
   * A tap, a click, or Enter on a target.
   * @param {string} key
   * @param {boolean} byKeyboard
   */
  activate(key, byKeyboard) {
    if (this.everyTapCounts) {
      this.#enqueue(() => this.#use(this.targets.find(key)));
      return;
    }
    const target = this.targets.find(key);
    const seen = this.screen?.version;
    // While other moves are still being shown, a touch does nothing, and so must say why.
    if (this.#replaying) showRefusal(target?.why ?? "");
    this.#enqueue(async () => {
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
  typeShortcut(key) {
    const seen = this.screen?.version;
    this.#enqueue(async () => {
      const target = this.targets.find(key);
      const bare = target?.move !== undefined && !this.screen?.picked;
      if (!bare || seen === this.screen?.version) await this.#use(target);
    });
  }

  /** @param {string} key The target that a drag starts on. */
  startDrag(key) {
    this.#enqueue(async () => {
      const target = this.targets.find(key);
      if (!target?.selected) await this.#use(target);
    });
  }

  /** @param {string | null} key The target that a drag ends on. */
  endDrag(key) {
    this.#enqueue(async () => {
      const target = this.targets.find(key ?? undefined);
      try {
        if (!target?.selected) await this.#use(target);
      } finally {
        this.svg.release();
      }
    });
  }

  /**
   * Change the match at its source, in turn with everything else, and show the result.
   * @param {() => unknown} change
   */
  update(change) {
    this.#enqueue(async () => {
      await change();
      await this.#load();
    });
  }

  /** Let go of the selection. */
  clearSelection() {
    this.#enqueue(async () => {
      if (this.screen?.picked) await this.#load();
    });
  }

  /** @param {"undo" | "redo"} action */
  undoOrRedo(action) {
    const seen = this.screen?.version;
    this.#enqueue(() => this.#send(action, { version: seen }));
  }

  /** @param {FrameTarget | undefined} target */
  async #use(target) {
    if (!target) return;
    const rule = this.#warnedAt === target.key ? undefined : target.rule;
    this.#warnedAt = rule && target.key;
    showRefusal(target.why ?? (rule ? `${rule} ${byId("refusal").dataset.again}` : ""));
    if (rule) return;
    if (target.move !== undefined) {
      await this.#send("moves", { move: target.move, version: this.screen?.version });
    } else if (target.pick !== undefined) {
      playSound("pick");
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
      if (!(error instanceof RequestError && error.status === 409)) throw error;
      stale = error.message;
    }
    await this.#load();
    if (stale) showRefusal(stale);
  }

  async #load(picked = "") {
    const previous = this.screen;
    const since = previous ? { since: previous.version } : {};
    const screen = await this.source.screen({ picked, tall: this.#tall ?? isTall(), ...since });
    const isNew = screen.version !== previous?.version;
    for (const frame of screen.frames) {
      const last = frame === screen.frames.at(-1);
      this.#replaying = !last;
      if (isNew) showRefusal(""); // It was about a position that has gone.
      this.#show(frame, isNew, last);
      if (isNew && previous) playSound(frame.sound);
      // Without motion there is nothing to watch in a brief frame, but a long one is to be read.
      const pause = frame.linger > 500 ? frame.linger : motionMs(frame.linger);
      if (!last && pause) await sleep(pause);
    }
    this.screen = screen;
    this.onChange(screen, previous);
  }

  /**
   * @param {BoardFrame} frame
   * @param {boolean} isNew
   * @param {boolean} last
   */
  #show(frame, isNew, last) {
    const hadFocus = this.targets.of(document.activeElement);
    byId("stage").style.setProperty("--shape", String(frame.shape));
    this.svg.show(frame.svg);
    this.targets.show(frame.targets, this.everyTapCounts);
    // After Take or Cover, or when its button has gone, the next choice begins on the board.
    const now = this.targets.find(hadFocus?.key);
    if (hadFocus && (!now || (isNew && this.screen?.picked && !now.box))) byId("board").focus();
    showStatus(frame, isNew, last);
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const game = byId("game");
    this.#pending += 1;
    game.dataset.working = "";
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
      } catch (error) {
        if (!(error instanceof RequestError)) reportError(error);
        else if (this.screen) showRefusal(error.message);
        else showFailure(error.message);
      } finally {
        if (--this.#pending === 0) delete game.dataset.working;
      }
    });
  }
}
