/** Taps, clicks and drags. A drag is a tap where it starts and another where it ends. */

/** @import { BoardController } from "./board-controller.js" */

const DRAG_PIXELS = 10;

/**
 * @param {HTMLElement} area
 * @param {BoardController} controller
 */
export function listenToPointer(area, controller) {
  /** @type {{id: number, key: string, piece: string, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  let justDragged = false;

  area.addEventListener("click", (event) => {
    const target = controller.targets.of(event.target);
    // A click that no pointer made comes from a keyboard or a screen reader.
    const byKeyboard = event.detail === 0;
    if (target && (byKeyboard || !justDragged)) controller.activate(target.key, byKeyboard);
  });

  area.addEventListener("pointerdown", (event) => {
    justDragged = false;
    const target = controller.targets.of(event.target);
    if (drag || event.button !== 0 || target?.drag === undefined) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    drag = { id, key: target.key, piece: target.drag, x, y, moved: false };
  });

  window.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.moved) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
      drag.moved = true;
      controller.startDrag(drag.key);
    }
    controller.svg.drag(drag.piece, dx, dy);
  });

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    if (drag?.id !== event.pointerId) return;
    const { moved, key } = drag;
    drag = null;
    if (!moved) return;
    justDragged = true;
    const under = controller.targets.of(document.elementFromPoint(event.clientX, event.clientY));
    const landed = event.type === "pointerup" && under?.box && under.key !== key;
    controller.endDrag(landed ? under.key : null);
  }
  window.addEventListener("pointerup", onPointerUp);
  window.addEventListener("pointercancel", onPointerUp);
}
