/** The rules of one game, with no DOM and no clock. */

import { neighbourTable } from "../../logic/grid.js";
import { NO_CELL } from "./board.js";

/** @import { Board } from "./board.js" */

// The letters are those of a saved game.
export const CLOSED = ".";
export const OPEN = "o";
export const FLAG = "f";

export class Game {
  #neighbours;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.#neighbours = neighbourTable(board.width, board.height);
    /** @type {string[]} */
    this.cells = Array(board.mines.length).fill(CLOSED);
    /** The mine that was hit. It stays closed, so that the position is the one that the player faced. */
    this.fatal = NO_CELL;
  }

  get state() {
    if (this.fatal !== NO_CELL) return "lost";
    const open = this.count(OPEN);
    if (open === 0) return "ready";
    return open + this.board.mineCount === this.cells.length ? "won" : "playing";
  }

  get minesLeft() {
    return this.board.mineCount - this.count(FLAG);
  }

  /** @param {string} kind */
  count(kind) {
    return this.cells.filter((found) => found === kind).length;
  }

  /** @param {number} cell */
  around(cell) {
    return [...this.#neighbours[cell]];
  }

  /** @param {number} cell */
  number(cell) {
    return this.around(cell).filter((other) => this.board.mines[other]).length;
  }

  /** @param {number} cell */
  flagsAround(cell) {
    return this.around(cell).filter((other) => this.cells[other] === FLAG).length;
  }

  /** Open a closed cell, or chord on a number whose flags match. @param {number} cell @returns {number[]} What opened. */
  dig(cell) {
    const chords = this.cells[cell] === OPEN && this.flagsAround(cell) === this.number(cell);
    const targets = (chords ? this.around(cell) : [cell]).filter((target) => this.cells[target] === CLOSED);
    this.fatal = targets.find((target) => this.board.mines[target]) ?? NO_CELL;
    if (this.fatal !== NO_CELL) return [];
    const opened = this.#flood(targets);
    if (this.state === "won") this.finish();
    return opened;
  }

  /** A 0 opens flagged neighbours too, since it proves them safe. @param {number[]} queue */
  #flood(queue) {
    for (const cell of queue) this.cells[cell] = OPEN;
    for (const cell of queue) {
      if (this.number(cell) > 0) continue;
      for (const other of this.around(cell)) {
        if (this.cells[other] !== OPEN) queue.push(other);
        this.cells[other] = OPEN;
      }
    }
    return queue;
  }

  /** @param {number} cell */
  toggleFlag(cell) {
    if (this.cells[cell] !== OPEN) this.cells[cell] = this.cells[cell] === FLAG ? CLOSED : FLAG;
  }

  /** Show the board as won. */
  finish() {
    this.cells = Array.from(this.board.mines, (mine) => (mine ? FLAG : OPEN));
  }

  /** All that the solver may know: no flags and no layout. */
  position() {
    const { width, height, mineCount } = this.board;
    const cells = Int8Array.from(this.cells, (kind, cell) => (kind === OPEN ? this.number(cell) : -1));
    return { width, height, mineCount, cells };
  }

  /** The position as a `.mine` file. */
  positionText() {
    const { width, height, mineCount } = this.board;
    const signs = this.cells.map((kind, cell) => (kind === OPEN ? this.number(cell) : kind === FLAG ? "F" : "H"));
    const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(""));
    return `${width}x${height}x${mineCount}\n${rows.join("\n")}\n`;
  }
}
