/** Words that fit their boxes, which are marked `data-fit`. One that scrolls is left alone. */

const SMALLEST_PX = 8;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** Make words smaller until all of them show, since nobody can scroll a projector. */
export function fitText() {
  let boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-fit]")]);
  for (const box of boxes) box.style.fontSize = "";
  boxes = boxes.filter((box) => getComputedStyle(box).overflowY !== "auto");
  while (boxes.length) {
    const sizes = new Map(
      boxes
        .filter(overflows)
        .map((box) => [box, Number.parseFloat(getComputedStyle(box).fontSize)]),
    );
    for (const [box, size] of sizes) box.style.fontSize = `${size * 0.95}px`;
    boxes = [...sizes].filter(([, size]) => size > SMALLEST_PX).map(([box]) => box);
  }
}
