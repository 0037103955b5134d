/** Tells of what happens to the page around a player. */

const TICK_MS = 200;

/** @param {HTMLElement} root @param {Record<"resized" | "shownOrHidden" | "leaving" | "tick", () => unknown>} on */
export function listenToPage(root, on) {
  // The width is 0 until the page shows the puzzle, and changes when a phone is turned.
  let width = root.clientWidth;
  new ResizeObserver(() => {
    if (width !== root.clientWidth) requestAnimationFrame(on.resized);
    width = root.clientWidth;
  }).observe(root);
  addEventListener("pagehide", () => document.hidden || on.leaving());
  document.addEventListener("visibilitychange", () => {
    on.shownOrHidden();
    if (document.hidden) on.leaving();
  });
  setInterval(on.tick, TICK_MS);
}
