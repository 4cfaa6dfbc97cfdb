/** Full screen, for the whole tab: on the static site this page is in a frame. */

/** @type {Document} */
const whole = frameElement?.ownerDocument ?? document;

export function leaveFullScreen() {
  if (whole.fullscreenElement) whole.exitFullscreen();
}

/**
 * A browser leaves full screen with each new page, and lets only a press bring it back.
 * @param {HTMLElement} button
 * @param {{wantsFullScreen: boolean}} wish It is carried from page to page.
 * @param {() => boolean} leaving Whether the next page is on its way.
 */
export function initFullScreen(button, wish, leaving) {
  const enter = () => whole.documentElement.requestFullscreen().catch(() => {});
  const show = () => button.setAttribute("aria-pressed", String(Boolean(whole.fullscreenElement)));
  const changed = () => {
    wish.wantsFullScreen = Boolean(whole.fullscreenElement);
    show();
  };
  /** @param {Event} event */
  const restore = (event) => {
    const onButton = button.contains(/** @type {Node} */ (event.target));
    if (wish.wantsFullScreen && !whole.fullscreenElement && !onButton && !leaving()) enter();
  };
  button.hidden = !whole.fullscreenEnabled;
  button.onclick = () => (whole.fullscreenElement ? whole.exitFullscreen() : enter());
  whole.addEventListener("fullscreenchange", changed);
  addEventListener("pagehide", () => whole.removeEventListener("fullscreenchange", changed));
  addEventListener("click", restore);
  addEventListener("keydown", restore, true);
  show();
}
