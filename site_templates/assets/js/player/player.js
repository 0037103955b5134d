/** Wires input, rules, storage and view together, for every kind of board. Pages reach it through mount.js. */

import { say } from "../words.js";
import { Coach } from "./coach.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPage } from "./input/page.js";
import { listenToPointer } from "./input/pointer.js";
import { CLOSED, NO_CELL, OPEN } from "./rules/board.js";
import { Session } from "./session.js";
import { readSetting, SETTINGS_KEY, writeSetting } from "./storage/settings.js";
import { BoardView } from "./view/board.js";
import { part } from "./view/dom.js";
import { arrange } from "./view/fit.js";
import { pauseNote, refusalNote, restartNote, startText } from "./view/notes.js";
import { Panel } from "./view/panel.js";
import { shareText } from "./view/result.js";
import { digSpeech, flagSpeech, trialSpeech } from "./view/speech.js";

/**
 * @import { Review } from "./review/review.js"
 * @import { Puzzle } from "./session.js"
 * @import { Setting } from "./storage/settings.js"
 * @import { Store } from "./storage/store.js"
 * @import { Scene } from "./view/panel.js"
 */

export class Player {
  #view;
  #panel;
  #session;
  #coach;
  /** @type {Review | null} */
  #review = null;
  /** Whether "Start again" is waiting for its answer. */
  #asking = false;
  #zoom;

  /** @type {Record<string, () => unknown>} By a button's `data-action`. */
  commands = {
    hint: () => this.#hint(),
    back: () => this.#turnPage(-1),
    forward: () => this.#turnPage(1),
    pause: () => this.#pause(),
    switch: () => this.#toggle("flagging"),
    suppose: () => this.#session.uses("trials") && this.#toggle("supposing"),
    clear: () => this.#clearTrials(),
    zoom: () => this.#toggleZoom(),
    settings: () => this.#panel.toggleSettings(),
    undo: () => this.#undo(),
    restart: () => this.#game.begun && (this.#session.puzzle.practice ? this.#restart() : this.#ask(true)),
    wipe: () => this.#restart(),
    keep: () => this.#ask(false),
    review: () => this.#openReview(),
    share: () => this.#panel.copy(shareText(this.#session), say("Copied. It gives nothing away.")),
    link: () => this.#panel.copy(this.#session.puzzle.address ?? "", say("Copied the link to this board.")),
    position: () => this.#panel.copy(this.#game.positionText(), say("Copied, as .mine text for “packbuilder hint”.")),
  };

  /** @param {HTMLElement} root The `.player` of the template. @param {Puzzle} puzzle @param {Store} store */
  constructor(root, puzzle, store) {
    this.root = root;
    this.store = store;
    this.#view = new BoardView(root);
    this.#panel = new Panel(root);
    this.#session = new Session(puzzle, store);
    this.#coach = new Coach(this.#session);
    this.#zoom = readSetting(store, "zoom") === true;
    root.hidden = false;
    this.#show();
    this.#listenToPlayer();
    this.#listenToPage();
  }

