/** Steps through a puzzle's solution on the player's board: each hint with its reason, and the routine between. */

import { withinLimit } from "../assets/js/logic/enumeration.js";
import { nextStep } from "../assets/js/player/coach.js";
import { gameAfter } from "../assets/js/player/rules/moves.js";
import { nextRoutine } from "../assets/js/player/rules/verdicts.js";
import { elementWith } from "../assets/js/player/view/dom.js";
import { answerNote } from "../assets/js/player/view/notes.js";

/**
 * @import { Board } from "../assets/js/player/rules/board.js"
 * @import { Game } from "../assets/js/player/rules/game.js"
 * @import { Move } from "../assets/js/player/rules/moves.js"
 * @import { Note } from "../assets/js/player/view/notes.js"
 * @typedef {{moveCount: number, note: Note}} Step It shows the board after that many of the moves.
 */

export class Solution {
  controls = { page: 0 };
  ms = 0;
  #at = 0;
  #board;
  #moves;
  #steps;
  #changed;
  #slider = /** @type {HTMLInputElement} */ (
    elementWith("input", { type: "range", "aria-label": "Steps", value: "0" })
  );
  #back = elementWith("button", { type: "button", class: "button" }, "Previous step");
  #next = elementWith("button", { type: "button", class: "button primary" }, "Next step");
  #box;

  /** @param {HTMLElement} root @param {{puzzle: {board: Board}}} session @param {{changed: () => void, closed: () => void}} on */
  constructor(root, { puzzle }, on) {
    this.#board = puzzle.board;
    this.#changed = on.changed;
    [this.#moves, this.#steps] = solve(puzzle.board);
    this.game = gameAfter(puzzle.board, this.#moves.slice(0, this.#steps[0].moveCount));
    this.#slider.max = String(this.#steps.length - 1);
    this.#slider.addEventListener("input", () => this.#goTo(Number(this.#slider.value)));
    this.#back.addEventListener("click", () => this.#goTo(this.#at - 1));
    this.#next.addEventListener("click", () => this.#goTo(this.#at + 1));
    const play = elementWith("button", { type: "button", class: "button" }, "Play it");
    play.addEventListener("click", on.closed);
    const buttons = elementWith("div", { class: "review-buttons" }, this.#back, this.#next, play);
    this.#box = elementWith("div", { class: "review", role: "group", "aria-label": "Solution" }, this.#slider, buttons);
    root.querySelector(".panel-controls")?.append(this.#box);
  }

  notes() {
    return [this.#steps[this.#at].note];
  }

  focus() {
    this.#next.focus({ preventScroll: true });
  }

  remove() {
    this.#box.remove();
  }

  /** @param {number} at */
  #goTo(at) {
    if (!(at in this.#steps)) return;
    this.#at = at;
    this.game = gameAfter(this.#board, this.#moves.slice(0, this.#steps[at].moveCount));
    this.#slider.value = String(at);
    this.#changed();
  }
}

/** @param {Board} board @returns {[Move[], Step[]]} */
function solve(board) {
  const game = gameAfter(board);
  /** @type {Move[]} */
  const moves = [];
  /** @type {Step[]} */
  const steps = [];
  const play = (/** @type {Pick<Move, "kind" | "cells">} */ { kind, cells }) => {
    const open = cells.filter((cell) => !game.isSettled(cell));
    if (!open.length) return;
    // A hint builds only on flags whose verdict says that they were proven.
    moves.push({ ms: 0, kind, verdict: "routine", cells: open });
    game.apply(moves[moves.length - 1]);
  };
  const tell = (/** @type {string} */ heading, /** @type {string} */ line) =>
    steps.push({ moveCount: moves.length, note: { heading, lines: [line] } });

  if (game.needsStart) play({ kind: "dig", cells: [board.start] });
  tell(
    "The start",
    "Each step is a hint where single numbers run out, and the routine between them is played for you. " +
      "One insight of the puzzle's count may take several steps.",
  );
  for (let count = 1; ; count++) {
    for (let routine = nextRoutine(game); routine.length && game.state !== "won"; routine = nextRoutine(game)) {
      routine.forEach(play);
    }
    const found = game.state === "won" ? null : withinLimit(() => nextStep(game));
    if (!found) break;
    const answer = answerNote(game, found);
    const lines = [...found.lines.map((line) => line.text), ...answer.lines];
    const named = [...found.lines.flatMap((line) => line.cells), ...(answer.named ?? [])];
    steps.push({ moveCount: moves.length, note: { ...answer, heading: `Step ${count}`, lines, named } });
    play({ kind: "flag", cells: found.mines });
    play({ kind: "dig", cells: found.safe });
  }
  if (game.state !== "won") tell("Too hard to explain", "The puzzle is proven, but this step is beyond the browser.");
  else tell("Solved", steps.length > 1 ? "Single numbers finish the board." : "Single numbers decide the whole board.");
  return [moves, steps];
}
