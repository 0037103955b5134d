/** Wires input, rules, storage and view together. The daily page and free play each hand it a puzzle. */

import { Coach } from "./coach.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { NO_CELL } from "./rules/board.js";
import { CLOSED, OPEN } from "./rules/game.js";
import { Session } from "./session.js";
import { BoardView } from "./view/board.js";
import { find } from "./view/dom.js";
import { arrange } from "./view/fit.js";
import { flagSpeech, moveSpeech, PAUSED, startText } from "./view/notes.js";
import { Panel } from "./view/panel.js";
import { shareText } from "./view/result.js";

/**
 * @import { Puzzle } from "./session.js"
 * @import { Store } from "./storage/store.js"
 */

const TICK_MS = 200;

export class Player {
  root = find(".player");
  #view = new BoardView(this.root);
  #panel = new Panel(this.root);
  #coach = new Coach();
  #session;
  #flagging = false;
  #resting = false;
  #zoom;

  /** @type {Record<string, () => unknown>} By a button's `data-action`. */
  commands = {
    hint: () => this.#hint(),
    pause: () => this.#pause(),
    switch: () => this.#switchTool(),
    zoom: () => this.#toggleZoom(),
    undo: () => this.#game.state === "lost" && this.#goOn(() => this.#session.undo(), "Undone."),
    restart: () => this.#goOn(() => this.#session.restart(), "The board is closed again."),
    share: () => this.#panel.copy(shareText(this.#session, location.href), "Copied. It gives nothing away."),
    link: () => this.#panel.copy(location.href, "Copied the link to this board."),
    position: () => this.#panel.copy(this.#game.positionText(), "Copied, as .mine text for “packbuilder hint”."),
  };

  /** @param {Puzzle} puzzle @param {Store} store */
  constructor(puzzle, store) {
    this.store = store;
    this.#session = new Session(puzzle, store);
    this.#zoom = store.read("settings")?.zoom === true;
    this.root.hidden = false;
    this.#show();
    this.#listenToPlayer();
    this.#listenToPage();
    this.#coach.prepare().then(() => this.#game.state === "lost" && this.#draw());
  }

  /** Put another puzzle on the board. @param {Puzzle} puzzle @param {number} [firstClick] */
  load(puzzle, firstClick) {
    if (this.#game.state === "playing") this.#session.save();
    this.#session = new Session(puzzle, this.store);
    this.#resting = false;
    this.#coach.forget();
    if (firstClick === undefined) this.#show();
    else if (this.#game.state === "ready" && !puzzle.waiting) this.#dig(firstClick);
    else this.#draw();
  }

  focus() {
    this.#view.focus();
  }

  get #game() {
    return this.#session.game;
  }

  get #paused() {
    return this.#game.state === "playing" && (this.#resting || document.hidden);
  }

