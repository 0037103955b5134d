// A cell is y * width + x.

/** @typedef {{width: number, height: number, mineCount: number | null, cells: Int8Array}} Position
 *   `mineCount` is null where the total is withheld. */
/** @typedef {{safe: number[], mines: number[]}} Deduction */
/** @typedef {{at: number, cells: number[], need: number}} Constraint `need` more mines lie among the undecided `cells`. */

// What a position holds in place of a number. MINE and SAFE are cells that are proven already.
export const [CLOSED, MINE, SAFE] = [-1, -2, -3];

let lastTable = { width: 0, height: 0, table: /** @type {number[][]} */ ([]) };

/** Lists each cell's neighbours. The table is shared. @param {number} width @param {number} height */
export function neighbourTable(width, height) {
  if (lastTable.width !== width || lastTable.height !== height) {
    const table = Array.from({ length: width * height }, (_, cell) => {
      const [x, y, near] = [cell % width, Math.floor(cell / width), /** @type {number[]} */ ([])];
      for (let row = Math.max(y - 1, 0); row < Math.min(y + 2, height); row++) {
        for (let column = Math.max(x - 1, 0); column < Math.min(x + 2, width); column++) {
          if (row !== y || column !== x) near.push(row * width + column);
        }
      }
      return near;
    });
    lastTable = { width, height, table };
  }
  return lastTable.table;
}

/** @param {number} x @returns {string} */
export const columnName = (x) =>
  (x > 25 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));

/** @param {number} cell @param {number} width */
export const cellName = (cell, width) => columnName(cell % width) + (Math.floor(cell / width) + 1);

/** Returns the distance, squared. @param {number} a @param {number} b @param {number} width */
export const distance = (a, b, width) =>
  ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;

/** Returns the cells in reading order, each once. @param {Iterable<number>} cells */
export const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/** @param {ArrayLike<number>} cells @param {number} mark */
export function marked(cells, mark) {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === mark) found.push(cell);
  return found;
}
