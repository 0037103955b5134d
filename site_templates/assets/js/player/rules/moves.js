/** A game is its list of moves. Saving, the undo of a mark, the review and the result's squares all read that list. */

import { Game } from "./game.js";
import { PencilGame } from "./pencil.js";

/**
 * @import { Board } from "./board.js"
 * @typedef {"dig" | "flag" | "refused" | "hint" | "undo" | "restart"} Kind
 * @typedef {"" | "routine" | "insight" | "guess" | "mistake" | "aid"} Verdict `aid` is routine done for the player.
 * @typedef {{ms: number, kind: Kind, verdict: Verdict, cells: number[]}} Move
 */

export const KINDS = ["dig", "flag", "refused", "hint", "undo", "restart"];
export const VERDICTS = ["", "routine", "insight", "guess", "mistake", "aid"];
/** What a square of the trail can tell, by its letter. A part of the game gets the last that happened in it. */
const TRAIL = { r: "routine", i: "insight", h: "hint", g: "guess", m: "mistake" };
const TRAIL_LENGTH = 8;

/** @param {Board} board @param {Move[]} [moves] @returns {Game} */
export function gameAfter(board, moves = []) {
  const game = board.pencil ? new PencilGame(board) : new Game(board);
  for (const move of moves) game.apply(move);
  return game;
}

/**
 * Name what happened at each move. One insight may prove several cells, and only the first of them counts.
 * Nor does the move straight after a hint. The hint's own cells are routine already: see `unlessHinted`.
 * @param {Board} board @param {Move[]} moves
 */
export function eventsOf({ grid }, moves) {
  /** Moves that follow each other within two steps are taken for one thought. @param {number} a @param {number} b */
  const near = (a, b) => a === b || (grid.has(a) && grid.nearby(a).includes(b));
  /** @type {Move | undefined} */
  let thought;
  return moves.map((move) => {
    const { kind, verdict, cells } = move;
    const before = thought;
    if (kind === "hint" || verdict === "insight") thought = move;
    else if (kind === "dig") thought = undefined;
    if (kind === "hint") return "hint";
    if (verdict === "guess" || verdict === "mistake") return verdict;
    const fresh = verdict === "insight" && before?.kind !== "hint" && !(before && near(before.cells[0], cells[0]));
    return fresh ? "insight" : "routine";
  });
}

/** How the game went, as a letter of TRAIL for each of a few equal parts. It names no cell. @param {Board} board @param {Move[]} moves */
export function trailOf(board, moves) {
  const events = eventsOf(board, moves).filter((_, at) => moves[at].verdict !== "aid");
  const length = Math.min(TRAIL_LENGTH, events.length);
  const squares = Array.from({ length }, (_, square) => {
    const part = new Set(events.filter((_, at) => Math.floor((at * length) / events.length) === square));
    const told = Object.entries(TRAIL).filter(([, event]) => part.has(/** @type {any} */ (event)));
    return told[told.length - 1][0];
  });
  return squares.join("");
}

/** The place of the last move that fits, or -1. @param {Move[]} moves @param {(move: Move) => boolean} fits */
export function lastMove(moves, fits) {
  return moves.map(fits).lastIndexOf(true);
}
