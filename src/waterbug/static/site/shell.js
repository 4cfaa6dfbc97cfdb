/**
 * The static site's one real page. It keeps Python running, and shows each of Waterbug's pages in a
 * frame, for which it plays the part of both the server and the address bar.
 */

import { attempt, storage } from "../shared/storage.js";
import { addressIn, splitAddress, urlOf } from "./addresses.js";
import { takeOverLinks } from "./links.js";
import { Notices } from "./notices.js";
import { offline, register, saveEverything } from "./offline.js";
import { printPagesWhole } from "./printing.js";
import { PythonLink } from "./python-link.js";
import { PageRequests } from "./requests.js";

/** @import { Host } from "../shared/host.js" */
/** @import { Settings } from "./types.js" */

/**
 * @typedef {object} Entry What the browser's history holds for a page.
 * @property {number} visit The same for the entries that differ only in their fragment.
 * @property {unknown} [page] What the page asked to have remembered.
 * @property {number} [scroll]
 */

const LANGUAGE_KEY = "language";
/** After Python is ready, how long the first page has the processor and the network to itself. */
const QUIET_MS = 1000;

/** @type {Settings} */
const settings = JSON.parse(document.body.dataset.settings ?? "");
const python = new PythonLink();
const notices = new Notices(python);

/** @type {{frame: HTMLIFrameElement, requests: PageRequests, visit: number} | undefined} */
let shown;
/** Counts the changes of page, so that one which is overtaken is dropped. */
let latest = 0;
/** The visit that is showing, or else on its way. @type {number | undefined} */
let wanted;
let language = "";

const here = () => addressIn(location.href) ?? "/";
/** @type {() => Entry} */
const entry = () => history.state ?? { visit: Math.random() };

/** The first that we speak. @param {(string | null)[]} tags */
function chooseLanguage(...tags) {
  const codes = tags.map((tag) => tag?.toLowerCase().split("-")[0] ?? "");
  language = codes.find((code) => Object.hasOwn(settings.languages, code)) ?? "en";
  document.documentElement.lang = language;
  notices.translate(settings.words[language]);
}

/** @param {string} address */
function go(address) {
  const [page, fragment] = splitAddress(address);
  if (page.startsWith("/language/")) {
    chooseLanguage(page.split("/")[2]);
    storage.set(LANGUAGE_KEY, language);
    return show();
  }
  history.replaceState({ ...entry(), scroll: shown?.frame.contentWindow?.scrollY }, "");
  const samePage = fragment && page === splitAddress(here())[0];
  const state = samePage ? { ...entry(), scroll: undefined } : { visit: Math.random() };
  history[address === here() ? "replaceState" : "pushState"](state, "", urlOf(address));
  followHistory();
}

/** @param {string} address */
function replace(address) {
  history.replaceState({ visit: Math.random() }, "", urlOf(address));
  show();
}

function followHistory() {
  history.replaceState(entry(), "");
  if (entry().visit !== shown?.visit || wanted !== shown.visit) return show();
  const page = shown.frame.contentWindow?.location;
  page?.replace(page.pathname + (splitAddress(here())[1] || "#"));
}

/** The page at the present address: made ahead if Python is not ready, and then the true one. */
async function show() {
  if (offline.outdated && python.ready) return location.reload();
  const [turn, [address]] = [++latest, splitAddress(here())];
  wanted = entry().visit;
  document.body.setAttribute("aria-busy", "true");
  const asked = new PageRequests(python, settings, language, Promise.resolve()).answer(address);
  const [file, etag] = (!python.ready && settings.pages[language][address]) || [];
  const early = file ? await fetch(`${settings.app}/${file}`).catch(() => null) : null;
  const html = early?.ok && (await early.text());
  if (html && turn === latest && !python.ready) {
    // It may not act until it is known to be right: a game may be waiting to be resumed.
    const right = asked.then(({ headers }) => headers.ETag === etag || new Promise(() => {}));
    putInFrame(html, right);
    if ((await asked).headers.ETag === etag) return;
  }
  startPython();
  const { headers, body } = await asked;
  if (turn !== latest) return;
  if (headers.Location) return replace(headers.Location);
  if (headers["Content-Type"] !== "text/html") return save(headers, body);
  putInFrame(await new Blob([body]).text(), Promise.resolve());
}

