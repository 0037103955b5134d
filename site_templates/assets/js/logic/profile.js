// Measures how much thought a board takes, as logic/profile.py does.
import { withinLimit } from "./enumeration.js";
import { firstOpening, Game, largest, paidGame } from "./game.js";
import { ClueSearch, MOST_CLUES } from "./smallest.js";
import { constraintsOf, totalOf } from "./solver.js";

/** @import {Budget} from "./enumeration.js" */
/** @import {Board} from "./game.js" */
/** @import {Position} from "./grid.js" */

/** Plays a board blind from its start. Returns null if it needs a guess, and throws if it is too hard to prove.
 * The grade is 7 for more than six clues, and null if the work limit stopped the search for it.
 * @param {Board} board */
export function profile(board) {
  const game = new Game(board);
  const opened = [firstOpening(board).length];
  while (!game.won) {
    const [before, stage] = [game.openCount, game.playRound(3)];
    if (!stage) return null;
    if (stage > 1) opened.push(before);
  }
  const safeCount = board.grid.cells.filter((cell) => !board.mines[cell]).length;
  const longest = opened.reduce((most, count, at) => Math.max(most, (opened[at + 1] ?? safeCount) - count), 0);
  const grade = withinLimit(() => gradeWithin(board, MOST_CLUES));
  return { grade, insights: opened.length - 1, routine: Math.floor((100 * longest) / safeCount) };
}

/** Solves a board in a search. Returns null unless it is won within the grade.
 * @param {Board} board @param {number} most the grade @param {Budget} work */
export function measure(board, most, work) {
  const game = paidGame(board, work);
  const stages = game.play(Math.min(most, 3), work);
  const stage = largest(stages);
  const grade = game.won && (stage < 3 ? stage : gradeWithin(board, most, work));
  return grade && grade <= most ? { stage, grade, insights: stages.filter((one) => one > 1).length } : null;
}

/** Returns the grade of a board that needs no guess, or `most` + 1 if it is higher.
 * @param {Board} board @param {number} most @param {Budget} [work] */
export function gradeWithin(board, most, work) {
  const game = new Game(board);
  const grade = largest(playWithin(game, most, work));
  return game.won ? grade : most + 1;
}

/** Plays until won or stuck, with at most `most` clues at a time, and returns how many each round allowed itself.
 * Knowing more never hurts, so it is enough to allow more only when fewer have run out.
 * @param {Game} game @param {number} most @param {Budget} [work] limits a search, in which too hard counts as stuck */
export function playWithin(game, most, work) {
  const sizes = game.play(Math.min(most, 2), work);
  for (let least = 2; most > 2 && !game.won; ) {
    const found = game.attempt((budget) => smallestFrom(game.position, least, most, budget), work);
    if (!found) break;
    least = found.size;
    game.apply(found);
    sizes.push(least, ...game.play(2, work));
  }
  return sizes;
}

/** Returns the least size in the range that proves a cell, with all that it proves.
 * @param {Position} position @param {number} least @param {number} most @param {Budget} budget */
function smallestFrom(position, least, most, budget) {
  const search = new ClueSearch(constraintsOf(position), totalOf(position), budget);
  for (let size = least; size <= most; size++) {
    const found = search.provedWith(size);
    if (found.safe.length || found.mines.length) return { size, ...found };
  }
  return null;
}
