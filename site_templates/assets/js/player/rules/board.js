/**
 * @typedef {{width: number, height: number, mineCount: number}} Size
 * @typedef {object} Variant What sets a board apart from a plain one.
 * @property {{total: boolean}} [pencil] Nothing opens. `total` says whether the mine total is a clue.
 * @property {string} [given] The cells as play begins, in the letters of a saved game.
 * @property {number[]} [goal] The game is won once these cells are decided.
 * @typedef {Size & Variant & {mines: Uint8Array, start: number}} Board A cell is y * width + x.
 */

export const NO_CELL = -1;

// What a cell shows, in the letters of a saved game. Only a pencil puzzle has cells that are marked safe.
export const CLOSED = ".";
export const OPEN = "o";
export const FLAG = "f";
export const SAFE = "s";

/** @param {number} width @param {Uint8Array} mines @param {number} start @returns {Board} */
export function boardOf(width, mines, start) {
  return { width, height: mines.length / width, mineCount: mines.reduce((sum, mine) => sum + mine, 0), mines, start };
}

/** Free play's board before the first click, with nothing placed. @param {Size} size @returns {Board} */
export function blankBoard(size) {
  return { ...size, mines: new Uint8Array(size.width * size.height), start: NO_CELL };
}

/** @param {Size} size */
export function sizeText({ width, height, mineCount }) {
  return `${width}x${height}/${mineCount}`;
}

/** Ties what is saved to one layout and start (32-bit FNV-1a). Saved keys hold it, so it can't change. @param {Board} board */
export function fingerprint({ width, start, mines, given = "" }) {
  let hash = 0x811c9dc5;
  const letters = [...given].map((letter) => letter.charCodeAt(0));
  for (const value of [width, start, ...mines, ...letters]) hash = Math.imul(hash ^ value, 0x01000193);
  return (hash >>> 0).toString(16);
}
