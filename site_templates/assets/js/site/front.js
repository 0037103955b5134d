// The front page was built on some day; this shows the visitor's own.
import { say, sayCount } from "../words.js";
import { byId, fetchCalendar, newestDay, puzzleAddress, puzzlesOn } from "./calendar.js";
import { daysBetween, longDate, onEachDay, today } from "./dates.js";

/** How long a new day waits for the calendar before it is shown from the old one. */
const PATIENCE_MS = 500;

/** @type {import("./calendar.js").Calendar} */
let calendar = JSON.parse(byId("calendar").textContent ?? "");
const blank = /** @type {HTMLTemplateElement} */ (byId("blank-card"));
let shownCards = JSON.stringify(listingsOn(byId("cards").dataset.day || null));
let loading = true;

// The schedule may have changed since this page was built, and the old calendar would then give dead links.
onEachDay(async (day) => {
  const isAsBuilt = loading && day === byId("cards").dataset.day;
  if (loading) show();
  loading = false;
  if (isAsBuilt) return;
  const impatience = setTimeout(show, PATIENCE_MS);
  calendar = (await fetchCalendar()) ?? calendar;
  clearTimeout(impatience);
  show();
});

function show() {
  const day = newestDay(calendar, today());
  const notice = byId("no-puzzles-today");
  notice.hidden = day === today();
  notice.textContent = notice.hidden ? "" : apology(day);
  const otherwise = day ? say("The newest puzzles") : say("Coming soon");
  byId("kicker").textContent = notice.hidden ? say("Today’s puzzles") : otherwise;
  // The build's own wording of its date is kept, since browsers word dates in slightly different ways.
  if (day !== byId("cards").dataset.day) byId("day").textContent = longDate(day ?? today());
  byId("cards").dataset.day = day ?? "";
  showCards(listingsOn(day));
}

/** @param {string | null} newest */
function apology(newest) {
  if (newest) return say("There are no new puzzles today. These are the newest.");
  return calendar.first
    ? say("The first puzzles come on {date}.", { date: longDate(calendar.first) })
    : say("The first puzzles are not out yet.");
}

/** @param {string | null} day */
function listingsOn(day) {
  if (!day || !calendar.first) return [];
  const counts = calendar.insights[daysBetween(calendar.first, day)] ?? [];
  return puzzlesOn(calendar, day).map((puzzle, at) => ({
    ...puzzle,
    id: `${day}/${puzzle.slot}`,
    insights: counts[at] ? sayCount("{count} insight", "{count} insights", counts[at]) : "",
  }));
}

/** @param {ReturnType<typeof listingsOn>} puzzles */
function showCards(puzzles) {
  if (shownCards === JSON.stringify(puzzles)) return;
  shownCards = JSON.stringify(puzzles);
  byId("cards").replaceChildren(...puzzles.map(card));
  const notes = new Set(puzzles.map((puzzle) => puzzle.note).filter(Boolean));
  // An owner's own front page may have no place for them.
  document.getElementById("day-notes")?.replaceChildren(...[...notes].map(dayNote));
  document.dispatchEvent(new Event("puzzles-shown"));
}

/** @param {ReturnType<typeof listingsOn>[number]} puzzle */
function card(puzzle) {
  const copy = document.importNode(blank.content, true);
  copy.querySelector("a")?.setAttribute("href", puzzleAddress(puzzle.id));
  copy.querySelector("a")?.setAttribute("data-puzzle", puzzle.id);
  copy.querySelector("img")?.setAttribute("src", `${puzzleAddress(puzzle.id)}opening.svg`);
  copy.querySelector(".pips")?.setAttribute("data-stage", String(puzzle.pips));
  for (const [name, value] of Object.entries(puzzle)) {
    copy.querySelector(`[data-field="${name}"]`)?.replaceChildren(String(value));
  }
  return copy;
}

/** @param {string} textContent */
function dayNote(textContent) {
  return Object.assign(document.createElement("p"), { className: "day-note", dir: "auto", textContent });
}
