// Judges a move by what the player can see. Nothing here knows a layout, so no answer or delay can give one away.
import { withinLimit } from "./enumeration.js";
import { MINE, SAFE } from "./grid.js";
import { decided, playRounds } from "./solver.js";

/** @import {Position} from "./grid.js" */

const MOST_STEPS = 100_000;

/** Says what it takes to prove a closed cell safe, or with `isMine` a mine: single numbers, or more. It is a "guess" if
 * nothing proves it, and "unknown" if finding out is over the work limit.
 * @param {Position} position @param {number} cell @returns {"routine" | "insight" | "guess" | "unknown"} */
export function judge(position, cell, isMine = false) {
  const [known, mark] = [{ ...position, cells: position.cells.slice() }, isMine ? MINE : SAFE];
  const verdict = withinLimit(() => {
    for (const deepest of [1, 2, 3]) {
      playRounds(known, deepest, { steps: MOST_STEPS });
      if (known.cells[cell] === mark) return deepest > 1 ? "insight" : "routine";
    }
    return "guess";
  });
  return verdict ?? "unknown";
}

/** Returns all that single numbers and the counter prove before anything more opens. @param {Position} position */
export const routineMoves = (position) => decided(position, 1);
