/** Streaks and best times are never stored: they follow from the results, and one more result never lessens them. */

import { addDays, dayOf, MOST_DAYS_AHEAD } from "../../site/dates.js";
import { gradeRank } from "./grades.js";

/** @import { Result, Tally } from "../storage/history.js" */

const WINS_FOR_TYPICAL = 3;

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

/**
 * The quickest unaided win of each slot, size, grade, grid and kind, smallest board first. `typical` is the median time of those
 * wins, once there are enough.
 * @param {Result[]} results @returns {(Result & {typical: number | null})[]}
 */
export function bestTimes(results) {
  /** The quickest win of each puzzle, by kind. @type {Map<string, Map<string, Result>>} */
  const kinds = new Map();
  for (const result of results.filter(isUnaided).sort((a, b) => a.ms - b.ms)) {
    const kind = `${result.size} ${slotOf(result)} ${gradeRank(result)} ${result.rules ?? ""} ${isPencil(result)}`;
    const wins = kinds.get(kind) ?? new Map();
    if (!wins.has(result.id)) kinds.set(kind, wins.set(result.id, result));
  }
  const inOrder = [...kinds].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return inOrder.map(([, byPuzzle]) => {
    const wins = [...byPuzzle.values()];
    const median = (wins[(wins.length - 1) >> 1].ms + wins[wins.length >> 1].ms) / 2;
    return { ...wins[0], typical: wins.length < WINS_FOR_TYPICAL ? null : median };
  });
}

/** Older results don't say so, but only a pencil puzzle's has squares and no count of guesses. @param {Result} result */
export function isPencil({ pencil, guesses, trail }) {
  return pencil ?? (guesses === null && trail !== undefined);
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
