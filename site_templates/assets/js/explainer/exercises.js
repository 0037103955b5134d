/** Lets the reader mark the cells of a diagram, and checks the marks against the solver's. */

/** @type {Record<string, {next: string, name: string}>} */
const MARKS = {
  "": { next: "safe", name: "unmarked" },
  safe: { next: "mine", name: "marked safe" },
  mine: { next: "", name: "marked as a mine" },
};
const LIST = new Intl.ListFormat("en-GB");

/** @param {HTMLElement} cell */
function cycleMark(cell) {
  const mark = MARKS[cell.dataset.mark ?? ""].next;
  if (mark) cell.dataset.mark = mark;
  else delete cell.dataset.mark;
  cell.setAttribute("aria-label", `${cell.dataset.name}, ${MARKS[mark].name}`);
}

/** @param {HTMLElement[]} cells */
function verdict(cells) {
  const marked = cells.filter((cell) => cell.dataset.mark);
  const wrong = marked.filter((cell) => cell.dataset.mark !== cell.dataset.answer);
  const missing = cells.filter((cell) => cell.dataset.answer && !cell.dataset.mark).length;
  if (!marked.length) return "Mark a cell first.";
  if (wrong.length) return `Not quite. Look again at ${LIST.format(wrong.map((cell) => cell.dataset.name ?? ""))}.`;
  if (missing) return `Right so far. ${missing} more ${missing === 1 ? "cell" : "cells"} can be decided.`;
  return "Right. That is all that these numbers decide.";
}

/** @param {Element} exercise */
function enable(exercise) {
  const cells = [...exercise.querySelectorAll("button")].filter((button) => button.dataset.name);
  const status = /** @type {HTMLElement} */ (exercise.querySelector("[role=status]"));
  for (const cell of cells) {
    cell.addEventListener("click", () => {
      cycleMark(cell);
      status.textContent = "";
    });
  }
  exercise.querySelector("[data-check]")?.addEventListener("click", () => {
    status.textContent = verdict(cells);
  });
  for (const control of exercise.querySelectorAll("[hidden]")) control.removeAttribute("hidden");
}

document.querySelectorAll(".shows-exercise").forEach(enable);
