/** One page's requests and sockets, which Python answers as a server would. */

/** @import { Socket } from "../shared/host.js" */
/** @import { PythonLink } from "./python-link.js" */
/** @import { Answer, Settings } from "./types.js" */

const TICKETS = "/api/waiting/";

/** @typedef {{next: () => Promise<Answer>, giveUp: () => void}} Ticket */

export class PageRequests {
  /** @type {Map<string, Ticket>} */
  #tickets = new Map();
  /** @type {Set<() => void>} */
  #open = new Set();
  #count = 0;

  /**
   * @param {PythonLink} python
   * @param {Settings} settings
   * @param {string} language
   * @param {Promise<unknown>} allowed Nothing is sent to Python before this.
   */
  constructor(python, settings, language, allowed) {
    this.python = python;
    this.settings = settings;
    this.language = language;
    this.allowed = allowed;
  }

  /** @type {(address: string, init?: RequestInit) => Promise<Answer>} */
  async answer(address, init = {}) {
    const { method = "GET", body, headers } = init;
    const ticket = this.#tickets.get(address);
    if (ticket && method === "DELETE") {
      ticket.giveUp();
      return { status: 204, headers: {}, body: new Uint8Array() };
    }
    if (ticket) return ticket.next();
    const pack = await this.#readyMadePack(address);
    if (pack) return pack;
    await this.allowed;
    const bytes =
      typeof body === "string" || !body
        ? new TextEncoder().encode(body ?? "")
        : new Uint8Array(await new Response(body).arrayBuffer());
    const request = { language: this.language, method, address, body: bytes };
    return this.#ask(request, "Prefer" in (headers ?? {})).next();
  }

  /** @type {() => Socket} The page's one socket. Here nothing is said on its channels. */
  socket() {
    /** @type {Map<number, () => void>} */
    const channels = new Map();
    const stopAll = () => {
      for (const stop of channels.values()) stop();
      channels.clear();
    };
    /** @type {any} */
    const socket = {
      readyState: WebSocket.CONNECTING,
      close: () => this.#open.delete(stopAll) && stopAll(),
      send: (/** @type {string} */ text) => {
        const { channel, open } = JSON.parse(text);
        channels.get(channel)?.();
        channels.delete(channel);
        /** @param {string} news */
        const tell = (news) => socket.onmessage?.({ data: `[${channel},${news}]` });
        if (open) channels.set(channel, this.python.watch(this.language, open, tell));
      },
    };
    this.#open.add(stopAll);
    queueMicrotask(() => {
      socket.readyState = WebSocket.OPEN;
      socket.onopen?.();
    });
    return socket;
  }

  /** The page has gone. A change that it has asked for is still made, but no job is waited for. */
  close() {
    for (const stop of this.#open) stop();
    this.#open.clear();
  }

  /**
   * Slow work gets a ticket, as in `web/slow_requests.py`, if the page can follow one.
   * @type {(request: Parameters<PythonLink["ask"]>[0], follows: boolean) => Ticket}
   */
  #ask(request, follows) {
    const path = TICKETS + ++this.#count;
    /** @type {(answer: Answer) => void} */
    let wake = () => {};
    const { answer, giveUp } = this.python.ask(request, (progress) => {
      if (!follows) return;
      this.#tickets.set(path, ticket);
      const body = new TextEncoder().encode(JSON.stringify({ ...progress, ticket: path }));
      wake({ status: 202, headers: {}, body });
    });
    this.#open.add(giveUp);
    const final = answer.then(asPng).finally(() => this.#open.delete(giveUp));
    const next = () =>
      new Promise((resolve, reject) => {
        wake = resolve;
        final.then(resolve, reject);
      });
    const ticket = { next, giveUp };
    return ticket;
  }

  /** Offline, Python makes it instead. @type {(address: string) => Promise<Answer | undefined>} */
  async #readyMadePack(address) {
    const [path, query] = address.split("?");
    const pairs = [...new URLSearchParams(query)].map((pair) => pair.join("=")).sort();
    const file = this.settings.packs[`${path}?${pairs.join("&")}`];
    const response = file ? await fetch(file).catch(() => null) : null;
    if (!response?.ok) return undefined;
    const headers = {
      "Content-Type": "application/pdf",
      "Content-Disposition": `attachment; filename="${file.split("/").at(-1)}"`,
    };
    return { status: 200, headers, body: await response.blob() };
  }
}

/** Python sends an SVG in place of a PNG, with its width and background. @param {Answer} answer */
async function asPng(answer) {
  const [width, background] = answer.headers["Waterbug-Png"]?.split(" ") ?? [];
  if (!width) return answer;
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([answer.body], { type: "image/svg+xml" }));
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const canvas = document.createElement("canvas");
  canvas.width = Number(width);
  canvas.height = Math.round((canvas.width * picture.naturalHeight) / picture.naturalWidth);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = background;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  /** @type {Blob} */
  const body = await new Promise((resolve) => canvas.toBlob(/** @type {any} */ (resolve)));
  return { status: answer.status, headers: { "Content-Type": "image/png" }, body };
}
