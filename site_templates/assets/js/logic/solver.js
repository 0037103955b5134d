// The three stages. Each takes a position, and has no path to the layout.
import { enumerate } from "./enumeration.js";
import { CLOSED, MINE, marked, neighbourTable, SAFE } from "./grid.js";

/** @import {Quota, Deduction, Position} from "./grid.js" */

/** Reads the numbers that touch undecided cells. @param {Position} position @param {Iterable<number>} [among] */
export function quotasOf({ width, height, cells }, among = cells.keys()) {
  const around = neighbourTable(width, height);
  /** @type {Quota[]} */
  const quotas = [];
  for (const at of among) {
    if (cells[at] < 0) continue;
    const quota = { at, cells: /** @type {number[]} */ ([]), need: cells[at] };
    for (const cell of around[at]) {
      if (cells[cell] === CLOSED) quota.cells.push(cell);
      else if (cells[cell] === MINE) quota.need--;
    }
    if (quota.cells.length) quotas.push(quota);
  }
  return quotas;
}

/** Stage 1: a number has all its mines, or needs all its cells. @param {Quota[]} quotas @returns {Deduction} */
export function readSingles(quotas) {
  /** @type {Deduction} */
  const found = { safe: [], mines: [] };
  for (const { cells, need } of quotas) {
    if (need === 0) found.safe = found.safe.concat(cells);
    else if (need === cells.length) found.mines = found.mines.concat(cells);
  }
  return found;
}

/** Stage 2: one number can outdo another only by using every cell of its own.
 * @param {Position} position @param {Quota[]} quotas */
function comparePairs({ width }, quotas) {
  /** @type {Deduction} */
  const found = { safe: [], mines: [] };
  const byCell = new Map(quotas.map((quota) => [quota.at, quota]));
  for (const needy of quotas) {
    for (let place = 0; place < 25; place++) {
      // An offset that wraps round an edge is harmless: the rule holds for any two numbers.
      const other = byCell.get(needy.at + (Math.floor(place / 5) - 2) * width + (place % 5) - 2);
      if (!other || other === needy || other.need > needy.need) continue;
      const own = needy.cells.filter((cell) => !other.cells.includes(cell));
      if (own.length !== needy.need - other.need) continue;
      found.mines.push(...own);
      found.safe.push(...other.cells.filter((cell) => !needy.cells.includes(cell)));
    }
  }
  return found;
}

/** Returns the cheapest stage that decides any cell, and all that it decides, perhaps more than once.
 * @param {Position} position @param {number} deepest @param {import("./enumeration.js").Budget} [budget] */
export function nextRound(position, deepest, budget) {
  const quotas = quotasOf(position);
  const total = {
    at: -1,
    cells: marked(position.cells, CLOSED),
    need: position.mineCount - marked(position.cells, MINE).length,
  };
  const stages = [
    () => readSingles([...quotas, total]),
    () => comparePairs(position, quotas),
    () => enumerate(quotas, total, budget),
  ];
  for (let stage = 1; stage <= deepest; stage++) {
    const found = stages[stage - 1]();
    if (found.safe.length || found.mines.length) return { stage, ...found };
  }
  return null;
}

/** Returns every closed cell that has the same value in all the layouts that fit.
 * @param {Position} position @returns {Deduction} */
export function provable(position) {
  const cells = position.cells.slice();
  for (let stage = 1; stage < 3; ) {
    const found = nextRound({ ...position, cells }, 3);
    for (const cell of found?.safe ?? []) cells[cell] = SAFE;
    for (const cell of found?.mines ?? []) cells[cell] = MINE;
    stage = found?.stage ?? 3;
  }
  return { safe: marked(cells, SAFE), mines: marked(cells, MINE) };
}