  #listenToPlayer() {
    const view = this.#view;
    listenToPointer(view.grid, view.cellOf, (action, cell) => {
      const isOpen = this.#game.cells[cell] === OPEN;
      const starts = this.#game.state === "ready" && action === "primary";
      if (action === "chord") isOpen && this.#act("dig", cell);
      else this.#act(isOpen || starts || (action === "primary") !== this.#flagging ? "dig" : "flag", cell);
    });
    listenToKeys(this.root, view.cellOf, {
      move: (right, down) => view.move(right, down),
      cell: (action, cell) => this.#act(action, cell),
      command: (action) => this.commands[action](),
    });
    for (const button of this.root.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.commands[button.getAttribute("data-action") ?? ""]());
    }
  }

  #listenToPage() {
    // The width is 0 until the page shows the puzzle, and changes when a phone is turned.
    let width = this.root.clientWidth;
    new ResizeObserver(() => {
      if (width !== this.root.clientWidth) requestAnimationFrame(() => this.#show(this.#view.cursor));
      width = this.root.clientWidth;
    }).observe(this.root);
    const keepTime = () => this.#game.state === "playing" && this.#session.save();
    addEventListener("pagehide", () => document.hidden || keepTime());
    document.addEventListener("visibilitychange", () => {
      this.#draw();
      if (document.hidden) keepTime();
    });
    this.store.watch((key = this.#session.key) => key === this.#session.key && this.#followOtherTab());
    setInterval(() => this.#panel.drawTime(this.#session.clock.ms), TICK_MS);
  }

  #followOtherTab() {
    const before = this.#game.count(OPEN);
    this.#session.restore();
    if (this.#game.count(OPEN) !== before) this.#coach.forget();
    this.#draw();
  }

  /** Lay the board out for this screen, with the cursor on `cell`. @param {number} [cell] */
  #show(cell = this.#game.board.start) {
    const { width, height } = this.#game.board;
    const cursor = cell === NO_CELL ? (height >> 1) * width + (width >> 1) : cell;
    this.#view.build(this.#game.board, arrange(this.root, this.#game.board, this.#zoom));
    this.#view.setCursor(cursor);
    this.#draw();
    this.#view.centre(cursor);
    if (this.#game.state === "ready" && cell === this.#game.board.start && cell !== NO_CELL) this.#view.reveal([cell]);
  }

  #draw() {
    const paused = this.#paused;
    const note = paused ? PAUSED : this.#coach.note(this.#session);
    this.#session.clock.run(this.#game.state === "playing" && !paused);
    this.#view.draw(this.#game, note);
    this.#panel.draw(this.#session, note, { paused, flagging: this.#flagging });
    return note.show ?? [];
  }

  /** @param {"dig" | "flag"} action @param {number} cell */
  #act(action, cell) {
    const { state, board } = this.#game;
    const { place } = this.#session.puzzle;
    this.#view.setCursor(cell);
    if (state === "ready") {
      if (action === "dig" && place) place(cell);
      else if (action === "dig" && cell === board.start) this.#dig(cell);
      else this.#pointToStart();
    } else if (state === "playing" && !this.#paused) {
      if (action === "dig") this.#dig(cell);
      else if (this.#game.cells[cell] !== OPEN) this.#flag(cell);
    }
  }

  /** @param {number} cell */
  #dig(cell) {
    const game = this.#game;
    const opened = this.#session.dig(cell);
    const lost = game.state === "lost";
    if (lost) this.#coach.forget();
    else if (opened.length) this.#coach.cellsOpened(this.#session, cell);
    else if (game.cells[cell] === OPEN)
      this.#view.pulse(game.around(cell).filter((near) => game.cells[near] === CLOSED));
    const show = this.#draw();
    if (lost) this.#view.reveal(show);
    this.#panel.say(lost ? "Mine. Press U to undo." : moveSpeech(game, cell, opened));
  }

  /** @param {number} cell */
  #flag(cell) {
    this.#session.toggleFlag(cell);
    this.#draw();
    this.#panel.say(flagSpeech(this.#game, cell));
  }

  #pointToStart() {
    const { start } = this.#game.board;
    this.#panel.say(startText(this.#game));
    if (start === NO_CELL) return;
    this.#view.reveal([start]);
    this.#view.pulse([start]);
  }

  async #hint() {
    if (this.#game.state === "ready") return this.#pointToStart();
    if (!this.#coach.prepared) await this.#coach.prepare();
    if (this.#game.state !== "playing" || this.#paused) return;
    this.#coach.press(this.#session);
    this.#view.reveal(this.#draw());
  }

  #pause() {
    if (this.#game.state !== "playing") return;
    this.#resting = !this.#resting;
    this.#draw();
    this.#session.save();
    if (this.#resting) find(".board-cover").focus({ preventScroll: true });
    else this.focus();
  }

  #switchTool() {
    this.#flagging = !this.#flagging;
    this.#draw();
  }

  #toggleZoom() {
    this.#zoom = !this.#zoom;
    this.store.write("settings", { zoom: this.#zoom });
    this.#show(this.#view.cursor);
    this.#view.reveal([this.#view.cursor, ...this.#draw()]);
  }

  /** Leave a finished game. The button that was pressed goes away, so the board takes the focus. @param {() => void} change @param {string} speech */
  #goOn(change, speech) {
    change();
    this.#coach.forget();
    if (this.#game.state === "ready") this.#show();
    else this.#draw();
    this.focus();
    this.#panel.say(speech);
  }
}
