/** Wires input, rules, storage and view together, for every kind of board. Pages reach it through mount.js. */

import { say } from "../words.js";
import { Coach } from "./coach.js";
import { sendEvent } from "./events.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPage } from "./input/page.js";
import { listenToPointer } from "./input/pointer.js";
import { Presses } from "./presses.js";
import { FLAG } from "./rules/board.js";
import { Session } from "./session.js";
import { readChoice, readSetting, SETTINGS_KEY, writeSetting } from "./storage/settings.js";
import { BoardView } from "./view/board.js";
import { part } from "./view/dom.js";
import { pauseNote, restartNote } from "./view/notes.js";
import { Panel } from "./view/panel.js";
import { shareText } from "./view/result.js";
import { SettingsSheet } from "./view/settings.js";
import { Stage } from "./view/stage.js";

/**
 * @import { Review as OwnReview } from "./review/review.js"
 * @import { Puzzle } from "./session.js"
 * @import { Store } from "./storage/store.js"
 * @import { Note } from "./view/notes.js"
 * @import { Scene } from "./view/panel.js"
 * @typedef {Pick<OwnReview, "game" | "ms" | "controls" | "notes" | "focus" | "remove">} Review
 */

/** These commands leave the settings open. Any other needs the note's place. */
const WITHIN_SETTINGS = ["settings", "share", "link", "position", "zoom"];

