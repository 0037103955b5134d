/**
 * Turns clicks, taps and long presses into `primary` and `secondary` actions on a cell. A cell is
 * opened only by the browser's own click, which never follows a scroll, and each touch acts once.
 */

const LONG_PRESS_MS = 380;
const DRIFT_PX = 10;
/** How long after a finger lifts the browser may still send its click or menu. */
const ECHO_MS = 600;

/**
 * @param {HTMLElement} grid
 * @param {(target: EventTarget | null) => number | undefined} cellOf
 * @param {(action: "primary" | "secondary" | "chord", cell: number) => void} emit
 */
export function listenToPointer(grid, cellOf, emit) {
  /** @type {{down: PointerEvent, timer: number, spent: boolean, until: number} | null} */
  let touch = null;

  /** @param {Parameters<typeof emit>[0]} action @param {Event} event */
  const act = (action, event) => {
    const cell = cellOf(event.target);
    if (cell !== undefined) emit(action, cell);
  };
  const spend = () => {
    if (!touch) return;
    clearTimeout(touch.timer);
    touch.spent = true;
  };
  const hold = () => {
    if (!touch || touch.spent) return;
    spend();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(12);
    act("secondary", touch.down);
  };
  const touching = () => touch !== null && performance.now() < touch.until;

  // On the document, because the second finger of a pinch may land off the board.
  document.addEventListener("pointerdown", (down) => {
    spend();
    if (!down.isPrimary) return;
    const byFinger = down.pointerType !== "mouse" && down.button === 0 && cellOf(down.target) !== undefined;
    touch = byFinger ? { down, timer: setTimeout(hold, LONG_PRESS_MS), spent: false, until: Infinity } : null;
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch?.until !== Infinity) return;
    if (Math.hypot(clientX - touch.down.clientX, clientY - touch.down.clientY) > DRIFT_PX) spend();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, () => {
      if (!touch) return;
      if (type === "pointercancel") spend();
      clearTimeout(touch.timer);
      touch.until = performance.now() + ECHO_MS;
    });
  }
  grid.addEventListener("click", (event) => {
    // On a Mac, Control with a click is the right click, and Safari sends both.
    if (!event.ctrlKey && !(touching() && touch?.spent)) act("primary", event);
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (touching()) hold();
    else act("secondary", event);
  });
  grid.addEventListener("mousedown", (event) => {
    if (event.button !== 1) return;
    event.preventDefault();
    act("chord", event);
  });
}
