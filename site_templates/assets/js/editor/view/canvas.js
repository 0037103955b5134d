/** The player's board, showing a draft with its answer, or the solution so far. editor-board.css has the extra looks. */

import { GIVEN } from "../../logic/game.js";
import { Grid } from "../../logic/grid.js";
import { CLOSED, FLAG, OPEN, SAFE } from "../../player/rules/board.js";
import { Game } from "../../player/rules/game.js";
import { BoardView } from "../../player/view/board.js";
import { part, setAttribute } from "../../player/view/dom.js";
import { EDGE } from "../../player/view/fit.js";
import { extent } from "../../player/view/plan.js";
import { later, say } from "../../words.js";
import { boardOfDraft, hasPaint } from "../model/draft.js";

/**
 * @import { Mark } from "../../player/view/notes.js"
 * @import { Draft } from "../model/draft.js"
 * @import { Change } from "../solving/mending.js"
 * @typedef {object} Scene What is shown over a draft.
 * @property {number[]} [stuck]
 * @property {Change[]} [changes] Those of the chosen offer.
 * @property {Change[]} [offered] Those that are an offer by themselves.
 * @property {number[]} [decided] If given, all other cells are closed, as in a game.
 * @property {number[]} [insights] The cells that took one.
 * @property {number[]} [fresh] The cells of the latest step.
 * @property {Map<number, Mark>} [marks]
 */

const CELL_PX = { least: 11, worthZooming: 30, zoomed: 38, most: 60 };
/** How far from a cell's centre, across and down together, in cells. A side's middle is at 0.5, and a corner at 1. */
const CORNERS_BEGIN = 0.6;
// Translators: a screen reader says these of a cell in the editor, after its name.
const SPOKEN_CHANGES = {
  add: later("add a mine"),
  remove: later("remove the mine"),
  show: later("show the number"),
  hide: later("drop the number"),
};

export class Canvas {
  #root;
  #room;
  #whole = new Grid({ width: 1, height: 1 });
  /** @type {HTMLElement[]} */
  #cells = [];
  /** A verdict or an offer leaves the cells of this as they are. @type {Draft | null} */
  #drawn = null;
  #fitted;
  #zoom = false;
  canZoom = false;
  /** Whether some of the board is out of sight. */
  pans = false;

