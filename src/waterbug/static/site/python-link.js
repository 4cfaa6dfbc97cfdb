/** The shell's end of the Web Worker that answers the pages. */

/** @import { Answer, Progress, Settings } from "./types.js" */

/** Fires "downloaded" with the share so far, "ready" with whether work is kept, and "failed". */
export class PythonLink extends EventTarget {
  ready = false;
  /** @type {Worker | undefined} */
  #worker;
  /** What was asked before the worker was started. @type {object[]} */
  #early = [];
  /** @type {Map<number, (message: any) => void>} */
  #listeners = new Map();
  #count = 0;

  /** @param {Settings} settings */
  start(settings) {
    this.#worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#fire("failed", "The worker could not be started.");
    this.#worker.onmessage = ({ data }) => {
      this.ready ||= Boolean(data.ready);
      if (data.number) this.#listeners.get(data.number)?.(data);
      else if (data.ready) this.#fire("ready", data.keeps);
      else if (data.failed) this.#fire("failed", data.failed);
      else this.#fire("downloaded", data.downloaded);
    };
    for (const message of [settings, ...this.#early]) this.#send(message);
  }

  /** The first page has what it needs, so the worker for slow jobs may have the processor. */
  startJobs() {
    this.#send({ kind: "idle" });
  }

  /**
   * @param {{language: string, method: string, address: string, body: Uint8Array}} request
   * @param {(progress: Progress) => void} onProgress
   * @returns {{answer: Promise<Answer>, giveUp: () => void}}
   */
  ask(request, onProgress = () => {}) {
    const number = ++this.#count;
    const answer = new Promise((resolve) => {
      this.#listeners.set(number, (message) => {
        if (message.progress) return onProgress(message.progress);
        this.#listeners.delete(number);
        resolve(message);
      });
    });
    this.#send({ number, ...request });
    return { answer, giveUp: () => this.#send({ kind: "close", number }) };
  }

  /**
   * @type {(language: string, address: string, onText: (text: string) => void) => () => void}
   * What it returns stops the messages.
   */
  watch(language, address, onText) {
    const number = ++this.#count;
    this.#listeners.set(number, ({ body }) => onText(new TextDecoder().decode(body)));
    this.#send({ kind: "watch", number, language, address });
    return () => {
      this.#listeners.delete(number);
      this.#send({ kind: "close", number });
    };
  }

  /** @param {object} message */
  #send(message) {
    if (this.#worker) this.#worker.postMessage(message);
    else this.#early.push(message);
  }

  /** @type {(name: string, detail: unknown) => void} */
  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
