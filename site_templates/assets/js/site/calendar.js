// The build's list of days, and the addresses of their puzzles.
import { addDays, daysBetween } from "./dates.js";

/**
 * @typedef {object} Listing
 * @property {string} slot
 * @property {string} name
 * @property {string} note
 * @property {number} pips
 * @typedef {{first: string | null, days: number[], lineups: Listing[][], insights: number[][]}} Calendar
 *   `days` counts from `first`, and holds places in `lineups`, or -1 for a day without puzzles.
 *   `insights` counts from `first` too, unless it is empty.
 */

export const ROOT = document.documentElement.dataset.root ?? "";

/** @param {string} id DATE/SLOT */
export function puzzleAddress(id) {
  return `${ROOT}daily/${encodeURI(id)}/`;
}

/**
 * @param {Calendar} calendar
 * @param {string} day
 * @returns {Listing[]}
 */
export function puzzlesOn({ first, days, lineups }, day) {
  return (first && lineups[days[daysBetween(first, day)]]) || [];
}

/**
 * @param {Calendar} calendar
 * @param {string} day
 * @returns {string | null} the last day up to `day` that has puzzles
 */
export function newestDay({ first, days }, day) {
  if (!first) return null;
  let at = Math.min(daysBetween(first, day), days.length - 1);
  while (at >= 0 && days[at] < 0) at -= 1;
  return at < 0 ? null : addDays(first, at);
}

/** @param {string} id of an element that the page's template is known to have */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
