// Makes boards by playing them and moving a mine wherever the solver is stuck.
import { later, say, sayCount } from "../words.js";
import { TooHardError } from "./enumeration.js";
import { Game, largest, paidGame } from "./game.js";
import { CLOSED, Grid, MIN_WRAPPED_SIDE, marked } from "./grid.js";
import { measure, playWithin } from "./profile.js";
import { MOST_CLUES } from "./smallest.js";
import { sparseBoard } from "./sparse.js";

/** @import {Budget} from "./enumeration.js" */
/** @import {Board} from "./game.js" */
/** @import {GridPlan} from "./grid.js" */
/** @typedef {(game: Game) => number[]} Play plays as deeply as the request allows, and lists the rounds */
/** @typedef {(items: number[]) => number} Draw takes a random item out of a list */
/** @typedef {{grid: GridPlan, mineCount: number, start?: number, sparse?: boolean, grade?: number | null,
 *   seed: string | number}} Request A sparse puzzle has no start. */
/** @typedef {{mines: Uint8Array, sparse?: string, stage: number, grade?: number, insights?: number}} Made */

const MOST_SIDE = 255;
const MOST_WORK = 40_000_000; // cells looked at, for one request
const MOST_GRADED_WORK = 120_000_000; // grades are made in a worker, so they can take longer
const MOST_CELLS_GRADED_QUICKLY = 1000;
const MOST_CELLS_THINNED_QUICKLY = 150;
const ENRICHING_WORK = 2_000_000; // what may go on more insights, once a board has its grade
const MINES_PER_INSIGHT = 4;
const MOST_IDLE_CLIMB = 1500; // moves that gain nothing, before a climb starts again on a new board
const MOST_IDLE_MOVES = 12;
const MOST_DEAD_ENDS = 12;

/** Solves a board from its start. Returns null if it needs a guess. @param {Board} board */
export function rate(board) {
  const game = new Game(board);
  const stages = game.play(3);
  const [pairRounds, enumerationRounds] = [marked(stages, 2).length, marked(stages, 3).length];
  return game.won ? { stage: largest(stages), pairRounds, enumerationRounds } : null;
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
 * @param {Game} game @param {Uint8Array} mines @param {Play} play @param {Draw} draw */
function repair(game, mines, play, draw) {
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
      play(game);
      idle = 0;
      continue;
    }
    const moved = [draw(sources), draw(undecided.filter((cell) => !mines[cell]))];
    for (const cell of moved) mines[cell] ^= 1;
    for (const near of moved.flatMap((cell) => game.around[cell])) if (cells[near] >= 0) game.show(near);
    if (play(game).length) idle = 0;
  }
  return true;
}

/** @param {Grid} grid @param {number} mineCount @param {number[]} free @param {Draw} draw */
function scattered(grid, mineCount, free, draw) {
  const [mines, pool] = [new Uint8Array(grid.around.length), [...free]];
  for (let placed = 0; placed < mineCount; placed++) mines[draw(pool)] = 1;
  return mines;
}

/** Scatters mines and repairs, until the board is won.
 * @param {Omit<Board, "mines">} blank @param {() => Uint8Array} scatter @param {Play} play @param {Budget} work @param {Draw} draw */
function provenBoard(blank, scatter, play, work, draw) {
  for (;;) {
    const mines = scatter();
    // A move can undo earlier reasoning, so only a solve from the first click proves a board.
    for (;;) {
      const game = paidGame({ ...blank, mines }, work);
      const depth = largest(play(game));
      if (game.won) return { mines, depth };
      if (!repair(game, mines, play, draw)) break;
    }
  }
}

/** Hill climbing: moves one mine at a time, and keeps the move unless it loses grade or insights.
 * Returns null if the climb stalls below the grade.
 * @param {Board & {mines: Uint8Array}} board @param {number} grade @param {number[]} free @param {Budget} work
 * @param {Draw} draw */
function climb(board, grade, free, work, draw) {
  const { mines } = board;
  const wanted = grade > 1 ? Math.ceil(marked(mines, 1).length / MINES_PER_INSIGHT) : 0;
  const scoreOf = (/** @type {ReturnType<typeof measure>} */ found) =>
    found ? found.grade * (wanted + 1) + Math.min(found.insights, wanted) : 0;
  let best = measure(board, grade, work);
  for (let [idle, enriching] = [0, 0]; best && idle < MOST_IDLE_CLIMB; idle++) {
    if (best.grade === grade && (best.insights >= wanted || enriching > ENRICHING_WORK)) break;
    const moved = [1, 0].map((held) => draw(free.filter((cell) => mines[cell] === held)));
    if (moved.some((cell) => cell === undefined)) break;
    for (const cell of moved) mines[cell] ^= 1;
    // A board that has its grade is never lost to the work limit.
    const budget = best.grade === grade ? { steps: MOST_GRADED_WORK } : work;
    const found = measure(board, grade, budget);
    if (budget !== work) enriching += MOST_GRADED_WORK - budget.steps;
    if (scoreOf(found) > scoreOf(best)) idle = 0;
    if (scoreOf(found) >= scoreOf(best)) best = found;
    else for (const cell of moved) mines[cell] ^= 1;
  }
  return best?.grade === grade ? { mines, ...best } : null;
}