/** An address that is a file. @type {(headers: Record<string, string>, body: BlobPart) => void} */
function save(headers, body) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([body], { type: headers["Content-Type"] }));
  link.download = headers["Content-Disposition"]?.match(/filename="(.*)"/)?.[1] ?? "";
  link.click();
  document.body.removeAttribute("aria-busy");
  wanted = shown?.visit;
  if (shown) history.back();
  else replace("/");
}

/** @type {(html: string, allowed: Promise<unknown>) => void} */
function putInFrame(html, allowed) {
  const { visit, scroll } = entry();
  const kept = shown?.visit === visit ? shown.frame.contentWindow?.scrollY : scroll;
  shown?.frame.remove();
  shown?.requests.close();
  const frame = document.createElement("iframe");
  const requests = new PageRequests(python, settings, language, allowed);
  const host = hostFor(frame, requests);
  let begun = false;
  function begin() {
    begun = true;
    takeOverLinks(/** @type {Window} */ (frame.contentWindow), host);
    return html;
  }
  frame.onload = () => {
    // A version's files go when a host that is not kept offline is given the next one.
    if (!begun) return notices.showFailure();
    frame.title = document.title = frame.contentDocument?.title ?? "";
    if (document.activeElement !== frame) frame.contentWindow?.focus();
    if (kept) frame.contentWindow?.scrollTo(0, kept);
    if (shown?.visit === entry().visit) document.body.removeAttribute("aria-busy");
    showOffline();
    startPython();
  };
  frame.title = document.title;
  frame.src = `${settings.app}/frame.html${splitAddress(here())[1]}`;
  shown = { frame: Object.assign(frame, { waterbug: host, begin }), requests, visit };
  document.body.prepend(frame);
}

/** @type {(frame: HTMLIFrameElement, requests: PageRequests) => Host} */
function hostFor(frame, requests) {
  const { visit } = entry();
  let [address] = splitAddress(here());
  let state = entry().page;
  return {
    remote: false,
    async fetch(to, init) {
      const { Response } = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
      const { status, headers, body } = await requests.answer(to, init);
      if (init?.method && /\/(moves|designs|progress|ladders|homework|work)/.test(to)) askToKeep();
      return new Response(status === 204 ? null : body, { status, headers });
    },
    socket: () => requests.socket(),
    address: () => address,
    link: urlOf,
    state: () => state,
    remember(page, to) {
      [state, address] = [page, splitAddress(to ?? address)[0]];
      // The next page may be on its way already.
      if (entry().visit === visit) history.replaceState({ visit, page }, "", to && urlOf(to));
    },
    go: (to) => go(addressIn(to) ?? to),
    replace,
    reload: show,
  };
}

let askedToKeep = false;

/** Once there is work to lose. Otherwise a browser that is short of room may clear it. */
function askToKeep() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** A page may have words for each state. */
function showOffline() {
  shown?.frame.contentDocument?.documentElement?.setAttribute("data-offline", offline.saved);
}

let started = false;

/** Not before the first page is showing, if one was made ahead: the two would share the network. */
function startPython() {
  if (!started) register(settings.version).then(() => python.start(settings));
  started = true;
}

python.addEventListener("ready", () =>
  setTimeout(() => {
    python.startJobs();
    saveEverything();
  }, QUIET_MS),
);
offline.onChange = showOffline;
addEventListener("popstate", followHistory);
printPagesWhole(() => shown?.frame.contentDocument);

chooseLanguage(
  attempt(() => localStorage.getItem(LANGUAGE_KEY), null),
  ...navigator.languages,
);
if (!document.documentElement.matches(".old-browser")) followHistory();
