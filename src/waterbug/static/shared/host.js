/**
 * What a page asks of whatever shows it: the browser itself, or the static site's shell, which has
 * the page in a frame. An address is always as the server has it, such as `/play/nim?piles=3,4`.
 */

/**
 * @typedef {Pick<WebSocket, "readyState" | "onopen" | "onmessage" | "onclose" | "send" | "close">} Socket
 *
 * @typedef {object} Host
 * @property {boolean} remote Whether answers come over a network, which may be lost.
 * @property {(address: string, init?: RequestInit) => Promise<Response>} fetch
 * @property {() => Socket} socket The page's only one, for `page-socket.js`.
 * @property {() => string} address This page's.
 * @property {(address: string) => string} link The whole URL, to give to somebody else.
 * @property {() => any} state What was last given to `remember` at this point of the history.
 * @property {(state: unknown, address?: string) => void} remember For Back, or a reload.
 * @property {(address: string) => void} go
 * @property {(address: string) => void} replace Go, and leave no way Back to this page.
 * @property {() => void} reload
 */

/** @type {Host} */
const browser = {
  remote: true,
  fetch: (address, init) => fetch(address, init),
  socket: () => new WebSocket(`ws${location.origin.slice(4)}/api/live`),
  address: () => location.pathname + location.search,
  link: (address) => location.origin + address,
  state: () => history.state,
  remember: (state, address) => history.replaceState(state, "", address),
  go: (address) => location.assign(address),
  replace: (address) => location.replace(address),
  reload: () => location.reload(),
};

export const host = /** @type {{waterbug?: Host} | null} */ (frameElement)?.waterbug ?? browser;
