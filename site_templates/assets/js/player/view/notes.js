/** What the player is told at each moment: words for the panel and marks for the board. No DOM. */

import { hint, why } from "../../logic/explain.js";
import { cellName } from "../../logic/grid.js";
import { provable } from "../../logic/solver.js";
import { NO_CELL } from "../rules/board.js";
import { FLAG, OPEN } from "../rules/game.js";

/**
 * @import { Game } from "../rules/game.js"
 * @typedef {NonNullable<ReturnType<typeof hint>>} Hint
 * @typedef {Parameters<typeof hint>[1]} Sentences
 * @typedef {"look" | "safe" | "mine"} Mark
 * @typedef {object} Note
 * @property {string} [heading]
 * @property {string[]} lines
 * @property {string[]} [steps]
 * @property {Map<number, Mark>} [marks]
 * @property {number[]} [named] The closed cells that the steps speak of.
 * @property {number[]} [show] The cells to scroll to.
 * @property {boolean} [usesTotal]
 * @property {string} [nextHint] The end of the hint button's name.
 */

const MOST_NAMED = 6;
const APPROACHES = [
  "",
  "One number at a time is enough.",
  "Compare numbers that share closed cells.",
  "Take several together.",
];

/** The cover says so too, but its middle may be off the screen. @type {Note} */
export const PAUSED = { lines: ["The clock is stopped. Press the board to go on."] };

/** @param {Game} game */
export function startText({ board }) {
  if (board.start === NO_CELL) return "Open any cell. The board is made around it.";
  return `Start at the marked cell, ${cellName(board.start, board.width)}.`;
}

/** @param {Game} game @param {Hint} found @param {number} press 1 for where, 2 for why, 3 for the answer. @returns {Note} */
export function hintNote(game, found, press) {
  const look = lookedAt(found);
  const usesTotal = found.steps.some((step) => step.usesTotal);
  const shared = { marks: marksOf({ look }), show: [...look.flatMap((cell) => game.around(cell)), ...look], usesTotal };
  if (press === 1) {
    const places = [look.length && `the ringed ${plural(look.length, "number")} at ${names(game, look)}`];
    const where = [...places, usesTotal && "the mine total"].filter(Boolean).join(", and at ");
    const approach = look.length > 1 ? APPROACHES[found.stage] : "";
    return { ...shared, lines: [`Look at ${where}. ${approach}`], nextHint: ": why" };
  }
  const steps = found.steps.map((step) => step.text);
  const named = namedIn(game, found);
  if (press === 2) return { ...shared, lines: [], steps, named, nextHint: ": answer" };
  const safe = found.safe.filter((cell) => game.cells[cell] !== OPEN);
  const mines = found.mines.length ? `Must be a mine (cross): ${names(game, found.mines)}.` : "";
  return {
    usesTotal,
    lines: [`Safe (tick): ${names(game, safe)}. ${mines}`, wrongFlags(game, safe)],
    steps,
    named,
    marks: marksOf({ look, safe, mine: found.mines }),
    show: [...shared.show, ...safe.slice(0, 1)],
  };
}

/**
 * Only what was provable is shown, so that an undo goes on from the same knowledge.
 * @param {Game} game @param {Sentences | null} sentences @returns {Note}
 */
export function lossNote(game, sentences) {
  const position = game.position();
  const { safe, mines } = provable(position);
  const known = mines.includes(game.fatal);
  const lesson = sentences && (known ? why(position, game.fatal, sentences) : hint(position, sentences, game.fatal));
  const ticked = safe.length ? `${safe.length} ticked ${plural(safe.length, "cell")}` : "No cell";
  const verdict = known ? "The numbers showed it." : "Nothing showed yet whether it was safe.";
  const leadIn = lesson && (known ? "Why it was a mine:" : "The simplest way on:");
  const look = lesson ? lookedAt(lesson) : [];
  const unflagged = mines.filter((cell) => game.cells[cell] !== FLAG && cell !== game.fatal);
  return {
    heading: `${names(game, [game.fatal])} was ${known ? "a known mine" : "an unproven mine"}`,
    lines: [[verdict, wrongFlags(game, safe), `${ticked} could be proven safe.`, leadIn].filter(Boolean).join(" ")],
    steps: lesson?.steps.map((step) => step.text),
    named: lesson ? namedIn(game, lesson).filter((cell) => cell !== game.fatal) : [],
    marks: marksOf({ look, safe, mine: unflagged }),
    show: known ? [...look, game.fatal] : [game.fatal, ...look, ...(lesson?.safe.slice(0, 1) ?? [])],
  };
}

/** @param {Game} game @param {number} cell @param {number[]} opened */
export function moveSpeech(game, cell, opened) {
  const name = names(game, [cell]);
  if (opened.length > MOST_NAMED) return `${opened.length} cells opened.`;
  if (opened.length) return opened.map((one) => `${names(game, [one])}: ${game.number(one) || "empty"}.`).join(" ");
  if (game.cells[cell] !== OPEN) return `${name} is flagged. Take the flag off to open it.`;
  const flags = game.flagsAround(cell);
  return `Nothing opened. ${name} shows ${game.number(cell)} and has ${flags} ${plural(flags, "flag")}.`;
}

/** @param {Game} game @param {number} cell */
export function flagSpeech(game, cell) {
  return `${names(game, [cell])} ${game.cells[cell] === FLAG ? "flagged" : "unflagged"}. Mines left: ${game.minesLeft}.`;
}

/** @param {number} count @param {string} word */
export function plural(count, word) {
  return count === 1 ? word : `${word}s`;
}

/** A step that only gathers many plain mines gets no rings, which would bury the numbers that matter. @param {Hint} found */
function lookedAt(found) {
  const telling = found.steps.filter(({ stage, look }) => stage > 1 || look.length <= MOST_NAMED);
  return [...new Set(telling.flatMap((step) => step.look))];
}

/** @param {Game} game @param {Hint} found */
function namedIn({ cells, board }, found) {
  const words = new Set(found.steps.flatMap((step) => step.text.match(/[A-Z]+\d+/g) ?? []));
  return [...cells.keys()].filter((cell) => cells[cell] !== OPEN && words.has(cellName(cell, board.width)));
}

/** @param {Game} game @param {number[]} safe */
function wrongFlags(game, safe) {
  const wrong = safe.filter((cell) => game.cells[cell] === FLAG);
  return wrong.length ? `Wrongly flagged: ${names(game, wrong)}.` : "";
}

/** @param {Game} game @param {number[]} cells */
function names(game, cells) {
  const all = cells.map((cell) => cellName(cell, game.board.width));
  if (all.length > MOST_NAMED + 1) all.splice(MOST_NAMED, Infinity, `${all.length - MOST_NAMED} more`);
  return new Intl.ListFormat("en-GB").format(all);
}

/** @param {Partial<Record<Mark, number[]>>} groups @returns {Map<number, Mark>} */
function marksOf(groups) {
  return new Map(
    Object.entries(groups).flatMap(([mark, cells]) => cells.map((cell) => [cell, /** @type {Mark} */ (mark)])),
  );
}
