/** The one WebSocket that a page holds. Each channel on it leads to a route's `/live`. */

import { waitForServer } from "./connection.js";
import { host } from "./host.js";

/** The server says something every 10 seconds or so, so a longer silence is a dead connection. */
const SILENCE_MS = 15_000;
const WATCH_MS = 3000;
/** The longest wait before a new socket, which doubles for as long as none gets through. */
const [FIRST_WAIT_MS, LAST_WAIT_MS] = [500, 30_000];

/** @type {Map<number, Channel>} */
const channels = new Map();
/** @type {import("./host.js").Socket | null} */
let socket = null;
let lastNumber = 0;
let openedAt = 0;
/** When the socket last spoke. A filter may let one open and then pass nothing on. */
let spokeAt = 0;
let failures = 0;
/** For watching the socket, or else for the next try at one. */
let timer = 0;

export class Channel {
  #number = 0;
  #heard = false;
  /** The server has ended it, as it does with a refusal. */
  ended = false;

  /**
   * @param {() => string} address
   * @param {(news: any) => void} onNews
   * @param {() => void} onBreak Whatever was said on it may not have arrived.
   */
  constructor(address, onNews, onBreak) {
    this.address = address;
    this.onNews = onNews;
    this.onBreak = onBreak;
  }

  /** Whether news is arriving by it. */
  get alive() {
    return this.#heard && Date.now() - spokeAt < SILENCE_MS;
  }

  /** Open it afresh. It then stays open from one socket to the next. */
  open() {
    this.#leave();
    this.#number = ++lastNumber;
    channels.set(this.#number, this);
    if (timer) this.announce();
    else connect();
  }

  close() {
    this.#leave();
    if (!channels.size) disconnect();
  }

  /** @param {string} text */
  say(text) {
    send({ channel: this.#number, say: text });
  }

  /** An answer is overdue, so the socket counts as dead until it speaks again. */
  doubt() {
    spokeAt = 0;
  }

  announce() {
    this.ended = false;
    send({ channel: this.#number, open: this.address() });
  }

  /** @param {unknown} news Undefined at its end. */
  hear(news) {
    this.ended = news === undefined;
    this.#heard = true;
    if (this.ended) this.break();
    else if (news) this.onNews(news);
  }

  break() {
    this.#heard = false;
    this.onBreak();
  }

  #leave() {
    if (channels.delete(this.#number) && !this.ended) send({ channel: this.#number });
    this.break();
  }
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  disconnect();
  if (!channels.size) return;
  socket = host.socket();
  openedAt = Date.now();
  socket.onopen = () => {
    for (const channel of channels.values()) channel.announce();
  };
  socket.onmessage = (event) => {
    [spokeAt, failures] = [Date.now(), 0];
    const [number, news] = JSON.parse(event.data) ?? [];
    channels.get(number)?.hear(news);
  };
  socket.onclose = connectSoon;
  timer = setInterval(() => {
    if (Date.now() - Math.max(openedAt, spokeAt) > SILENCE_MS) connectSoon();
  }, WATCH_MS);
}

/** At a random moment, so that a stopped server's pages do not all reach the next one together. */
function connectSoon() {
  disconnect();
  const wait = Math.random() * Math.min(FIRST_WAIT_MS * 2 ** failures++, LAST_WAIT_MS);
  const own = setTimeout(async () => {
    await waitForServer(); // This also notices an upgrade, or a restored backup.
    if (timer === own) connect();
  }, wait);
  timer = own;
}

function disconnect() {
  const old = socket;
  clearInterval(timer);
  [socket, timer, spokeAt] = [null, 0, 0];
  for (const channel of channels.values()) channel.break();
  if (!old) return;
  old.onopen = old.onmessage = old.onclose = null;
  // Closing a socket that is still opening is logged as an error.
  if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
  else old.close();
}

/** A device that has slept, or changed network, cannot tell whether its socket still works. */
const resume = () => document.hidden || connect();
addEventListener("online", resume);
document.addEventListener("visibilitychange", resume);
