/** Streaks and best times are never stored: they follow from the results. */

import { addDays } from "../../site/dates.js";

/** @import { Result } from "../storage/history.js" */

/** @param {Result[]} results @param {string} today */
export function streaks(results, today) {
  const lengths = new Map();
  let longest = 0;
  for (const day of results.filter(isOnItsDay).map(dayOf).sort()) {
    lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
    longest = Math.max(longest, lengths.get(day));
  }
  // Yesterday's streak stands until today is over.
  return { current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0, longest };
}

/** The quickest unaided win of each slot and size, smallest board first. @param {Result[]} results */
export function bestTimes(results) {
  /** @type {Map<string, Result>} */
  const best = new Map();
  for (const result of results) {
    const kind = `${result.id.split("/")[1]} ${result.size}`;
    if (!result.hints && !result.undos && result.ms < (best.get(kind)?.ms ?? Infinity)) best.set(kind, result);
  }
  return [...best.values()].sort((a, b) => a.size.localeCompare(b.size, "en", { numeric: true }));
}

/** @param {Result} result */
function dayOf(result) {
  return result.id.split("/")[0];
}

/** A game that runs past midnight still belongs to its day. @param {Result} result */
function isOnItsDay(result) {
  const day = dayOf(result);
  return result.wonOn === day || (result.begunOn === day && result.wonOn === addDays(day, 1));
}
