/** Turns a mouse, a finger or a pen on the board into strokes. */

/** @import { Canvas } from "./view/canvas.js" */

/** A quick drag is filled in at points this far apart, so that it skips no cell. */
const STEP_PX = 2;
const RIGHT_BUTTON = 2;

/**
 * @param {Canvas} canvas
 * @param {object} on
 * @param {(cell: number, erasing: boolean) => boolean} on.begin Says whether a stroke has begun.
 * @param {(cells: number[]) => void} on.extend
 * @param {() => void} on.end
 * @param {() => void} on.cancel The stroke turned out to be a pinch.
 */
export function listenToBrush(canvas, on) {
  const { grid } = canvas.view;
  /** @type {PointerEvent | null} */
  let last = null;
  const finish = (/** @type {() => void} */ how) => {
    if (!last) return;
    last = null;
    how();
  };
  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return finish(on.cancel);
    // A size that was just typed takes effect first, and may replace the cells.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const cell = canvas.view.cellOf(event.target);
    if (cell === undefined || (event.button && event.button !== RIGHT_BUTTON)) return;
    if (on.begin(cell, event.button === RIGHT_BUTTON)) last = event;
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId) return;
    const [x, y, across, down] = [
      last.clientX,
      last.clientY,
      event.clientX - last.clientX,
      event.clientY - last.clientY,
    ];
    const count = Math.floor(Math.hypot(across, down) / STEP_PX);
    if (!count) return;
    last = event;
    const shares = Array.from({ length: count }, (_, at) => (at + 1) / count);
    on.extend(shares.flatMap((share) => canvas.cellCrossedAt(x + across * share, y + down * share) ?? []));
  });
  addEventListener("pointerup", ({ pointerId }) => pointerId === last?.pointerId && finish(on.end));
  addEventListener("pointercancel", () => finish(on.cancel));
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader presses a cell with a click alone.
  grid.addEventListener("click", ({ target, detail }) => {
    const cell = canvas.view.cellOf(target);
    if (!detail && cell !== undefined && on.begin(cell, false)) on.end();
  });
}
