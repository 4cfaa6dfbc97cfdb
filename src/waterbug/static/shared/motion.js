/** All scripted motion goes through here, so that `prefers-reduced-motion` switches it off. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** How long to wait for some motion. @param {number} ms */
export const motionMs = (ms) => (reduced.matches ? 0 : ms);

/** @type {(start: number, ms: number) => number} How many times `ms` has passed since `start`. */
export const progress = (start, ms) =>
  reduced.matches ? Infinity : (performance.now() - start) / ms;

/**
 * @param {Element | null} target
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 * @param {() => void} onEnd Called at once if there is no motion.
 */
export function animate(target, keyframes, timing, onEnd = () => {}) {
  if (reduced.matches || !target) onEnd();
  else target.animate(keyframes, timing).onfinish = onEnd;
}
