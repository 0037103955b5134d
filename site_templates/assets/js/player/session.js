/** One puzzle's game with its moves, clock and tally, kept in step with storage. No DOM. */

import { today } from "../site/dates.js";
import { FLAG, fingerprint, NO_CELL, OPEN, sizeText } from "./rules/board.js";
import { Clock } from "./rules/clock.js";
import { eventsOf, gameAfter, lastMove, trailOf } from "./rules/moves.js";
import { nextRoutine, unlessHinted, verdictOnDig, verdictOnFlag } from "./rules/verdicts.js";
import { FRESH_CONTROLS, gameKey, loadGame, saveGame, tidyWonGames } from "./storage/games.js";
import { addFirstWin, readResult, readTally, resultKey } from "./storage/history.js";
import { readSetting } from "./storage/settings.js";

/**
 * @import { Board } from "./rules/board.js"
 * @import { Move, Kind, Verdict } from "./rules/moves.js"
 * @import { Trials } from "./storage/games.js"
 * @import { Tally } from "./storage/history.js"
 * @import { Setting } from "./storage/settings.js"
 * @import { Store } from "./storage/store.js"
 * @typedef {object} Puzzle
 * @property {Board} board
 * @property {string[]} title The parts of the share text's first line.
 * @property {string} [address] To share.
 * @property {string} [id] Its game and its first win are saved under this.
 * @property {string} [link] Free play's query, which stands in for an id. With neither, nothing is saved.
 * @property {string} [name]
 * @property {number | null} [grade]
 * @property {number | null} [stage]
 * @property {boolean} [strict] The mode of a visitor who has chosen none.
 * @property {boolean} [unproven] It may need a guess, which strict play would never allow.
 * @property {boolean} [practice] It has no clock, result or settings.
 * @property {number[] | null} [picture] The mines that draw a picture.
 * @property {string} [about] Shown while there is nothing else to say.
 * @property {number[]} [look] The numbers that `about` speaks of.
 * @property {Setting[]} [aids] These are on, whatever the visitor has chosen.
 * @property {boolean} [waiting] The board is being made or proven, and takes no clicks.
 * @property {(cell: number) => void} [place] Takes the first click on a blank board.
 */

export class Session {
  clock = new Clock();
  controls = { ...FRESH_CONTROLS };
  /** @type {Move[]} */
  moves = [];
  /** @type {Trials} */
  trials = new Map();
  /** Of a puzzle that has no id, and so no stored result. @type {Tally | null} */
  firstWin = null;
  /** The cell that the player was last warned of, as too hard to judge. */
  #doubted = NO_CELL;

  /** @param {Puzzle} puzzle @param {Store} store */
  constructor(puzzle, store) {
    const { board, id, link, name = "", grade, stage } = puzzle;
    this.puzzle = puzzle;
    this.store = store;
    this.game = gameAfter(board);
    this.tally = this.#freshTally();
    this.key = id || link ? gameKey(board, id) : null;
    this.entry = id ? { id, layout: fingerprint(board), name, size: sizeText(board), grade, stage } : null;
    this.restore();
  }

  /** The first win of this puzzle. @returns {Tally | null} */
  get result() {
    return this.entry ? readResult(this.store, resultKey(this.entry)) : this.firstWin;
  }

  /** The mode is fixed by a game's first move. */
  get strict() {
    return this.game.begun ? Boolean(this.tally.strict) : this.strictNext;
  }

  /** The mode that a new game would have. */
  get strictNext() {
    const { board, unproven, strict, practice } = this.puzzle;
    if (board.pencil || unproven) return false;
    return (practice ? undefined : readSetting(this.store, "strict")) ?? Boolean(strict);
  }

  /** Only a pencil mark or a loss can be undone. */
  get canUndo() {
    const { state } = this.game;
    return this.puzzle.board.pencil ? state === "playing" && this.#lastMark() >= 0 : state === "lost";
  }

  /** Whether a click makes a trial mark. The aid may have been turned off on another page. */
  get supposing() {
    return this.controls.supposing && this.uses("trials") && !this.game.needsStart;
  }

  /** @param {Setting} aid */
  uses(aid) {
    const { aids, practice } = this.puzzle;
    if (aids?.includes(aid)) return true;
    return !(practice && aid === "routine") && readSetting(this.store, aid) === true;
  }

  /** Take up what is saved, if anything is. */
  restore() {
    if (!this.key) return;
    const saved = loadGame(this.store, this.key, this.puzzle.board);
    const tally = saved?.tally ?? readTally(this.result);
    if (!tally) return;
    Object.assign(this, saved ?? { tally, moves: [], game: gameAfter(this.puzzle.board) });
    this.clock = new Clock(tally.ms);
    if (!saved) this.game.finish();
    else if (tally.wonOn) this.#recordWin();
  }

