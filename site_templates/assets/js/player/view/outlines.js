/**
 * What a board needs unless it is a whole rectangle of squares, whose cells simply stand in rows: a place for each cell,
 * the lines of its outline, and ghosts beyond a wrapped edge. player-grids.css has their looks.
 */

import { elementWith, setAttribute, setProperties, setText, svgElement } from "./dom.js";

/**
 * @import { Point } from "../../logic/grid.js"
 * @import { Plan } from "./plan.js"
 */

/** A ghost has these attributes of its cell. It has no `data-cell`, so it can't be taken for one. */
const MIRRORED = ["data-number", "data-silent", "data-mark", "data-trial", "data-meant"];

export class Outlines {
  #plan;
  #cells;
  #ghosts;
  /** A hexagon is cut out of its box, which takes any frame with it. So these are traced over it. */
  #frames = { meant: svgElement("path", { class: "meant" }), cursor: svgElement("path", { class: "cursor" }) };

  /** @param {HTMLElement} board @param {Plan} plan @param {HTMLElement[]} cells */
  constructor(board, plan, cells) {
    const { grid, extent, sides } = plan;
    this.#plan = plan;
    this.#cells = cells;
    for (const cell of grid.cells) {
      place(cells[cell], plan.centre(cell));
      cells[cell].setAttribute("aria-colindex", String(plan.columnOf(cell) + 1));
    }
    this.#ghosts = plan.ghosts.map(({ cell, centre }) => ({ cell, shown: place(elementWith("div", {}), centre) }));
    const lines = svgElement(
      "svg",
      { viewBox: `0 0 ${extent.columns} ${extent.rows}` },
      svgElement("path", { class: "inner", d: pathOf(sides.inner) }),
      svgElement("path", { class: "outer", d: pathOf(sides.outer) }),
      ...Object.values(this.#frames),
    );
    const ghosts = this.#ghosts.map(({ shown }) => shown);
    board.append(elementWith("div", { class: "board-outlines", "aria-hidden": "true" }, ...ghosts, lines));
    const corners = plan.outline(grid.cells[0]);
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [wide, high] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const cut = corners.map(([x, y]) => `${(100 * (x - left)) / wide}% ${(100 * (y - top)) / high}%`);
    setProperties(board, { ...extent, wide, high, cut: `polygon(${cut.join()})` });
  }

  /** Make each ghost look like its cell. */
  mirror() {
    for (const { cell, shown } of this.#ghosts) {
      const real = this.#cells[cell];
      setText(shown, real.textContent ?? "");
      setAttribute(shown, "data-ghost", real.dataset.cell);
      for (const name of MIRRORED) setAttribute(shown, name, real.getAttribute(name));
      shown.classList.toggle("lit", real.classList.contains("lit"));
    }
  }

  /** @param {"meant" | "cursor"} frame @param {number[]} cells */
  trace(frame, cells) {
    const outlines = cells.map((cell) => this.#plan.outline(cell));
    this.#frames[frame].setAttribute("d", pathOf(outlines, "z"));
  }
}

/** @param {Point[][]} lines @param {"" | "z"} [ending] `z` closes each. */
export function pathOf(lines, ending = "") {
  return lines.map((points) => `M${points.flatMap((point) => point.map((at) => +at.toFixed(3)))}${ending}`).join("");
}

/** @param {HTMLElement} target @param {Point} centre */
function place(target, [x, y]) {
  setProperties(target, { x, y });
  return target;
}
