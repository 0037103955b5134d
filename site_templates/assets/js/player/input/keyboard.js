/** Turns keys into moves of the cursor and named actions. */

const FAR = 1000;
/** @type {Record<string, [number, number]>} Right and down on the screen. */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};
/** @type {Record<string, "dig" | "flag">} */
const ON_A_CELL = { enter: "dig", " ": "dig", f: "flag" };
/** @type {Record<string, string>} */
const ANYWHERE = { h: "hint", n: "forward", b: "back", u: "undo", p: "pause", z: "zoom", t: "suppose", c: "clear" };
/** A button may hand the focus to the board, where a second press this soon would open a cell. */
const DOUBLE_PRESS_MS = 500;

/**
 * Keys work only while the focus is in the player, so they never fight a screen reader or a form.
 * @param {HTMLElement} root
 * @param {(target: EventTarget | null) => number | undefined} cellOf
 * @param {object} on
 * @param {(right: number, down: number) => void} on.move
 * @param {(action: "dig" | "flag", cell: number) => void} on.cell
 * @param {(action: string) => void} on.command
 */
export function listenToKeys(root, cellOf, on) {
  let onButton = { key: "", until: 0 };
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = cellOf(event.target);
    const key = keyOf(event);
    const doubled = key === onButton.key && performance.now() < onButton.until;
    onButton = { key: cell === undefined || doubled ? key : "", until: performance.now() + DOUBLE_PRESS_MS };
    if (cell !== undefined && MOVES[event.key]) on.move(...MOVES[event.key]);
    else if (cell !== undefined && ON_A_CELL[key]) event.repeat || doubled || on.cell(ON_A_CELL[key], cell);
    else if (ANYWHERE[key]) event.repeat || on.command(ANYWHERE[key]);
    else return;
    event.preventDefault();
  });
}

/** On a keyboard with other letters, such as Greek, a key stands for the Latin letter in its place. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const latin = /^Key([A-Z])$/.exec(code)?.[1];
  return (latin && /^\P{ASCII}$/u.test(key) ? latin : key).toLowerCase();
}
