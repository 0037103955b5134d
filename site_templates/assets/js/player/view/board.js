/** Draws the board as an ARIA grid. plan.js says where each cell lies. */

import { GIVEN } from "../../logic/game.js";
import { columnName } from "../../logic/grid.js";
import { later, listed, say, sayCount } from "../../words.js";
import { CLOSED, FLAG, OPEN, rulesOf, SAFE } from "../rules/board.js";
import { element, part, setAttribute, setProperties, setText } from "./dom.js";
import { Outlines } from "./outlines.js";
import { Plan, range } from "./plan.js";
import { ruleNames } from "./rules.js";

/**
 * @import { Grid } from "../../logic/grid.js"
 * @import { Game } from "../rules/game.js"
 * @import { Trials } from "../storage/games.js"
 * @import { Note } from "./notes.js"
 */

/** @type {Record<string, string>} */
const KINDS = { [CLOSED]: "closed", [OPEN]: "open", [FLAG]: "flag", [SAFE]: "safe" };
// Translators: a screen reader says these of a cell, after its name.
/** @type {Record<string, string>} */
const SPOKEN_KINDS = { closed: later("closed"), flag: later("flag"), safe: later("marked safe") };
const SPOKEN_MARKS = { look: later("look here"), safe: later("safe"), mine: later("must be a mine") };
const SPOKEN_TRIALS = { safe: later("supposed safe"), mine: later("supposed a mine") };

/** More cells than this are only tinted, since no sentence names them all. */
const MOST_LABELS = 12;

const FLOURISH_MS = { each: 420, spread: 480 };