  /** Put another puzzle on the board. @param {Puzzle} puzzle @param {number} [firstClick] */
  load(puzzle, firstClick) {
    const { flagging } = this.#session.controls;
    if (this.#game.state === "playing") this.#session.save();
    this.#session = new Session(puzzle, this.store);
    this.#coach = new Coach(this.#session);
    this.#leaveAside();
    if (!this.#game.begun) this.#session.controls.flagging = flagging;
    if (firstClick === undefined) this.#show();
    else if (this.#game.state === "ready" && !puzzle.waiting) this.#act("dig", firstClick);
    else this.#draw();
  }

  focus() {
    this.#view.focus();
  }

  get #game() {
    return this.#session.game;
  }

  /** @returns {Scene["aside"]} */
  get #aside() {
    if (this.#review) return "review";
    if (this.#asking) return "asking";
    const { controls, puzzle } = this.#session;
    return this.#game.state === "playing" && !puzzle.practice && (controls.paused || document.hidden) ? "paused" : null;
  }

  #listenToPlayer() {
    const view = this.#view;
    listenToPointer(view.grid, view.cellOf, (action, cell) => {
      const isOpen = this.#game.cells[cell] === OPEN;
      const starts = this.#game.needsStart && action === "primary";
      const digs = isOpen || starts || (action === "primary") !== this.#session.controls.flagging;
      if (action !== "chord" || isOpen) this.#act(digs ? "dig" : "flag", cell);
    });
    listenToKeys(this.root, view.cellOf, {
      move: (right, down) => view.move(right, down),
      cell: (action, cell) => this.#act(action, cell),
      command: (action) => this.commands[action](),
    });
    for (const button of this.root.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.commands[button.getAttribute("data-action") ?? ""]());
    }
    part(this.root, "settings").addEventListener("change", ({ target }) => {
      const { name, checked } = /** @type {HTMLInputElement} */ (target);
      writeSetting(this.store, /** @type {Setting} */ (name), checked);
      this.#afterMove(() => this.#session.applySettings());
    });
  }

  #listenToPage() {
    listenToPage(this.root, {
      resized: () => this.#show(this.#view.cursor),
      shownOrHidden: () => this.#draw(),
      leaving: () => this.#game.state === "playing" && this.#session.save(),
      tick: () => this.#review || this.#panel.drawTime(this.#session.clock.ms),
    });
    this.store.watch((key) => {
      if (key === undefined || key === this.#session.key) this.#followOtherTab();
      else if (key === SETTINGS_KEY) this.#draw();
    });
  }

  #followOtherTab() {
    const { state } = this.#game;
    this.#session.restore();
    if (this.#game.state !== state) this.#leaveAside();
    this.#draw();
  }

  /** Lay the board out for this screen, with the cursor on `cell`. @param {number} [cell] */
  #show(cell = this.#game.board.start) {
    const { width, height, start } = this.#game.board;
    const cursor = cell === NO_CELL ? (height >> 1) * width + (width >> 1) : cell;
    this.#panel.forgetRoom();
    this.root.classList.toggle("practice", Boolean(this.#session.puzzle.practice));
    this.#view.build(this.#game.board, arrange(this.root, this.#game.board, this.#zoom));
    this.#view.setCursor(cursor);
    this.#draw();
    this.#view.centre(cursor);
    if (this.#game.needsStart && cell === start && cell !== NO_CELL) this.#view.reveal([cell]);
  }

  /** @returns {Scene} */
  #scene() {
    const aside = this.#aside;
    const { game, ms, controls } = this.#review ?? { ...this.#session, ms: this.#session.clock.ms };
    const notes = this.#notes();
    const page = Math.min(controls.page, notes.length - 1);
    return { game, ms, aside, note: notes[page], page, pageCount: notes.length };
  }

  #notes() {
    if (this.#aside === "paused") return [pauseNote()];
    if (this.#aside === "asking") return [restartNote(this.#game)];
    return (this.#review ?? this.#coach).notes();
  }

  /** @returns {number[]} The cells that the note is about. */
  #draw() {
    const session = this.#session;
    session.clock.run(this.#game.state === "playing" && this.#aside !== "paused");
    const scene = this.#scene();
    this.#view.draw(scene.game, scene.note, {
      trials: session.uses("trials") ? session.trials : undefined,
      dim: session.uses("dim") && scene.game.state !== "won",
      light: session.uses("light"),
      picture: session.puzzle.picture,
    });
    this.#panel.draw(session, scene);
    return scene.note.show ?? [];
  }

  /** @param {"dig" | "flag"} action @param {number} cell */
  #act(action, cell) {
    const { state, board, needsStart, cells } = this.#game;
    const { puzzle, supposing } = this.#session;
    this.#view.setCursor(cell);
    if (this.#aside || state === "won" || state === "lost" || puzzle.waiting) return;
    if (needsStart && action === "dig" && puzzle.place) puzzle.place(cell);
    else if (needsStart && (action !== "dig" || cell !== board.start)) this.#pointToStart();
    else if (supposing) cells[cell] === CLOSED && this.#suppose(action, cell);
    else if (action === "dig") this.#dig(cell);
    else if (cells[cell] !== OPEN && !this.#game.isGiven(cell)) this.#flag(cell);
  }

  /** Make a move and show what came of it. @template T @param {() => T} move */
  #afterMove(move) {
    const before = this.#game.state;
    const outcome = move();
    this.#coach.moved();
    const show = this.#draw();
    if (this.#game.state === before) return outcome;
    if (this.#game.state === "lost") this.#view.reveal(show);
    if (this.#game.state === "won") {
      this.root.dispatchEvent(new CustomEvent("puzzle-won", { bubbles: true, detail: { ...this.#session.tally } }));
    }
    return outcome;
  }

  /** @param {number} cell */
  #dig(cell) {
    const game = this.#game;
    const targets = game.targets(cell);
    const { changed, refused } = this.#afterMove(() => this.#session.dig(cell, this.#coach.hinted));
    if (refused) {
      this.#coach.trouble = refusalNote(refused, targets);
      this.#draw();
      this.#view.pulse(targets);
    } else if (!targets.length && game.cells[cell] === OPEN) {
      this.#view.pulse(game.around(cell).filter((near) => game.cells[near] === CLOSED));
    }
    this.#panel.announce(this.#coach.trouble?.lines[0] ?? digSpeech(game, cell, changed));
  }

  /** @param {number} cell */
  #flag(cell) {
    const changed = this.#afterMove(() => this.#session.toggleFlag(cell, this.#coach.hinted));
    this.#panel.announce(flagSpeech(this.#game, cell, changed));
  }

  /** @param {"dig" | "flag"} action @param {number} cell */
  #suppose(action, cell) {
    this.#session.toggleTrial(cell, action === "dig" ? "safe" : "mine");
    this.#coach.trouble = null;
    this.#draw();
    this.#panel.announce(trialSpeech(this.#game, cell, this.#session.trials.get(cell)));
  }

  #clearTrials() {
    if (!this.#session.trials.size) return;
    this.#session.clearTrials();
    this.#draw();
    this.#panel.announce(say("The trial marks are cleared."));
  }

  #pointToStart() {
    const { start } = this.#game.board;
    this.#panel.announce(startText(this.#game));
    if (start === NO_CELL) return;
    this.#view.reveal([start]);
    this.#view.pulse([start]);
  }

  #hint() {
    const { state, needsStart } = this.#game;
    if (needsStart) return this.#pointToStart();
    if (state === "won" || state === "lost" || this.#aside) return;
    this.#coach.press();
    this.#view.reveal(this.#draw());
  }

  /** @param {number} by */
  #turnPage(by) {
    const { page, pageCount } = this.#scene();
    if (page + by < 0 || page + by >= pageCount) return;
    (this.#review ?? this.#session).controls.page = page + by;
    if (!this.#review) this.#session.save();
    this.#view.reveal(this.#draw());
  }

  #pause() {
    if (this.#game.state !== "playing" || this.#asking || this.#session.puzzle.practice) return;
    this.#toggle("paused");
    if (this.#aside) part(this.root, "cover").focus({ preventScroll: true });
    else this.focus();
  }

  /** @param {"flagging" | "supposing" | "paused"} control */
  #toggle(control) {
    const { controls } = this.#session;
    controls[control] = !controls[control];
    this.#draw();
    this.#session.save();
    if (control !== "supposing") return;
    this.#panel.announce(controls.supposing ? say("Your marks are now only trials.") : say("Your moves count again."));
  }

  #toggleZoom() {
    this.#zoom = !this.#zoom;
    writeSetting(this.store, "zoom", this.#zoom);
    this.#show(this.#view.cursor);
    this.#view.reveal([this.#view.cursor, ...this.#draw()]);
  }

  /** After a loss the button that was pressed goes away, so the board takes the focus. */
  #undo() {
    if (!this.#session.canUndo || this.#aside) return;
    const lost = this.#game.state === "lost";
    this.#coach.forget();
    this.#session.undo();
    this.#draw();
    if (lost) this.focus();
    this.#panel.announce(say("Undone."));
  }

  /** A frame on another site may not call confirm(), so the panel asks. @param {boolean} asking */
  #ask(asking) {
    this.#asking = asking;
    this.#draw();
    if (asking) this.#panel.button("keep").focus({ preventScroll: this.root.classList.contains("docked") });
    else this.focus();
  }

  #restart() {
    this.#leaveAside();
    this.#coach.forget();
    this.#session.restart();
    this.#show();
    this.focus();
    this.#panel.announce(say("The board is as it was at the start."));
  }

  async #openReview() {
    const session = this.#session;
    const loaded = await import("./review/review.js").catch(() => null);
    if (!loaded) return this.#panel.remark(say("The review didn't load. Check your connection and reload the page."));
    if (session !== this.#session || this.#game.state !== "won" || this.#aside) return;
    this.#review = new loaded.Review(this.root, session, {
      changed: () => this.#view.reveal(this.#draw()),
      closed: () => {
        this.#leaveAside();
        this.#draw();
        this.#panel.button("review").focus({ preventScroll: true });
      },
    });
    this.#draw();
    this.#review.focus();
  }

  #leaveAside() {
    this.#review?.remove();
    this.#review = null;
    this.#asking = false;
  }
}
