/** The script of a lesson's page. Its boards take turns in one player, and `#3` in the address means the third. */

import { ROOT } from "../site/calendar.js";
import { say } from "../words.js";
import { mount, puzzleOf, store } from "./mount.js";
import { solvedIds } from "./storage/history.js";
import { elementWith, find, part } from "./view/dom.js";
import { tickSolved } from "./view/ticks.js";

/** @type {(import("./mount.js").Options & {id: string})[]} */
const boards = JSON.parse(find("#lesson-boards").textContent ?? "").map((/** @type {object} */ board) => ({
  ...board,
  practice: true,
  strict: true,
}));
const [area, tabs, root] = [find(".lesson"), find(".lesson-boards"), find(".player")];
const nextLesson = document.querySelector("a[rel=next]");
const onward = part(root, "onward");
const toPuzzles = elementWith("a", { class: "button lesson-exit", href: ROOT }, say("Play today’s puzzles"));

let shown = wanted() ?? firstUnsolved();
tabs.hidden = false;
onward.classList.add("primary");
onward.before(toPuzzles);
markPlace();
const player = mount(root, boards[shown]);
tickSolved(store);

root.addEventListener("packbuilder", () => tickSolved(store));
addEventListener("hashchange", () => show(wanted() ?? shown));
area.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest('a[href^="#"]:not(.lesson-jump)');
  if (!(link instanceof HTMLAnchorElement)) return;
  // The boards share one place in the history, so that Back returns to the game whose hint led here.
  event.preventDefault();
  location.replace(link.href);
});

function wanted() {
  const at = Number(location.hash.slice(1)) - 1;
  return at in boards ? at : null;
}

function firstUnsolved() {
  const solved = solvedIds(store);
  const at = boards.findIndex(({ id }) => !solved.has(id));
  return Math.max(at, 0);
}

/** @param {number} at */
function show(at) {
  if (at === shown) return;
  shown = at;
  markPlace();
  player.load(puzzleOf(boards[shown]));
  // "Next board" is hidden now, so it can't keep the focus.
  if (!tabs.contains(document.activeElement)) player.focus();
}

/** Mark the board's tab, and say where its win leads. */
function markPlace() {
  for (const [at, tab] of [...tabs.children].entries()) tab.setAttribute("aria-current", String(at === shown));
  const isLast = shown === boards.length - 1;
  toPuzzles.hidden = !(isLast && nextLesson);
  const [href, textContent] = !isLast
    ? [`#${shown + 2}`, say("Next board")]
    : nextLesson
      ? [nextLesson.getAttribute("href"), say("Next: {name}", { name: nextLesson.textContent ?? "" })]
      : [ROOT, toPuzzles.textContent];
  Object.assign(onward, { href, textContent });
}
