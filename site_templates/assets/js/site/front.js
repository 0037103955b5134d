// The front page was built on some day; this shows the visitor's own.
import { byId, newestDay, puzzleAddress, puzzlesOn } from "./calendar.js";
import { longDate, onEachDay } from "./dates.js";

/** @type {import("./calendar.js").Calendar} */
const calendar = JSON.parse(byId("calendar").textContent ?? "");
const blank = /** @type {HTMLTemplateElement} */ (byId("blank-card"));

onEachDay((today) => {
  const day = newestDay(calendar, today);
  const notice = byId("no-puzzles-today");
  byId("kicker").textContent = day === today ? "Today’s puzzles" : day ? "The newest puzzles" : "Coming soon";
  byId("day").textContent = longDate(day ?? today);
  notice.hidden = day === today;
  notice.textContent = notice.hidden ? "" : apology(day);
  showCards(day);
});

/** @param {string | null} newest */
function apology(newest) {
  if (newest) return "There are no new puzzles today. These are the newest.";
  return calendar.first
    ? `The first puzzles come on ${longDate(calendar.first)}.`
    : "The first puzzles are not out yet.";
}

/** @param {string | null} day */
function showCards(day) {
  const cards = byId("cards");
  if (cards.dataset.day === day) return;
  cards.dataset.day = day ?? "";
  cards.replaceChildren(...(day ? puzzlesOn(calendar, day).map((puzzle) => card(day, puzzle)) : []));
  document.dispatchEvent(new Event("puzzles-shown"));
}

/**
 * @param {string} day
 * @param {import("./calendar.js").Listing} puzzle
 */
function card(day, puzzle) {
  const copy = document.importNode(blank.content, true);
  const id = `${day}/${puzzle.slot}`;
  copy.querySelector("a")?.setAttribute("href", puzzleAddress(id));
  copy.querySelector("a")?.setAttribute("data-puzzle", id);
  copy.querySelector("img")?.setAttribute("src", `${puzzleAddress(id)}opening.svg`);
  copy.querySelector(".pips")?.setAttribute("data-stage", String(puzzle.stage));
  for (const [name, value] of Object.entries(puzzle)) {
    copy.querySelector(`[data-field="${name}"]`)?.replaceChildren(String(value));
  }
  return copy;
}
