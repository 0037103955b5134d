/**
 * @typedef {{width: number, height: number, mineCount: number}} Size
 * @typedef {Size & {mines: Uint8Array, start: number}} Board A cell is y * width + x.
 */

export const NO_CELL = -1;

/** @param {number} width @param {Uint8Array} mines @param {number} start @returns {Board} */
export function boardOf(width, mines, start) {
  return { width, height: mines.length / width, mineCount: mines.reduce((sum, mine) => sum + mine, 0), mines, start };
}

/** @param {string[]} rows Of `.` and `*`. @param {number[]} start */
export function boardOfRows(rows, [x, y]) {
  const mines = Uint8Array.from(rows.join(""), (sign) => Number(sign === "*"));
  return boardOf(rows[0].length, mines, y * rows[0].length + x);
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
export function fingerprint({ width, start, mines }) {
  let hash = 0x811c9dc5;
  for (const value of [width, start, ...mines]) hash = Math.imul(hash ^ value, 0x01000193);
  return (hash >>> 0).toString(16);
}
