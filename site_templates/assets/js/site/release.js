// Which puzzles are out at this moment.
import { newestDay, ROOT } from "./calendar.js";

/** @import { Calendar } from "./calendar.js" */

/** The time zone furthest ahead of UTC, in Kiribati. */
const FURTHEST_AHEAD_MS = 14 * 60 * 60 * 1000;

/** @returns {Promise<Calendar | null>} the calendar as it is now, or null with no network */
export function fetchCalendar() {
  return fetch(`${ROOT}calendar.json`, { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => null);
}

/** Tell whether a day has begun anywhere on Earth. @param {string} day */
export function hasBegun(day) {
  return timeUntilBegun(day) <= 0;
}

/** @param {string} day @returns {number} milliseconds */
export function timeUntilBegun(day) {
  return Date.parse(day) - FURTHEST_AHEAD_MS - Date.now();
}

/** Return the last day up to `day` that has this slot. @param {Calendar} calendar @param {string} day @param {string} slot */
export function newestOfSlot(calendar, day, slot) {
  const hasSlot = calendar.lineups.map((lineup) => lineup.some((puzzle) => puzzle.slot === slot));
  return newestDay({ ...calendar, days: calendar.days.map((lineup) => (hasSlot[lineup] ? lineup : -1)) }, day);
}