export class BoardView {
  /** @type {HTMLElement[]} By cell, with a hole for each absent one. */
  #cells = [];
  #plan = /** @type {Plan} */ ({});
  /** @type {Outlines | null} */
  #outlines = null;
  /** @type {HTMLElement[][]} The names of the board's columns, and of its rows. */
  #names = [];
  #shape = "";
  /** The numbers that are ringed. */
  #ringed = "";
  /** The game on show, while a number's neighbours are to be lit. @type {Game | null} */
  #lighting = null;
  /** @type {number | undefined} */
  #pointedAt;
  /** The keys hold the light until a pointer moves: a page that scrolls under a resting mouse sends it events too. */
  #byKeys = false;
  /** @type {HTMLElement[]} */
  #lit = [];
  cursor = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.grid = part(root, "grid");
    this.grid.addEventListener("focusin", ({ target }) => this.setCursor(this.cellOf(target) ?? this.cursor));
    for (const type of ["pointermove", "pointerdown"]) {
      this.grid.addEventListener(type, ({ target }) => {
        if (this.#byKeys) this.#pointAt(this.cellOf(target));
        this.#byKeys = false;
      });
    }
    this.grid.addEventListener("pointerover", ({ target }) => this.#byKeys || this.#pointAt(this.cellOf(target)));
    // A finger leaves as it lifts, and would take the light away before the player could see it.
    this.grid.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && !this.#byKeys) this.#pointAt();
    });
  }

  /** @param {EventTarget | null} target */
  cellOf = (target) => {
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? undefined : cell;
  };

  /** The cell at a point of the window, or the nearest. @param {number} x @param {number} y */
  cellNear(x, y) {
    const box = this.grid.getBoundingClientRect();
    const { columns, rows } = this.#plan.extent;
    return this.#plan.cellNear([((x - box.left) / box.width) * columns, ((y - box.top) / box.height) * rows]);
  }

  /** The part of the window that some cells take. @param {number[]} cells */
  boxOf(cells) {
    const boxes = cells.map((cell) => this.#cells[cell].getBoundingClientRect());
    const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
    const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /** Make the cells, unless those on screen will do. @param {Grid} grid @param {boolean} turned */
  build(grid, turned) {
    const shape = JSON.stringify([grid.width, grid.height, grid.name, grid.absent, turned]);
    if (shape === this.#shape) return;
    const hadFocus = this.grid.contains(document.activeElement);
    this.#shape = shape;
    this.#plan = new Plan(grid, turned);
    this.#cells = [];
    for (const cell of grid.cells) this.#cells[cell] = cellElement(...grid.placeOf(cell));
    this.grid.replaceChildren(...this.#plan.lines.map((line) => rowElement(line.map((cell) => this.#cells[cell]))));
    this.grid.dataset.grid = grid.name;
    this.grid.classList.toggle("outlined", !grid.classic);
    this.#outlines = grid.classic ? null : new Outlines(this.grid, this.#plan, this.#cells);
    this.#names = [range(grid.width).map(columnName), range(grid.height).map((y) => String(y + 1))].map((names) =>
      names.map((name) => element("span", name)),
    );
    const [letters, numbers] = this.#names;
    const rulers = [part(this.root, "across"), part(this.root, "down")];
    rulers[0].replaceChildren(...(turned ? [...numbers].reverse() : letters));
    rulers[1].replaceChildren(...(turned ? letters : numbers));
    for (const [axis, spacing] of this.#plan.rulers.entries()) setProperties(rulers[axis], spacing);
    this.setCursor(grid.has(this.cursor) ? this.cursor : grid.middle);
    if (hadFocus) this.focus();
  }

  /**
   * @param {Game} game @param {Note} note
   * @param {{trials?: Trials, dim?: boolean, light?: boolean, picture?: number[] | null}} extras
   */
  draw(game, note, { trials: ownTrials, dim, light, picture }) {
    const { grid, start, pencil, sparse } = game.board;
    const [named, trials] = [new Set(note.named), note.trials ?? ownTrials];
    const drawn = new Set(game.state === "won" ? picture : null);
    setAttribute(this.grid, "aria-label", boardLabel(game));
    this.#cells.forEach((shown, cell) => {
      const kind = KINDS[game.cells[cell]];
      const number = kind === "open" ? game.number(cell) : 0;
      // On paper a 0 is printed like any other number.
      const text = kind === "open" && (number || pencil) ? String(number) : "";
      const [mark, trial] = [note.marks?.get(cell), trials?.get(cell)];
      const starts = game.needsStart && cell === start;
      const finished = Boolean(dim && text) && game.isFinished(cell);
      const overfull = kind === "open" && number !== null && game.flagsAround(cell) > number;
      const spoken = [
        grid.nameOf(cell),
        spokenKind(game, cell, text),
        starts && say("start here"),
        // Translators: a number whose neighbours are all decided.
        finished && say("finished"),
        // Translators: a screen reader says this of a number.
        overfull && say("too many flags"),
        mark && say(SPOKEN_MARKS[mark]),
        trial && say(SPOKEN_TRIALS[trial]),
        text && spokenNeighbours(grid, cell),
      ];
      setText(shown, text);
      setAttribute(shown, "data-cell", kind);
      setAttribute(shown, "data-number", number);
      setAttribute(shown, "data-silent", number === null);
      setAttribute(shown, "data-given", sparse?.[cell] === GIVEN);
      setAttribute(shown, "data-mark", mark);
      setAttribute(shown, "data-trial", trial);
      setAttribute(shown, "data-meant", !mark && named.has(cell));
      setAttribute(shown, "data-name", !mark && named.has(cell) && named.size <= MOST_LABELS && grid.nameOf(cell));
      setAttribute(shown, "data-start", starts);
      setAttribute(shown, "data-fatal", cell === game.fatal);
      setAttribute(shown, "data-finished", finished);
      setAttribute(shown, "data-overfull", overfull);
      setAttribute(shown, "data-drawn", drawn.has(cell));
      setAttribute(shown, "aria-label", spoken.filter(Boolean).join(", "));
    });
    this.#outlines?.trace(
      "meant",
      [...named].filter((cell) => !note.marks?.has(cell)),
    );
    this.#lighting = light ? game : null;
    // When a sentence turns to other numbers, a light that was left on the last press would mislead.
    const ringed = [...(note.marks ?? [])].flatMap(([cell, mark]) => (mark === "look" ? cell : []));
    if (light && String(ringed) !== this.#ringed) this.#pointedAt = ringed.length === 1 ? ringed[0] : undefined;
    this.#ringed = String(ringed);
    this.#pointAt(this.#pointedAt);
  }

  /** The cursor is the grid's one tab stop. @param {number} cell */
  setCursor(cell) {
    this.#cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.#cells[cell].tabIndex = 0;
    this.#outlines?.trace("cursor", [cell]);
  }

  focus() {
    this.#cells[this.cursor].focus({ preventScroll: true });
  }

  /** @param {number} right @param {number} down */
  move(right, down) {
    this.setCursor(this.#plan.moved(this.cursor, right, down));
    this.focus();
    this.#byKeys = true;
    this.#pointAt(this.cursor);
    this.#cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Draw the eye to some cells. @param {number[]} cells */
  pulse(cells) {
    if (wantsStillness()) return;
    for (const cell of cells) this.#cells[cell].animate({ scale: [1, 0.72, 1] }, 260);
  }

  /** Send a ripple through some cells, from the cursor outwards. @param {number[]} cells */
  flourish(cells) {
    if (wantsStillness()) return;
    const from = this.boxOf([this.cursor]);
    const distances = cells.map((cell) => this.boxOf([cell])).map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
    const farthest = Math.max(1, ...distances);
    cells.forEach((cell, at) => {
      const timing = { duration: FLOURISH_MS.each, delay: (distances[at] / farthest) * FLOURISH_MS.spread };
      this.#cells[cell].animate(
        { scale: [1, 0.55, 1], borderRadius: ["0", "50%", "0"], easing: "ease-in-out" },
        timing,
      );
    });
  }

  /** Light the cell's names along the edges and, with that aid, a number's neighbours. @param {number} [cell] */
  #pointAt(cell = Number.NaN) {
    const [columns, rows] = this.#names;
    const isNumber = this.#cells[cell]?.textContent;
    const near = isNumber && this.#lighting ? this.#lighting.around(cell).map((at) => this.#cells[at]) : [];
    this.#pointedAt = cell;
    for (const lit of this.#lit) lit.classList.remove("lit", "lighting");
    const [x, y] = this.#plan.grid.placeOf(cell);
    this.#lit = [columns[x], rows[y], ...near].filter(Boolean);
    for (const lit of this.#lit) lit.classList.add("lit");
    if (near.length) {
      this.#cells[cell].classList.add("lighting");
      this.#lit.push(this.#cells[cell]);
    }
    this.#outlines?.mirror();
  }
}

function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Game} game */
function boardLabel({ board, minesLeft }) {
  const size = { width: board.grid.width, height: board.grid.height };
  const label =
    minesLeft === null
      ? say("Board, {width} by {height}", size)
      : sayCount(
          "Board, {width} by {height}, {count} mine",
          "Board, {width} by {height}, {count} mines",
          board.mineCount,
          size,
        );
  return [label, ...ruleNames(rulesOf(board))].join(", ");
}

/** What a screen reader says that a cell holds. @param {Game} game @param {number} cell @param {string} text */
function spokenKind(game, cell, text) {
  if (cell === game.fatal) return say("the mine you hit");
  if (game.cells[cell] !== OPEN) return say(SPOKEN_KINDS[KINDS[game.cells[cell]]]);
  if (game.number(cell) === null) return say("safe, with no number");
  // Translators: an open cell that touches no mine.
  return text || say("empty");
}

/** Off squares, the arrow keys don't tell which cells a number counts. @param {Grid} grid @param {number} cell */
function spokenNeighbours(grid, cell) {
  const cells = grid.name === "square" ? "" : listed(grid.around[cell].map((near) => grid.nameOf(near)));
  // Translators: a screen reader says this of a number. {cells} are names of cells.
  return cells && say("counts {cells}", { cells });
}

/** @param {number} x @param {number} y */
function cellElement(x, y) {
  const cell = element("div");
  cell.setAttribute("role", "gridcell");
  cell.tabIndex = -1;
  Object.assign(cell.dataset, { x, y });
  return cell;
}

/** @param {HTMLElement[]} cells */
function rowElement(cells) {
  const row = element("div", ...cells);
  row.setAttribute("role", "row");
  return row;
}