  /**
   * Open a cell or chord on a number. Strict play refuses a guess, and asks for a second press where it can't judge.
   * @param {number} cell @param {number[]} [hinted] @returns {{changed: number[], refused?: "guess" | "unknown"}}
   */
  dig(cell, hinted = []) {
    const targets = this.game.targets(cell);
    if (!targets.length) return { changed: [] };
    const verdict = this.game.needsStart ? "" : unlessHinted(verdictOnDig(this.game, targets), targets, hinted);
    if (verdict === "guess" && typeof this.tally.guesses === "number") this.tally.guesses += 1;
    if (this.strict && verdict === "guess") {
      this.#play("refused", targets, verdict);
      this.save();
      return { changed: [], refused: verdict };
    }
    if (this.strict && verdict === "unknown" && this.#doubted !== cell) {
      this.#doubted = cell;
      return { changed: [], refused: verdict };
    }
    if (verdict === "unknown") this.tally.guesses ||= null;
    const changed = this.#play("dig", targets, verdict === "unknown" ? "" : verdict);
    const rubbedOut = this.puzzle.board.pencil && !verdict;
    if (!rubbedOut) changed.push(...this.#doRoutine());
    this.save();
    return { changed };
  }

  /** @param {number} cell @param {number[]} [hinted] */
  toggleFlag(cell, hinted = []) {
    const changed = this.#play("flag", [cell], unlessHinted(verdictOnFlag(this.game, cell), [cell], hinted));
    if (this.game.cells[cell] === FLAG) changed.push(...this.#doRoutine());
    this.save();
    return changed;
  }

  /** @param {number} cell @param {"safe" | "mine"} mark */
  toggleTrial(cell, mark) {
    if (this.trials.get(cell) === mark) this.trials.delete(cell);
    else this.trials.set(cell, mark);
    this.save();
  }

  clearTrials() {
    this.trials.clear();
    this.save();
  }

  /** Catch up with a change of the settings. */
  applySettings() {
    if (!this.uses("trials")) {
      this.controls.supposing = false;
      this.trials.clear();
    }
    if (this.game.state !== "playing") return;
    this.#doRoutine();
    this.save();
  }

  /** @param {number} [near] The cell that broke ties between equally simple hints. */
  countHint(near) {
    this.tally.hints += 1;
    this.#play("hint", near === undefined ? [] : [near]);
  }

  /** Rubbing out a pencil mark tells the player nothing, so only the undo of a loss is counted. */
  undo() {
    if (this.puzzle.board.pencil) {
      const mark = this.#lastMark();
      this.moves = this.moves.filter(({ kind }, at) => at < mark || kind === "hint");
      this.game = Object.assign(gameAfter(this.puzzle.board, this.moves), { begun: true });
    } else {
      this.tally.undos += 1;
      this.#play("undo");
    }
    this.save();
  }

  /** Before a win the time and the tally carry on, since the player has seen part of the board. */
  restart() {
    if (this.game.state === "won") {
      this.tally = this.#freshTally();
      this.clock = new Clock();
      this.moves = [];
      this.game = gameAfter(this.puzzle.board);
    } else {
      if (this.game.state === "lost") this.tally.undos += 1;
      this.#play("restart");
    }
    this.controls = { ...FRESH_CONTROLS, flagging: this.controls.flagging };
    this.trials.clear();
    this.save();
  }

  save() {
    if (this.game.state !== "playing" || this.controls.paused) this.clock.run(false);
    this.tally.ms = this.clock.ms;
    if (this.game.state === "won" && !this.tally.wonOn) this.#closeTally();
    if (this.key) saveGame(this.store, this.key, this, this.puzzle.link);
    if (this.tally.wonOn) this.#recordWin();
  }

  /** @returns {Tally} */
  #freshTally() {
    return { ms: 0, hints: 0, undos: 0, begunOn: "", wonOn: "", guesses: this.puzzle.board.pencil ? null : 0 };
  }

  /** @param {Kind} kind @param {number[]} [cells] @param {Verdict} [verdict] */
  #play(kind, cells = [], verdict = "") {
    const move = { ms: this.clock.ms, kind, verdict, cells };
    this.tally.strict = this.strict;
    this.tally.begunOn ||= today();
    if (this.uses("routine")) this.tally.assisted = true;
    this.moves.push(move);
    const changed = [...this.game.apply(move)];
    if (changed.length) this.#doubted = NO_CELL;
    for (const cell of this.trials.keys()) {
      if (this.game.cells[cell] === OPEN || changed.includes(cell)) this.trials.delete(cell);
    }
    return changed;
  }

  /** Play single numbers for the player, if that aid is on, and return the cells that changed. */
  #doRoutine() {
    const changed = [];
    while (this.uses("routine") && this.game.state === "playing") {
      const moves = nextRoutine(this.game);
      if (!moves.length) break;
      for (const { kind, cells } of moves) changed.push(...this.#play(kind, cells, "aid"));
    }
    return changed;
  }

  /** The place of the player's own last mark since the board was cleared, or -1. */
  #lastMark() {
    const at = lastMove(this.moves, ({ kind, verdict }) => kind !== "hint" && verdict !== "aid");
    return this.moves[at]?.kind === "restart" ? -1 : at;
  }

  #closeTally() {
    const { board } = this.puzzle;
    this.tally.wonOn = today();
    this.trials.clear();
    // Where the guesses are unknown, as in a game saved by 1.0.0, the squares could not be true.
    if (board.pencil || this.tally.guesses !== null) {
      this.tally.trail = trailOf(board, this.moves);
      this.tally.insights = eventsOf(board, this.moves).filter((event) => event === "insight").length;
    }
    if (!this.entry) this.firstWin ??= { ...this.tally };
  }

  /** The won game stays saved too, so a win on full storage is recorded on a later visit. */
  #recordWin() {
    if (this.entry && addFirstWin(this.store, { ...this.entry, ...this.tally })) tidyWonGames(this.store);
  }
}
