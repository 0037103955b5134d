// The archive holds the days that were built ahead, hidden and unlinked. This shows each from its date on.
import { puzzleAddress, ROOT } from "./calendar.js";
import { onEachDay } from "./dates.js";

onEachDay((today) => {
  for (const part of all("[data-from]")) part.hidden = (part.dataset.from ?? "") > today;
  for (const part of all("[data-before]")) part.hidden = (part.dataset.before ?? "") <= today;
  for (const link of all("a[data-puzzle]:not([href]), a[data-path]:not([href])")) {
    const { puzzle, path } = link.dataset;
    if (!link.closest("[hidden]")) link.setAttribute("href", puzzle ? puzzleAddress(puzzle) : ROOT + path);
  }
  for (const day of all("li[data-date]")) day.ariaCurrent = day.dataset.date === today ? "date" : null;
  document.dispatchEvent(new Event("puzzles-shown"));
});

/** @param {string} selector */
function all(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
}
