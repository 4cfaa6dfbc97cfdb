/** The links and forms of a page in the frame, whose addresses mean nothing to the web host. */

import { addressIn, urlOf } from "./addresses.js";

/** @import { Host } from "../shared/host.js" */

/**
 * Listeners on the window hear last, so a page's own handlers come first.
 * @type {(page: Window, host: Host) => void}
 */
export function takeOverLinks(page, host) {
  /** @type {(event: Event) => [link: HTMLAnchorElement | null, address: string | null]} */
  function linkAt(event) {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    const href = link?.getAttribute("href") ?? "";
    if (href.startsWith("#")) return [link, host.address() + href];
    return [link, href.startsWith("/") ? href : addressIn(href)];
  }

  /** For a new tab, or to be copied, it needs its true URL. @param {Event} event */
  function giveTrueUrl(event) {
    const [link, address] = linkAt(event);
    if (link && address) link.href = urlOf(address);
  }

  page.addEventListener("click", (event) => {
    const [link, address] = linkAt(event);
    if (!address || event.defaultPrevented) return;
    if (link?.target || event.ctrlKey || event.metaKey || event.shiftKey) return giveTrueUrl(event);
    event.preventDefault();
    host.go(address);
  });
  for (const name of ["auxclick", "contextmenu", "dragstart"]) {
    page.addEventListener(name, giveTrueUrl);
  }
  page.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const action = form.getAttribute("action");
    if (!action || event.defaultPrevented) return;
    event.preventDefault();
    const fields = new FormData(form, event.submitter);
    host.go(`${action}?${new URLSearchParams(/** @type {any} */ (fields))}`);
  });
}
