// A game that the solver plays, to prove or measure a board.
import { newBudget, spend, withinLimit } from "./enumeration.js";
import { CLOSED, closedPosition, MINE, marked, SAFE } from "./grid.js";
import { constraintsOf, nextRound, readSingles } from "./solver.js";

/** @import {Budget} from "./enumeration.js" */
/** @import {Deduction, Grid} from "./grid.js" */
/** @typedef {{grid: Grid, mines: ArrayLike<number>, start?: number, sparse?: ArrayLike<string>,
 *   pencil?: {total: boolean}, given?: string}} Board
 *   A sparse board has a mark for each cell. A pencil puzzle has GIVEN in `given` for each printed number, and all its
 *   other safe cells are silent. In both, the start means nothing. */

export const [GIVEN, SILENT, UNMARKED] = ["o", "?", "."]; // the marks of a sparse board

const [ROUND_WORK, STATE_WORK] = [200, 10]; // what each is worth in cells looked at
const SOLVE_WORK = 5000; // what setting up a solve is worth in cells
const MOST_STATES = 30_000; // in one enumeration of a search; a harder position is repaired instead

/** Returns the deepest of the rounds played, which is 1 if there were none. @param {number[]} rounds */
export const largest = (rounds) => rounds.reduce((a, b) => Math.max(a, b), 1);

/** Lists the cells that the first click opens, or that another board begins with. @param {Board} board */
export function firstOpening(board) {
  const { grid, mines, sparse, pencil } = board;
  const open = new Set(givenCells(board));
  for (const cell of pencil ? [] : open) {
    if (sparse?.[cell] === SILENT || grid.around[cell].some((near) => mines[near])) continue;
    for (const near of grid.around[cell]) open.add(near);
  }
  return [...open];
}

/** @param {Board} board */
function givenCells({ sparse, pencil, given, start = 0 }) {
  const marks = pencil ? given : sparse;
  return marks ? marked(marks, GIVEN) : [start];
}

/** Holds the layout, and shows the solver only what is open. */
export class Game {
  /** @param {Board} board @param {(found: Deduction) => void} [watch] is told of each deduction before it is applied */
  constructor(board, watch) {
    this.mines = board.mines;
    this.sparse = board.sparse;
    this.printed = board.pencil && board.given;
    this.watch = watch;
    this.around = board.grid.around;
    this.position = closedPosition(board.grid, board.pencil?.total === false ? null : marked(board.mines, 1).length);
    this.apply({ safe: givenCells(board), mines: [] });
  }

  /** @param {number} cell */
  show(cell) {
    const silent = this.printed ? this.printed[cell] !== GIVEN : this.sparse?.[cell] === SILENT;
    this.position.cells[cell] = silent ? SAFE : this.around[cell].reduce((count, near) => count + this.mines[near], 0);
  }

  get openCount() {
    return this.position.cells.filter((mark) => mark >= 0 || mark === SAFE).length;
  }

  /** Applies a deduction and all that single numbers add to it. @param {Deduction} found */
  apply(found) {
    const { cells } = this.position;
    while (found.safe.length || found.mines.length) {
      this.watch?.(found);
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
      found = readSingles(constraintsOf(this.position, changed));
    }
  }

  /** On paper, every mine must be proven too. */
  get won() {
    return this.position.cells.every((mark, cell) => mark !== CLOSED || (this.mines[cell] && !this.printed));
  }

  /** Plays until won or stuck, and returns the stages of the rounds.
   * @param {number} deepest @param {Budget} [work] limits a search, in which a hard position counts as stuck */
  play(deepest, work) {
    const stages = [];
    for (let stage = this.playRound(deepest, work); stage; stage = this.playRound(deepest, work)) stages.push(stage);
    return stages;
  }

  /** Returns the stage of the round, or 0 if the game is won or stuck. @param {number} deepest @param {Budget} [work] */
  playRound(deepest, work) {
    const round = this.won ? null : this.attempt((budget) => nextRound(this.position, deepest, budget), work);
    if (round) this.apply(round);
    return round?.stage ?? 0;
  }

  /** Reasons about the position. In a search, that is paid from its `work`, and gives null if it is too hard.
   * @template T @param {(budget: Budget) => T} reason @param {Budget} [work] */
  attempt(reason, work) {
    if (!work) return reason(newBudget());
    const budget = { steps: MOST_STATES };
    const found = withinLimit(() => reason(budget));
    spend(work, ROUND_WORK + this.mines.length + STATE_WORK * (MOST_STATES - budget.steps));
    return found;
  }
}

/** Begins a game in a search, which pays for it. @param {Board} board @param {Budget} work */
export function paidGame(board, work) {
  spend(work, SOLVE_WORK + 4 * board.mines.length);
  return new Game(board);
}
