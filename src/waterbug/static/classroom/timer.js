/** A round's timer. It goes by the server's clock, since a device's own may be wrong. */

import { setText } from "../shared/dom.js";

/** @import { Timing } from "../shared/replies.js" */

let interval = 0;

/**
 * @param {HTMLElement[]} displays
 * @param {Timing} timing
 */
export function showTimer(displays, { timer, now }) {
  clearInterval(interval);
  for (const display of displays) display.hidden = !timer;
  if (!timer) return;
  // The time of day, since performance.now() stands still while a device sleeps.
  const receivedAt = Date.now();
  const tick = () => {
    const left = timer.left ?? (timer.ends ?? now) - now - (Date.now() - receivedAt) / 1000;
    const seconds = Math.max(0, Math.ceil(left));
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    for (const display of displays) setText(display, shown);
  };
  tick();
  interval = setInterval(tick, 250);
}
