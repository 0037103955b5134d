/** Puts a player on a page. The daily page, an embed, a set and a lesson all begin here. */

import { Grid } from "../logic/grid.js";
import { ROOT } from "../site/calendar.js";
import { FILE_NAME } from "../site/file.js";
import { Player } from "./player.js";
import { boardOf, CLOSED, FLAG, OPEN, sparseBoardOf } from "./rules/board.js";
import { Store } from "./storage/store.js";
import { part } from "./view/dom.js";

/**
 * @import { Board } from "./rules/board.js"
 * @import { Puzzle } from "./session.js"
 * @import { Setting } from "./storage/settings.js"
 * @typedef {object} Options Only `layout` and one of `start`, `sparse`, `clues` and `position` are needed. A cell is [x, y].
 * @property {string[]} layout Rows of `.`, `*`, and `_` for an absent cell.
 * @property {import("../logic/grid.js").GridName} [grid]
 * @property {string[] | null} [sparse] Rows with `o` for a given cell and `?` for a silent one.
 * @property {number[] | null} [start] The cell to open first.
 * @property {string[] | null} [clues] For a pencil puzzle: rows with a digit where a number is printed.
 * @property {boolean} [total] False if a pencil puzzle withholds the mine total.
 * @property {string[] | null} [position] To begin part-way: rows with a digit for an open cell and `F` for a known mine.
 * @property {number[][] | null} [goal] It is won once these are opened or, if mines, flagged. Hints lead to them.
 * @property {string} [id] The game and its first win are saved under this. Only DATE/SLOT counts in the record.
 * @property {string} [name]
 * @property {number | null} [grade] If it was ordered by grade.
 * @property {number | null} [stage]
 * @property {string[]} [title] The parts of the share text's first line.
 * @property {string} [path] The address to share, from the site's root. By default, this page's.
 * @property {string} [about] A sentence to show before the first move.
 * @property {number[][]} [look] Numbers that are ringed while `about` is shown, until they are finished.
 * @property {Setting[]} [aids] These are on, whatever the visitor has chosen.
 * @property {boolean} [strict] The mode of a visitor who has chosen none.
 * @property {number[] | null} [picture] The mines that draw a picture, which the win reveals, each as y * width + x.
 * @property {{href: string, label: string} | null} [next] The link that a win offers.
 * @property {boolean} [practice] No clock, result or routine aid; `strict` and `about` hold throughout.
 */

export const store = new Store();

/**
 * Start a game in markup from the `player_board` macro. For another puzzle in the same place, call
 * `load(puzzleOf(options))` on what this returns.
 * @param {Element} place That markup, or an element around it. @param {Options} options
 */
export function mount(place, options) {
  const root = /** @type {HTMLElement} */ (place.matches(".player") ? place : place.querySelector(".player"));
  // In an article's frame, the player takes no height from the window, and never scrolls the page.
  root.classList.toggle("inline", "embed" in document.documentElement.dataset);
  const onward = part(root, "onward");
  if (options.next && onward) Object.assign(onward, { href: options.next.href, textContent: options.next.label });
  else if (onward?.getAttribute("href") === "") onward.remove();
  return new Player(root, puzzleOf(options), store);
}

/** @param {Options} options @returns {Puzzle} */
export function puzzleOf(options) {
  const { id, name, grade, stage, title = [], path, about, aids, strict, picture, practice } = options;
  const board = boardFrom(options);
  const look = options.look?.map(([x, y]) => y * board.grid.width + x);
  const page = path === undefined ? location.pathname : ROOT + path;
  const address = FILE_NAME ? undefined : new URL(page, location.href).href;
  return { board, id, name, grade, stage, title, address, about, look, aids, strict, picture, practice };
}

/** @param {Options} options @returns {Board} */
function boardFrom({ layout, grid: name, start, sparse, clues, total, position, goal }) {
  const grid = Grid.ofRows(layout, name);
  const cellOf = (/** @type {number[]} */ [x, y]) => y * grid.width + x;
  const mines = Uint8Array.from(layout.join(""), (sign) => Number(sign === "*"));
  if (sparse) return { ...sparseBoardOf(grid, mines, sparse.join("")), goal: goal?.map(cellOf) };
  const given = (clues ?? position)
    ?.join("")
    .replace(/./g, (sign) => (/\d/.test(sign) ? OPEN : sign === "F" ? FLAG : CLOSED));
  const board = boardOf(grid, mines, given || !start ? 0 : cellOf(start));
  return { ...board, given, goal: goal?.map(cellOf), pencil: clues ? { total: total !== false } : undefined };
}