  /** @param {HTMLElement} root @param {() => void} fitted Called when the cells have changed size. */
  constructor(root, fitted) {
    this.#root = root;
    this.#room = part(root, "room");
    this.#fitted = fitted;
    this.view = new BoardView(root);
    new ResizeObserver(() => this.#fit()).observe(this.#room);
  }

  get zoomed() {
    return this.#zoom && this.canZoom;
  }

  toggleZoom() {
    this.#zoom = !this.zoomed;
    this.#fit();
    this.reveal(this.view.cursor, "center");
  }

  /**
   * The cell that a stroke paints as it passes a point of the window. A cell's corners don't count, or a slanting
   * stroke would paint the cells on both sides of it too.
   * @param {number} x @param {number} y
   */
  cellCrossedAt(x, y) {
    const cell = this.view.cellOf(document.elementFromPoint(x, y));
    if (cell === undefined) return undefined;
    const { left, top, width, height } = this.view.boxOf([cell]);
    const fromCentre = Math.abs((x - left) / width - 0.5) + Math.abs((y - top) / height - 0.5);
    return fromCentre < CORNERS_BEGIN ? cell : undefined;
  }

  /** @param {number} cell @param {ScrollLogicalPosition} [where] */
  reveal(cell, where = "nearest") {
    if (this.pans) this.#cells[cell].scrollIntoView({ block: "nearest", inline: where });
  }

  /** @param {number} cell */
  spoken(cell) {
    return this.#cells[cell].getAttribute("aria-label") ?? "";
  }

  /** @param {Draft} draft @param {Scene} scene */
  draw(draft, scene) {
    this.#build(draft);
    const game = new Game(boardOfDraft(draft));
    const { board } = game;
    const [stuck, insights] = [new Set(scene.stuck), new Set(scene.insights)];
    const [fresh, decided] = [new Set(scene.fresh), new Set(scene.decided)];
    const [changes, offered] = [scene.changes, scene.offered].map(
      (some) => new Map(some?.map(({ cell, does }) => [cell, does])),
    );
    const solving = Boolean(scene.decided);
    game.begun = solving;
    game.cells = game.cells.map((_, cell) => {
      if (!board.grid.has(cell)) return OPEN;
      if (solving ? !decided.has(cell) : game.needsStart && cell === board.start) return CLOSED;
      if (board.mines[cell]) return FLAG;
      if (!board.pencil || game.isGiven(cell)) return OPEN;
      return solving ? SAFE : CLOSED;
    });
    if (solving || draft !== this.#drawn) this.view.draw(game, { lines: [], marks: scene.marks }, {});
    this.#drawn = solving ? null : draft;
    this.#root.classList.toggle("solving", solving);
    this.#cells.forEach((shown, cell) => {
      const [gap, change] = [!board.grid.has(cell), changes.get(cell)];
      const locked = !solving && hasPaint(draft, "lock", cell);
      const spoken = [
        gap || !solving ? spokenDrawing(game, cell) : shown.getAttribute("aria-label"),
        // Translators: a screen reader says these of a cell in the editor, after its name.
        locked && say("locked"),
        stuck.has(cell) && say("undecided"),
        insights.has(cell) && say("an insight"),
        change && say(SPOKEN_CHANGES[change]),
      ];
      setAttribute(shown, "data-gap", gap);
      setAttribute(shown, "data-locked", locked);
      setAttribute(shown, "data-stuck", stuck.has(cell));
      setAttribute(shown, "data-change", change ?? offered.get(cell));
      setAttribute(shown, "data-chosen", Boolean(change));
      setAttribute(shown, "data-insight", insights.has(cell));
      setAttribute(shown, "data-fresh", fresh.has(cell));
      setAttribute(shown, "aria-label", spoken.filter(Boolean).join(", "));
    });
  }

  /** Gaps are drawn too, so that they can be painted back. @param {Draft} draft */
  #build({ width, height, grid: name }) {
    const whole = this.#whole;
    if (this.#cells.length && width === whole.width && height === whole.height && name === whole.name) return;
    this.#whole = new Grid({ width, height, name });
    this.view.build(this.#whole, false);
    this.#cells = [.../** @type {NodeListOf<HTMLElement>} */ (this.view.grid.querySelectorAll("[role=gridcell]"))];
    this.#fit();
  }

  #fit() {
    const { columns, rows } = extent(this.#whole, false);
    const { clientWidth, clientHeight } = this.#room;
    const fitting = Math.floor(Math.min(CELL_PX.most, (clientWidth - EDGE) / columns, (clientHeight - EDGE) / rows));
    this.canZoom = fitting < CELL_PX.worthZooming;
    const cell = this.zoomed ? CELL_PX.zoomed : Math.max(fitting, CELL_PX.least);
    this.pans = cell > fitting;
    this.#room.style.setProperty("--cell", `${cell}px`);
    this.#room.classList.toggle("pans", this.pans);
    this.#fitted();
  }
}

/** @param {Game} game @param {number} cell */
function spokenDrawing(game, cell) {
  const { grid, mines, start, sparse, pencil } = game.board;
  // Translators: a screen reader says these of a cell in the editor, after its name.
  if (!grid.has(cell) || mines[cell]) return `${grid.nameOf(cell)}, ${mines[cell] ? say("mine") : say("gap")}`;
  const number = pencil && !game.isGiven(cell) ? null : game.number(cell);
  const spoken = [
    grid.nameOf(cell),
    number === null ? say("safe, with no number") : String(number),
    game.needsStart && cell === start && say("start here"),
    sparse?.[cell] === GIVEN && say("given"),
  ];
  return spoken.filter(Boolean).join(", ");
}
