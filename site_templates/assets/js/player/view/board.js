/** Draws the board as an ARIA grid. A turned board has its columns and rows swapped; its cells keep their names. */

import { cellName, columnName } from "../../logic/grid.js";
import { CLOSED, FLAG, OPEN } from "../rules/game.js";
import { element, part, setAttribute, setText } from "./dom.js";

/**
 * @import { Board } from "../rules/board.js"
 * @import { Game } from "../rules/game.js"
 * @import { Note } from "./notes.js"
 */

/** @type {Record<string, string>} */
const KINDS = { [CLOSED]: "closed", [OPEN]: "open", [FLAG]: "flag" };
const SPOKEN_MARKS = { look: "look here", safe: "safe", mine: "must be a mine" };

export class BoardView {
  /** @type {HTMLElement[]} By cell. */
  #cells = [];
  /** @type {number[][]} The cells as they lie on the screen. */
  #lines = [];
  /** @type {HTMLElement[][]} The names of the board's columns, and of its rows. */
  #names = [];
  #shape = "";
  #width = 0;
  cursor = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.grid = part(root, "grid");
    this.grid.addEventListener("focusin", ({ target }) => this.setCursor(this.cellOf(target) ?? this.cursor));
    this.grid.addEventListener("pointerover", ({ target }) => this.#lightNames(this.cellOf(target)));
    this.grid.addEventListener("pointerleave", () => this.#lightNames());
  }

  /** @param {EventTarget | null} target */
  cellOf = (target) => {
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? undefined : cell;
  };

  /** Make the cells, unless those on screen will do. @param {Board} board @param {boolean} turned */
  build({ width, height }, turned) {
    const shape = `${width} ${height} ${turned}`;
    if (shape === this.#shape) return;
    const hadFocus = this.grid.contains(document.activeElement);
    this.#shape = shape;
    this.#width = width;
    this.#cells = range(width * height).map((cell) => cellElement(cell % width, Math.floor(cell / width)));
    this.#lines = turned
      ? range(width).map((x) => range(height).map((y) => y * width + x))
      : range(height).map((y) => range(width).map((x) => y * width + x));
    this.grid.replaceChildren(...this.#lines.map((line) => rowElement(line.map((cell) => this.#cells[cell]))));
    this.#names = [range(width).map(columnName), range(height).map((y) => String(y + 1))].map((names) =>
      names.map((name) => element("span", name)),
    );
    part(this.root, turned ? "down" : "across").replaceChildren(...this.#names[0]);
    part(this.root, turned ? "across" : "down").replaceChildren(...this.#names[1]);
    this.setCursor(Math.min(this.cursor, width * height - 1));
    if (hadFocus) this.focus();
  }

  /** @param {Game} game @param {Note} note */
  draw(game, { marks, named = [] }) {
    const { width, height, mineCount, start } = game.board;
    const ready = game.state === "ready";
    setAttribute(this.grid, "aria-label", `Board, ${width} by ${height}, mines: ${mineCount}`);
    this.#cells.forEach((shown, cell) => {
      const kind = KINDS[game.cells[cell]];
      const number = kind === "open" ? game.number(cell) : 0;
      const mark = marks?.get(cell);
      const starts = ready && cell === start;
      const spoken = [
        cellName(cell, width),
        cell === game.fatal ? "the mine you hit" : kind === "open" ? number || "empty" : kind,
        starts && "start here",
        mark && SPOKEN_MARKS[mark],
      ];
      setText(shown, number ? String(number) : "");
      setAttribute(shown, "data-cell", kind);
      setAttribute(shown, "data-number", number);
      setAttribute(shown, "data-mark", mark);
      setAttribute(shown, "data-name", !mark && named.includes(cell) && cellName(cell, width));
      setAttribute(shown, "data-start", starts);
      setAttribute(shown, "data-fatal", cell === game.fatal);
      setAttribute(shown, "aria-label", spoken.filter(Boolean).join(", "));
    });
  }

  /** The cursor is the grid's one tab stop. @param {number} cell */
  setCursor(cell) {
    this.#cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.#cells[cell].tabIndex = 0;
  }

  focus() {
    this.#cells[this.cursor].focus({ preventScroll: true });
  }

  /** @param {number} right @param {number} down */
  move(right, down) {
    const row = this.#lines.findIndex((line) => line.includes(this.cursor));
    const column = this.#lines[row].indexOf(this.cursor);
    this.setCursor(nearest(nearest(this.#lines, row + down), column + right));
    this.focus();
    this.#lightNames(this.cursor);
    this.reveal([this.cursor]);
  }

  /** Scroll as little as will show the cells; the last ones win if not all fit. @param {number[]} cells */
  reveal(cells) {
    // A panning board's names stick to its frame, so the frame's top must be on screen.
    const { top } = part(this.root, "frame").getBoundingClientRect();
    if (top < 0 && this.root.classList.contains("pans")) scrollBy(0, top);
    for (const cell of cells) this.#cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} cell */
  centre(cell) {
    const frame = part(this.root, "frame");
    const [inner, outer] = [this.#cells[cell], frame].map((box) => box.getBoundingClientRect());
    frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  /** Draw the eye to some cells. @param {number[]} cells */
  pulse(cells) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const cell of cells) this.#cells[cell].animate({ scale: [1, 0.72, 1] }, 260);
  }

  /** @param {number} [cell] */
  #lightNames(cell = Number.NaN) {
    const place = [cell % this.#width, Math.floor(cell / this.#width)];
    this.#names.forEach((names, axis) => {
      for (const [index, name] of names.entries()) name.classList.toggle("lit", index === place[axis]);
    });
  }
}

/** @param {number} length */
function range(length) {
  return [...Array(length).keys()];
}

/** @template T @param {T[]} items @param {number} index */
function nearest(items, index) {
  return items[Math.max(0, Math.min(items.length - 1, index))];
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
