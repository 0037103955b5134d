// Makes boards by playing them and moving a mine wherever the solver is stuck.
import { spend, TooHardError } from "./enumeration.js";
import { CLOSED, MINE, marked, neighbourTable } from "./grid.js";
import { nextRound, quotasOf, readSingles } from "./solver.js";

/** @import {Budget} from "./enumeration.js" */
/** @typedef {{width: number, height: number, mines: ArrayLike<number>, start: number}} Board */

const MOST_SIDE = 255;
const MOST_WORK = 40_000_000; // cells looked at, for one request
const [SOLVE_WORK, ROUND_WORK, STATE_WORK] = [5000, 200, 10]; // what each is worth in cells
const MOST_STATES = 30_000; // in one enumeration; a harder position is repaired instead
const MOST_IDLE_MOVES = 12;
const MOST_DEAD_ENDS = 12;

/** Holds the layout, and shows the solver only what is open. */
class Game {
  /** @param {Board} board @param {Int8Array} [known] an earlier position of a similar board */
  constructor({ width, height, mines, start }, known) {
    this.mines = mines;
    this.around = neighbourTable(width, height);
    const cells = known?.slice() ?? new Int8Array(width * height).fill(CLOSED);
    this.position = { width, height, mineCount: marked(mines, 1).length, cells };
    if (!known) this.apply({ safe: [start], mines: [] });
  }

  /** @param {number} cell */
  show(cell) {
    this.position.cells[cell] = this.around[cell].reduce((count, near) => count + this.mines[near], 0);
  }

  /** Applies a deduction and all that single numbers add to it. @param {import("./grid.js").Deduction} found */
  apply(found) {
    const { cells } = this.position;
    while (found.safe.length || found.mines.length) {
      const changed = new Set();
      for (const [isMine, decided] of [found.safe, found.mines].entries()) {
        for (const cell of decided) {
          if (cells[cell] !== CLOSED) continue;
          if (this.mines[cell] !== isMine) throw new Error("The solver made a mistake.");
          if (isMine) cells[cell] = MINE;
          else this.show(cell);
          changed.add(cell);
          for (const near of this.around[cell]) if (cells[near] > 0) changed.add(near);
        }
      }
      found = readSingles(quotasOf(this.position, changed));
    }
  }

  get won() {
    return this.position.cells.every((mark, cell) => mark !== CLOSED || this.mines[cell]);
  }

  /** Plays until won or stuck, and returns the stages of the rounds.
   * @param {number} deepest @param {Budget} [work] limits a search, in which a hard position counts as stuck */
  play(deepest, work) {
    const stages = [];
    while (!this.won) {
      const budget = work && { steps: MOST_STATES };
      let round = null;
      try {
        round = nextRound(this.position, deepest, budget);
      } catch (error) {
        if (!work || !(error instanceof TooHardError)) throw error;
      }
      if (work && budget) spend(work, ROUND_WORK + this.mines.length + STATE_WORK * (MOST_STATES - budget.steps));
      if (!round) break;
      stages.push(round.stage);
      this.apply(round);
    }
    return stages;
  }
}

/** Solves a board from its first click. Returns null if it needs a guess. @param {Board} board */
export function rate(board) {
  const game = new Game(board);
  const stages = game.play(3);
  const [pairRounds, enumerationRounds] = [marked(stages, 2).length, marked(stages, 3).length];
  return game.won ? { stage: Math.max(1, ...stages), pairRounds, enumerationRounds } : null;
}

/** Returns a function that takes a random item out of a list. @param {string} seed */
function drawer(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (/** @type {number[]} */ items) => {
    state = (state + 0x9e3779b9) | 0;
    let word = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return items.splice(((word ^ (word >>> 16)) >>> 0) % items.length, 1)[0];
  };
}

/** Moves mines until the game is won, backing up further at each dead end. Returns false on giving up.
 * @param {Game} game @param {Uint8Array} mines @param {number} deepest @param {Budget} work
 * @param {(items: number[]) => number} draw */
function repair(game, mines, deepest, work, draw) {
  const { cells } = game.position;
  /** @type {Int8Array[]} */
  const stuckAt = [];
  let [idle, deadEnds] = [0, 0];
  while (!game.won) {
    if (!idle) stuckAt.push(cells.slice());
    const undecided = marked(cells, CLOSED);
    const sources = undecided.filter((cell) => mines[cell] && game.around[cell].some((near) => cells[near] >= 0));
    if (!sources.length || ++idle > MOST_IDLE_MOVES) {
      if (++deadEnds > MOST_DEAD_ENDS) return false;
      stuckAt.length = Math.max(stuckAt.length - deadEnds, 1);
      cells.set(stuckAt.pop() ?? []);
      for (const [cell, mark] of cells.entries()) if (mark >= 0) game.show(cell);
      game.play(deepest, work);
      idle = 0;
      continue;
    }
    const moved = [draw(sources), draw(undecided.filter((cell) => !mines[cell]))];
    for (const cell of moved) mines[cell] ^= 1;
    for (const near of moved.flatMap((cell) => game.around[cell])) if (cells[near] >= 0) game.show(near);
    if (game.play(deepest, work).length) idle = 0;
  }
  return true;
}

/** Returns a proven board, or throws an Error with a message for players.
 * @param {{width: number, height: number, mineCount: number, start: number, stage?: number | null,
 *   seed: string | number}} request */
export function makeBoard({ width, height, mineCount, start, stage, seed }) {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MOST_SIDE)) {
    throw new Error(`A board can't be ${width} by ${height}. Use sides of 1 to ${MOST_SIDE} cells.`);
  }
  const around = neighbourTable(width, height);
  if (!around[start]) throw new Error("The first click is off the board.");
  if (stage && ![1, 2, 3].includes(stage)) throw new Error(`There is no stage ${stage}. Use 1, 2 or 3.`);
  const free = [...around.keys()].filter((cell) => cell !== start && !around[start].includes(cell));
  if (!Number.isInteger(mineCount) || mineCount < 0 || mineCount > free.length) {
    throw new Error(`${mineCount} mines don't fit: with the first click's 3×3 clear, use 0 to ${free.length}.`);
  }
  const [draw, work, deepest] = [drawer(String(seed)), { steps: MOST_WORK }, stage || 3];
  try {
    for (;;) {
      const [mines, pool] = [new Uint8Array(around.length), [...free]];
      for (let placed = 0; placed < mineCount; placed++) mines[draw(pool)] = 1;
      // A move can undo earlier reasoning, so only a solve from the first click proves a board.
      for (;;) {
        spend(work, SOLVE_WORK + 4 * mines.length);
        const game = new Game({ width, height, mines, start });
        const reached = game.play(deepest, work).reduce((a, b) => Math.max(a, b), 1);
        if (game.won && reached === (stage || reached)) return { mines, stage: reached };
        if (game.won || !repair(game, mines, deepest, work, draw)) break;
      }
    }
  } catch (error) {
    if (!(error instanceof TooHardError)) throw error;
    const kind = stage ? "guess-free board of that difficulty" : "guess-free board";
    const advice = stage ? "another difficulty or number of mines" : "fewer mines or a larger board";
    throw new Error(`Found no ${kind} for ${width}×${height} with that many mines. Try ${advice}.`);
  }
}