export class Player {
  #view;
  #stage;
  #panel;
  #settings;
  #session;
  #coach;
  #presses;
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
    suppose: () => this.#takesMoves && this.#session.uses("trials") && this.#toggle("supposing"),
    confirm: () => this.#takesMoves && this.#presses.confirmTrials(),
    clear: () => this.#takesMoves && this.#presses.clearTrials(),
    zoom: () => this.#toggleZoom(),
    settings: () => this.#showSettings(!this.#settings.open),
    undo: () => this.#undo(),
    redo: () => this.#redo(),
    restart: () => this.#game.begun && (this.#session.puzzle.practice ? this.#restart() : this.#ask(true)),
    wipe: () => this.#restart(),
    keep: () => this.#ask(false),
    review: () => this.#openReview(),
    share: () => this.#share(),
    link: () => this.#copy(this.#session.puzzle.address ?? "", say("Copied the link to this board.")),
    position: () => this.#copy(this.#game.positionText(), say("Copied, as .mine text for “packbuilder hint”.")),
  };

  /** @param {HTMLElement} root The `.player` of the template. @param {Puzzle} puzzle @param {Store} store */
  constructor(root, puzzle, store) {
    this.root = root;
    this.store = store;
    this.#view = new BoardView(root);
    this.#stage = new Stage(root, this.#view);
    this.#panel = new Panel(root);
    this.#settings = new SettingsSheet(root, store, {
      changed: () => this.#afterMove(() => this.#session.applySettings()),
      closed: () => this.#draw(),
    });
    [this.#session, this.#coach, this.#presses] = this.#partsFor(puzzle);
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
    [this.#session, this.#coach, this.#presses] = this.#partsFor(puzzle);
    this.#leaveAside();
    if (!this.#game.begun) this.#session.controls.flagging = flagging;
    if (firstClick === undefined) return this.#show();
    this.#stage.key = this.#session.key;
    if (this.#game.state === "ready" && !puzzle.waiting) this.#act("dig", firstClick);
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

  get #takesMoves() {
    return !this.#aside && !this.#session.puzzle.waiting && ["ready", "playing"].includes(this.#game.state);
  }

  /** @param {Puzzle} puzzle @returns {[Session, Coach, Presses]} */
  #partsFor(puzzle) {
    /** @type {Session} */
    const session = new Session(puzzle, this.store, (milestone) => sendEvent(this.root, milestone, session));
    const coach = new Coach(session);
    const presses = new Presses(session, coach, {
      play: (move) => this.#afterMove(move),
      draw: () => this.#draw(),
      pulse: (cells) => this.#view.pulse(cells),
      reveal: (cells) => this.#stage.reveal(cells),
      announce: (text) => this.#panel.announce(text),
    });
    return [session, coach, presses];
  }

  #listenToPlayer() {
    const view = this.#view;
    listenToPointer(
      view.grid,
      view.cellOf,
      (press, cell) => this.#act(this.#presses.meaning(press, cell), cell),
      () => readChoice(this.store, "longPress"),
    );
    listenToKeys(this.root, view.cellOf, {
      move: (right, down) => {
        view.move(right, down);
        this.#stage.reveal([view.cursor]);
      },
      cell: (action, cell) => {
        view.setCursor(cell);
        view.focus();
        this.#act(action, cell);
      },
      command: (action) => this.#run(action),
    });
    for (const button of this.root.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.#run(button.getAttribute("data-action") ?? ""));
    }
  }

  #listenToPage() {
    listenToPage(this.root, {
      resized: () => this.#arrange() && this.#draw(true),
      shownOrHidden: () => this.#draw(),
      leaving: () => this.#game.state === "playing" && this.#session.save(),
      tick: () => this.#review || this.#panel.drawTime(this.#session.clock.ms),
    });
    this.store.watch((key) => {
      if (key === undefined || key === this.#session.key) this.#followOtherTab();
      else if (key === SETTINGS_KEY) this.#draw();
    });
  }

  /** @param {string} command */
  #run(command) {
    if (this.#settings.open && !WITHIN_SETTINGS.includes(command)) this.#showSettings(false);
    this.commands[command]();
  }

  #followOtherTab() {
    const { state } = this.#game;
    this.#session.restore();
    if (this.#game.state !== state) this.#leaveAside();
    this.#draw();
  }

  /** Lay a game out afresh, with the cursor on its last move or its start. */
  #show() {
    const { board, needsStart } = this.#game;
    const played = needsStart ? undefined : this.#session.moves.at(-1)?.cells[0];
    const cursor = played ?? (board.grid.has(board.start) && !board.sparse ? board.start : board.grid.middle);
    this.#stage.open(this.#session.key, cursor);
    this.#draw();
    this.#view.setCursor(cursor);
    if (needsStart) this.#stage.reveal([cursor]);
  }

  #arrange() {
    const picture = Boolean(this.#session.puzzle.picture) && this.#game.state === "won" && !this.#review;
    return this.#stage.arrange(this.#game.board, { zoom: this.#zoom, picture });
  }

  /** @returns {Scene} */
  #scene() {
    const { game, ms, controls } = this.#review ?? { ...this.#session, ms: this.#session.clock.ms };
    const notes = this.#notes();
    const page = Math.min(controls.page, notes.length - 1);
    const { canZoom, zoomed } = this.#stage;
    const [aside, setting] = [this.#aside, this.#settings.open];
    return { game, ms, aside, setting, note: notes[page], page, pageCount: notes.length, canZoom, zoomed };
  }

  #notes() {
    if (this.#aside === "paused") return [pauseNote()];
    if (this.#aside === "asking") return [restartNote(this.#game)];
    return (this.#review ?? this.#coach).notes();
  }

  /** @param {boolean} [arranged] Whether the board has been laid out anew. @returns {Note} */
  #draw(arranged = this.#arrange()) {
    const session = this.#session;
    session.clock.run(this.#game.state === "playing" && this.#aside !== "paused");
    const scene = this.#scene();
    const over = ["won", "lost"].includes(this.#game.state) ? this.#game.state : "";
    this.#view.draw(scene.game, scene.note, {
      trials: session.uses("trials") ? session.trials : undefined,
      dim: session.uses("dim") && scene.game.state !== "won",
      // No eye finds a knight's cells at a glance.
      light: session.uses("light") || scene.game.board.grid.name === "knight",
      picture: session.puzzle.picture,
    });
    this.#settings.draw(session);
    const phase = scene.setting ? "settings" : over && `${over} ${scene.aside}`;
    this.#stage.shareRoom(phase, Boolean(scene.note.show?.length), () => this.#panel.draw(session, scene));
    if (arranged) {
      this.#stage.findPlace();
      this.#stage.pointTo(scene.note);
    }
    return scene.note;
  }

  /** Draw, and bring the note and its cells into sight. */
  #drawAndPoint() {
    this.#stage.pointTo(this.#draw());
    this.#stage.comeIntoView();
  }

  /** @param {"dig" | "flag" | null} action @param {number} cell */
  #act(action, cell) {
    this.#view.setCursor(cell);
    this.#stage.keepPlace(cell);
    if (this.#settings.open) this.#showSettings(false);
    if (action && this.#takesMoves) this.#presses.act(action, cell);
  }

  /** Make a move and show what came of it. @template T @param {() => T} move */
  #afterMove(move) {
    const before = this.#game.state;
    const outcome = move();
    this.#coach.moved();
    const note = this.#draw();
    const { state, cells } = this.#game;
    if (state === before) return outcome;
    if (state === "lost") this.#stage.pointTo(note);
    if (state === "won") this.#view.flourish([...cells.keys()].filter((cell) => cells[cell] === FLAG));
    return outcome;
  }

  #hint() {
    if (this.#game.needsStart) return this.#presses.pointToStart();
    if (!this.#takesMoves) return;
    this.#coach.press();
    this.#drawAndPoint();
  }

  /** @param {number} by */
  #turnPage(by) {
    const { page, pageCount } = this.#scene();
    if (page + by < 0 || page + by >= pageCount) return;
    (this.#review ?? this.#session).controls.page = page + by;
    if (!this.#review) this.#session.save();
    this.#drawAndPoint();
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
    if (!this.#stage.canZoom) return;
    this.#zoom = !this.#zoom;
    writeSetting(this.store, "zoom", this.#zoom);
    this.#draw();
  }

  /** @param {boolean} open */
  #showSettings(open) {
    this.#settings.open = open;
    this.#draw();
  }

  #share() {
    sendEvent(this.root, "share", this.#session);
    return this.#copy(shareText(this.#session), say("Copied. It gives nothing away."));
  }

  /** @param {string} text @param {string} done */
  async #copy(text, done) {
    await this.#panel.copy(text, done);
    this.#stage.makeRoom();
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

  #redo() {
    if (!this.#session.canRedo || this.#aside) return;
    this.#afterMove(() => this.#session.redo());
    this.#panel.announce(say("Redone."));
  }

  /** A frame on another site may not call confirm(), so the panel asks. @param {boolean} asking */
  #ask(asking) {
    this.#asking = asking;
    this.#draw();
    if (asking) this.#panel.button("keep").focus({ preventScroll: true });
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
    this.showReview(loaded.Review);
  }

  /**
   * Let a review take the game's place on the board: that of a won game, or the desk's solution.
   * @param {new (...parts: ConstructorParameters<typeof OwnReview>) => Review} Kind
   */
  showReview(Kind) {
    this.#review = new Kind(this.root, this.#session, {
      changed: () => this.#drawAndPoint(),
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
