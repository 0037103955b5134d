/** Finds the moments of a game that are worth a second look, and says what could be proven at each. No DOM. */

import { TooHardError } from "../../logic/enumeration.js";
import { provable } from "../../logic/solver.js";
import { why } from "../../wording/hints.js";
import { later, say } from "../../words.js";
import { nextStep } from "../coach.js";
import { FLAG, SAFE } from "../rules/board.js";
import { timeText } from "../rules/clock.js";
import { eventsOf, gameAfter } from "../rules/moves.js";
import { names, proofNote, reasonNotes } from "../view/notes.js";

/**
 * @import { Board } from "../rules/board.js"
 * @import { Game } from "../rules/game.js"
 * @import { Move } from "../rules/moves.js"
 * @import { Note } from "../view/notes.js"
 * @typedef {object} Moment
 * @property {number} at The place of its move. It shows the board as it was before that move.
 * @property {keyof typeof HEADINGS} kind
 * @property {number} pause How long the player took, if that was one of the longest pauses, or else 0.
 */

const HEADINGS = {
  // Translators: {time} is on the game's clock, such as 1:05.
  insight: later("An insight at {time}"),
  hint: later("A hint at {time}"),
  guess: later("A guess at {time}"),
  mistake: later("A wrong mark at {time}"),
  pause: later("A long pause at {time}"),
};
const PAUSES_MARKED = 3;
const SHORTEST_PAUSE_MS = 5000;
/** Each costs a hint's work, and the review must open at once. */
const MOST_MISSES_READ = 6;

/** @param {Board} board @param {Move[]} moves @returns {Moment[]} */
export function momentsOf(board, moves) {
  const gaps = moves.map(({ ms }, at) => (at ? ms - moves[at - 1].ms : 0));
  const pauses = [...moves.keys()]
    .filter((at) => gaps[at] >= SHORTEST_PAUSE_MS && moves[at].kind !== "undo" && moves[at].kind !== "restart")
    .filter((at) => moves[at - 1].kind !== "restart")
    .sort((a, b) => gaps[b] - gaps[a])
    .slice(0, PAUSES_MARKED);
  return eventsOf(board, moves).flatMap((event, at) => {
    const pause = pauses.includes(at) ? gaps[at] : 0;
    return event === "routine" && !pause ? [] : [{ at, pause, kind: event === "routine" ? "pause" : event }];
  });
}

/** What could be proven, and then why, a sentence to a page. @param {Game} game Before the move. @param {Move} move @param {Moment} moment @returns {Note[]} */
export function momentNotes(game, move, { kind, pause }) {
  const heading = say(HEADINGS[kind], { time: timeText(move.ms) });
  const named = kind === "hint" ? [] : move.cells;
  const story = [pause ? say("You thought for {time}.", { time: timeText(pause) }) : "", moveText(game, move)];
  try {
    const found = reasonFor(game, move);
    // On paper everything can be proven from the start, so only the next step is worth showing.
    const proof = proofNote(game, game.board.pencil ? (found ?? { safe: [], mines: [] }) : provable(game.position()));
    const lines = [[...story, game.board.pencil ? "" : proof.lines[0]].filter(Boolean).join(" ")];
    const show = [...(found?.look ?? []), ...named];
    return [{ heading, lines, marks: proof.marks, named, show }, ...reasonNotes(game, found)];
  } catch (error) {
    if (!(error instanceof TooHardError)) throw error;
    return [{ heading, lines: [[...story, say("This position is too hard to explain here.")].join(" ")], named }];
  }
}

/** The pattern that would most often have saved a guess, a hint or a wrong mark. @param {Board} board @param {Move[]} moves @param {Moment[]} moments */
export function patternMissed(board, moves, moments) {
  const misses = moments.filter(({ kind }) => kind !== "insight" && kind !== "pause").slice(0, MOST_MISSES_READ);
  const patterns = misses.flatMap(({ at }) => {
    try {
      return reasonFor(gameAfter(board, moves.slice(0, at)), moves[at])?.pattern ?? [];
    } catch (error) {
      if (error instanceof TooHardError) return [];
      throw error;
    }
  });
  const weight = (/** @type {string} */ pattern) =>
    pattern === "single" ? 0 : patterns.filter((other) => other === pattern).length;
  return [...patterns].sort((a, b) => weight(b) - weight(a)).at(0);
}

/** Why the move was right or wrong or, where nothing showed that, the step that there was. @param {Game} game @param {Move} move */
function reasonFor(game, { kind, verdict, cells }) {
  const aboutTheCell = kind !== "hint" && verdict !== "guess" && cells.length > 0;
  return (aboutTheCell && why(game.position(), cells[0])) || nextStep(game, cells[0]);
}

/** @param {Game} game @param {Move} move */
function moveText(game, move) {
  const cells = names(game, move.cells);
  if (move.kind === "hint") return say("You asked for a hint.");
  const rubsOut = game.cells[move.cells[0]] === (move.kind === "flag" ? FLAG : SAFE);
  if (rubsOut) return say("You took the mark off {cells}.", { cells });
  if (move.kind === "flag") return say("You flagged {cells}.", { cells });
  if (game.board.pencil) return say("You marked {cells} as safe.", { cells });
  if (move.kind === "refused") return say("You tried {cells} without proof, and were refused.", { cells });
  if (move.verdict !== "guess") return say("You opened {cells}.", { cells });
  return move.cells.some((cell) => game.board.mines[cell])
    ? say("You tried {cells} without proof, and hit a mine.", { cells })
    : say("You opened {cells} without proof, and were lucky.", { cells });
}
