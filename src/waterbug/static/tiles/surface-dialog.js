/** Choosing what to cover and how big the shapes are, or drawing an outline of one's own. */

import { byId, dialog, setText } from "../shared/dom.js";
import { ACCENT, disc, draw, drawHalo, INK, PAPER, pathOf, WHITE } from "./draw.js";
import { area, bounds, clamp, crossing, distance, rounded, simplified, times } from "./geometry.js";
import { markPressed, onPress, pageData, showMessage, showRefusal, translate } from "./page.js";

/** @import { DesignHistory } from "./design-history.js" */
/** @import { Point } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * @param {DesignHistory} doc
 * @param {Viewport} board
 * @param {() => void} showPrompt Says what to do, once the outline is finished with.
 */
export function initSurfaceDialog(doc, board, showPrompt) {
  const slider = /** @type {HTMLInputElement} */ (byId("size"));
  const show = () => {
    markPressed("surface", doc.shown.surface);
    slider.valueAsNumber = doc.shown.size;
    const size = translate("millimetres", { size: doc.shown.size });
    slider.setAttribute("aria-valuetext", size);
    setText(byId("size-now"), size);
  };
  doc.addEventListener("show", show);
  show();
  slider.addEventListener("input", () => {
    board.fastDraw = true;
    doc.preview({ size: slider.valueAsNumber });
  });
  const settle = () => {
    board.fastDraw = false;
    doc.commit({ size: doc.shown.size });
  };
  // There is no change if the slider is let go where it began, or the dialog closes under it.
  slider.addEventListener("change", settle);
  slider.addEventListener("blur", settle);
  onPress("surface", (surface) => {
    doc.commit({ surface });
    dialog("surfaces").close();
  });
  byId("draw-surface").addEventListener("click", async () => {
    dialog("surfaces").close();
    const surface = await drawOutline(board, doc.design.size);
    doc.commit(surface ? { surface } : {});
    showPrompt();
  });
}

/** @type {(board: Viewport, size: number) => Promise<Point[] | null>} In millimetres. */
function drawOutline(board, size) {
  const { tool, paint } = board;
  const sheet = pageData.surfaces.sheet;
  const { x, y, w, h } = bounds(sheet);
  /** @type {(ring: Point[]) => Point[]} */
  const units = (ring) => ring.map((point) => times(point, 1 / size));
  /** @type {Point[]} */
  let trail = [];
  /** @param {Point} at */
  const extend = (at) => {
    trail.push([
      rounded(clamp(at[0] * size, x, x + w), 1),
      rounded(clamp(at[1] * size, y, y + h), 1),
    ]);
  };
  /** @param {boolean} drawing */
  const showControls = (drawing) => {
    document.body.classList.toggle("drawing-outline", drawing);
    byId("outline-buttons").hidden = !drawing;
    for (const other of document.querySelectorAll(".tray, .bar > button")) {
      other.toggleAttribute("inert", drawing);
    }
    board.canvas.focus();
    board.redraw();
  };

  return new Promise((resolve) => {
    /** @param {Point[] | null} ring */
    const leave = (ring) => {
      Object.assign(board, { tool, paint });
      showControls(false);
      resolve(ring);
    };
    const finish = () => {
      if (trail.length < 3) return showRefusal("outlineShort");
      const ring = untangled(simplified(trail, 0.4));
      trail = [];
      board.redraw();
      if (ring.length < 3 || Math.abs(area(ring)) < pageData.limits.surfaceArea)
        showRefusal("outlineSmall");
      else if (ring.length > pageData.limits.surfacePoints) showRefusal("outlineTangled");
      else leave(ring);
    };
    byId("outline-done").onclick = finish;
    byId("outline-cancel").onclick = () => leave(null);
    board.paint = () => {
      draw(board, pathOf([units(sheet)]), { fill: PAPER, stroke: INK, dash: 8 });
      if (!trail.length) return;
      draw(board, pathOf([units(trail)]), { fill: "rgb(201 37 111 / 0.1)" });
      drawHalo(board, pathOf([units(trail)], false), ACCENT, 4);
      draw(board, disc(board, units(trail)[0], 9), { fill: WHITE, stroke: ACCENT, width: 3 });
    };
    board.tool = {
      cursor: () => "crosshair",
      tap(at) {
        const closing = trail.length > 2 && distance(units(trail)[0], at) < board.units(20);
        if (closing) finish();
        else extend(at);
      },
      drag(from) {
        const before = trail.length;
        extend(from);
        // A finger that slips as it taps has added one corner, and has not finished the loop.
        const end = () => {
          const slipped = units(trail.slice(before)).every(
            (p) => distance(p, from) < board.units(20),
          );
          if (slipped) trail.splice(before + 1);
          else finish();
        };
        return { move: extend, end, cancel: () => trail.splice(before) };
      },
    };
    board.fitTo(bounds(units(sheet), 14 / size));
    showControls(true);
    showMessage(translate("outline"));
  });
}

/** @type {(path: Point[]) => Point[]} Where a loop overshoots or crosses, keep its larger part. */
function untangled(path) {
  let ring = path;
  for (let knot = crossing(ring); knot; knot = crossing(ring)) {
    const inner = ring.slice(knot.first + 1, knot.second + 1);
    const outer = [...ring.slice(knot.second + 1), ...ring.slice(0, knot.first + 1)];
    const [one, other] = [inner, outer].map((part) => [knot.at, ...part]);
    ring = Math.abs(area(one)) > Math.abs(area(other)) ? one : other;
  }
  return ring;
}
