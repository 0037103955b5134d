/** One puzzle's game with its clock and tally, kept in step with storage. No DOM. */

import { today } from "../site/dates.js";
import { fingerprint, NO_CELL, sizeText } from "./rules/board.js";
import { Clock } from "./rules/clock.js";
import { Game } from "./rules/game.js";
import { gameKey, loadGame, saveGame } from "./storage/games.js";
import { addResult, readResult, resultKey } from "./storage/history.js";

/**
 * @import { Board } from "./rules/board.js"
 * @import { Store } from "./storage/store.js"
 * @typedef {object} Puzzle
 * @property {Board} board
 * @property {string[]} title The parts of the share text's first line.
 * @property {string} [about] Shown while there is nothing else to say.
 * @property {boolean} [waiting] The board is being made or proven, and takes no clicks.
 * @property {{id: string, name: string}} [daily]
 * @property {(cell: number) => void} [place] Takes the first click on a blank board.
 */

const FRESH_TALLY = { ms: 0, hints: 0, undos: 0, begunOn: "", wonOn: "" };

export class Session {
  tally = { ...FRESH_TALLY };
  clock = new Clock();

  /** @param {Puzzle} puzzle @param {Store} store */
  constructor(puzzle, store) {
    const { board, daily } = puzzle;
    this.puzzle = puzzle;
    this.store = store;
    this.game = new Game(board);
    this.key = gameKey(board, daily?.id);
    this.entry = daily && { ...daily, layout: fingerprint(board), size: sizeText(board) };
    this.restore();
  }

  /** The first win of this daily puzzle. */
  get result() {
    return this.entry ? readResult(this.store, resultKey(this.entry)) : null;
  }

  /** Take up what is saved, if anything is. */
  restore() {
    const saved = loadGame(this.store, this.key, this.puzzle.board);
    const tally = saved?.tally ?? this.result;
    if (!tally) return;
    const { ms, hints, undos, begunOn, wonOn } = tally;
    this.tally = { ms, hints, undos, begunOn, wonOn };
    this.clock = new Clock(ms);
    this.game = saved?.game ?? new Game(this.puzzle.board);
    if (!saved) this.game.finish();
    else if (wonOn) this.#recordWin();
  }

  /** @param {number} cell */
  dig(cell) {
    const opened = this.game.dig(cell);
    this.tally.begunOn ||= today();
    if (this.game.state === "won") this.tally.wonOn = today();
    this.save();
    return opened;
  }

  /** @param {number} cell */
  toggleFlag(cell) {
    this.game.toggleFlag(cell);
    this.save();
  }

  countHint() {
    this.tally.hints += 1;
    this.save();
  }

  undo() {
    this.game.fatal = NO_CELL;
    this.tally.undos += 1;
    this.save();
  }

  /** After a loss the time and the tally carry on, since the player has seen part of the board. */
  restart() {
    if (this.game.state === "won") {
      this.tally = { ...FRESH_TALLY };
      this.clock = new Clock();
    } else this.tally.undos += 1;
    this.game = new Game(this.puzzle.board);
    this.save();
  }

  save() {
    if (this.game.state !== "playing") this.clock.run(false);
    this.tally.ms = this.clock.ms;
    saveGame(this.store, this.key, this.game, this.tally);
    if (this.tally.wonOn) this.#recordWin();
  }

  /** The won game stays saved until its result is, so a win on full storage is recorded on a later visit. */
  #recordWin() {
    if (!this.entry) return;
    addResult(this.store, { ...this.entry, ...this.tally });
    if (!this.store.failing) this.store.remove(this.key);
  }
}
