/** How far a link to this Waterbug works. */

import { byId } from "./dom.js";

const COMPUTER = /^(localhost$|127\.|\[::1\]$)/;
const NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[|[^.]+$)|\.local$/;

/** @param {string} url */
export function reachOf(url) {
  const { hostname } = new URL(url);
  if (COMPUTER.test(hostname)) return "computer";
  return NETWORK.test(hostname) ? "network" : "internet";
}

/** Fills in the macro `link_reach`. @param {string} url */
export function showReach(url) {
  const note = byId("link-reach");
  note.textContent = note.dataset[reachOf(url)] ?? "";
  note.hidden = !note.textContent;
}
