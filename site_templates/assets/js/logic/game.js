// A game that the solver plays, to prove or measure a board.
import { newBudget, spend, TooHardError } from "./enumeration.js";
import { CLOSED, MINE, marked, neighbourTable } from "./grid.js";
import { constraintsOf, nextRound, readSingles } from "./solver.js";

/** @import {Budget} from "./enumeration.js" */
/** @typedef {{width: number, height: number, mines: ArrayLike<number>, start: number}} Board */

const [ROUND_WORK, STATE_WORK] = [200, 10]; // what each is worth in cells looked at
const MOST_STATES = 30_000; // in one enumeration of a search; a harder position is repaired instead

/** Returns the deepest of the rounds played, which is 1 if there were none. @param {number[]} rounds */
export const largest = (rounds) => rounds.reduce((a, b) => Math.max(a, b), 1);

/** Holds the layout, and shows the solver only what is open. */
export class Game {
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
      found = readSingles(constraintsOf(this.position, changed));
    }
  }

  get won() {
    return this.position.cells.every((mark, cell) => mark !== CLOSED || this.mines[cell]);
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
    let found = null;
    try {
      found = reason(budget);
    } catch (error) {
      if (!(error instanceof TooHardError)) throw error;
    }
    spend(work, ROUND_WORK + this.mines.length + STATE_WORK * (MOST_STATES - budget.steps));
    return found;
  }
}