/** Returns the grid, or throws an Error with a message for players. @param {GridPlan} plan */
export function checkedGrid(plan) {
  const { width, height, name } = plan;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MOST_SIDE)) {
    throw new Error(
      say("A board can't be {width} by {height}. Use sides of 1 to {most} cells.", { width, height, most: MOST_SIDE }),
    );
  }
  if (name === "wrapped" && Math.min(width, height) < MIN_WRAPPED_SIDE) {
    throw new Error(say("A wrapped board needs sides of {least} cells or more.", { least: MIN_WRAPPED_SIDE }));
  }
  return new Grid(plan);
}

/** Returns the cells that may hold a mine, or throws an Error with a message for players.
 * @param {Grid} grid @param {Request} request */
function freeCells(grid, { mineCount, start = -1, sparse, grade }) {
  if (!sparse && !grid.has(start)) throw new Error(say("The first click is off the board."));
  if (grade && !(Number.isInteger(grade) && grade > 0 && grade <= MOST_CLUES)) {
    throw new Error(say("There is no grade {grade}. Use 1 to {most}.", { grade, most: MOST_CLUES }));
  }
  const free = grid.cells.filter((cell) => sparse || (cell !== start && !grid.around[start].includes(cell)));
  // A sparse puzzle needs a cell to give and a cell to find.
  const most = sparse ? free.length - 2 : free.length;
  if (Number.isInteger(mineCount) && mineCount >= 0 && mineCount <= most) return free;
  if (sparse || !grid.classic) throw new Error(say("For the mines, use a whole number from 1 to {most}.", { most }));
  throw new Error(
    sayCount(
      "{count} mine doesn't fit: with the first click's 3×3 clear, use 0 to {most}.",
      "{count} mines don't fit: with the first click's 3×3 clear, use 0 to {most}.",
      mineCount,
      { most },
    ),
  );
}

/** Returns a proven board, or throws an Error with a message for players.
 * @param {Request} request @returns {Made} */
export function makeBoard(request) {
  const { mineCount, start, sparse, grade, seed } = request;
  const grid = checkedGrid(request.grid);
  const [free, draw] = [freeCells(grid, request), drawer(String(seed))];
  const work = { steps: grade || sparse ? MOST_GRADED_WORK : MOST_WORK };
  const scatter = () => scattered(grid, mineCount, free, draw);
  /** @type {Play} */
  const play = (game) => (grade ? playWithin(game, grade, work) : game.play(3, work));
  try {
    if (sparse) return sparseBoard(grid, grade, scatter, work, draw);
    for (;;) {
      const { mines, depth } = provenBoard({ grid, start }, scatter, play, work, draw);
      if (!grade) return { mines, stage: depth };
      const graded = climb({ grid, start, mines }, grade, free, work, draw);
      if (graded) return graded;
    }
  } catch (error) {
    if (!(error instanceof TooHardError)) throw error;
    throw new Error(say(adviceFor(request), { size: `${grid.width}×${grid.height}` }));
  }
}

/** Whether the search will take many seconds, and may use up the work limit.
 * @param {Pick<Request, "grid" | "grade" | "sparse">} request */
export function isSlow({ grid: { width, height }, grade, sparse }) {
  if (sparse) return width * height > MOST_CELLS_THINNED_QUICKLY;
  return (grade ?? 0) > 2 && width * height > MOST_CELLS_GRADED_QUICKLY;
}

/** @param {Request} request that could not be met */
function adviceFor(request) {
  if (isSlow(request)) {
    return later(
      "Found no guess-free board of that difficulty for {size}, since hard boards are slow to make at this size. Try a smaller board or an easier difficulty.",
    );
  }
  return request.grade
    ? later(
        "Found no guess-free board of that difficulty for {size} with that many mines. Try another difficulty or number of mines.",
      )
    : later("Found no guess-free board for {size} with that many mines. Try fewer mines or a larger board.");
}
