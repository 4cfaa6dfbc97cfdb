/** The Web Worker for slow jobs, as the application's worker sees it. */

/** @import { PythonFiles } from "./types.js" */

/** A job can be stopped only with its worker, and a new one takes seconds to start. */
const GRACE_MS = 3000;

export class JobRunner {
  ready = false;
  steps = [0, 0];
  /** @type {Worker | null} */
  #worker = null;
  /** Given the answer of the job that is running. @type {((answer?: Uint8Array) => void) | null} */
  #resolve = null;
  #stopping = 0;

  /** @param {PythonFiles} files */
  constructor(files) {
    this.files = files;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#end();
    this.#worker.onmessage = ({ data }) => {
      if (data.failed) return this.#end();
      this.ready = true;
      this.steps = data.steps ?? this.steps;
      if (data.answer) this.#finish(data.answer);
    };
    this.#worker.postMessage(this.files);
  }

  /** @param {any} call Python's bytes. Its answer is undefined if the worker had to end. */
  run(call) {
    this.start();
    this.#worker?.postMessage(call.toJs());
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  reset() {
    this.steps = [0, 0];
  }

  stop() {
    if (!this.#resolve) return; // Its answer has just come, and the next job must not be stopped.
    this.#stopping = setTimeout(() => {
      this.#end();
      this.start();
    }, GRACE_MS);
  }

  /** @param {Uint8Array} [answer] */
  #finish(answer) {
    clearTimeout(this.#stopping);
    this.#resolve?.(answer);
    this.#resolve = null;
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    this.ready = false;
    this.#finish();
  }
}
