/** Streaks and best times are never stored: they follow from the results, and one more result never lessens them. */

import { addDays } from "../../site/dates.js";
import { gradeRank } from "./grades.js";

/** @import { Result, Tally } from "../storage/history.js" */

/** Clocks on Earth differ by up to 26 hours, so a day may have begun somewhere this many dates ahead of ours. */
export const MOST_DAYS_AHEAD = 2;

/** @param {Result[]} results @param {string} today */
export function streaks(results, today) {
  const lengths = new Map();
  let longest = 0;
  for (const day of results.filter(isOnItsDay).map(dayOf).sort()) {
    lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
    longest = Math.max(longest, lengths.get(day));
  }
  // Yesterday's streak stands until today is over.
  const standing = [...lengths].filter(([day]) => day >= addDays(today, -1) && day <= addDays(today, MOST_DAYS_AHEAD));
  return { current: Math.max(0, ...standing.map(([, length]) => length)), longest };
}

/** The quickest unaided win of each slot, size and grade, smallest board first. @param {Result[]} results */
export function bestTimes(results) {
  /** @type {Map<string, Result>} */
  const best = new Map();
  for (const result of results.filter(isUnaided)) {
    const kind = `${slotOf(result)} ${result.size} ${gradeRank(result)}`;
    if (result.ms < (best.get(kind)?.ms ?? Infinity)) best.set(kind, result);
  }
  const order = (/** @type {Result} */ result) => `${result.size} ${slotOf(result)} ${gradeRank(result)}`;
  return [...best.values()].sort((a, b) => order(a).localeCompare(order(b), "en", { numeric: true }));
}

/** @param {{id: string}} result */
export function dayOf(result) {
  return result.id.split("/")[0];
}

/** @param {Result} result */
function slotOf(result) {
  return result.id.split("/")[1];
}

/** A win whose guesses are unknown keeps its time. @param {Tally} tally */
function isUnaided({ hints, undos, guesses, assisted }) {
  return !hints && !undos && !guesses && !assisted;
}

/** A game that runs past midnight, or is won before the day has reached the visitor, belongs to its day. @param {Result} result */
function isOnItsDay(result) {
  const day = dayOf(result);
  return result.wonOn <= day || (result.begunOn <= day && result.wonOn === addDays(day, 1));
}
