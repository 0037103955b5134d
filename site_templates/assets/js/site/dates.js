// Days are ISO text, such as "2027-03-01", and compare as text. Arithmetic is done in UTC,
// where every day has 24 hours, so a change of the clocks neither repeats nor skips one.

import { LOCALE } from "../words.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const LOOK_AGAIN_MS = 30 * 1000;
/** Clocks on Earth differ by up to 26 hours, so a day may have begun somewhere this many dates ahead of ours. */
export const MOST_DAYS_AHEAD = 2;

/** @returns {string} the date on the visitor's own calendar */
export function today() {
  const now = new Date();
  return isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {{id: string}} puzzle A daily one, whose id is DATE/SLOT. */
export function dayOf({ id }) {
  return id.split("/")[0];
}

/** @param {unknown} value */
export function isDate(value) {
  return typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;
}

/**
 * @param {string} day
 * @param {number} count may be negative
 */
export function addDays(day, count) {
  return isoDate(Date.parse(day) + count * DAY_MS);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function daysBetween(from, to) {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/**
 * @param {string} day
 * @returns {string} such as "Monday 1 March 2027"
 */
export function longDate(day) {
  const text = new Date(day).toLocaleDateString(LOCALE, { dateStyle: "full", timeZone: "UTC" });
  // Browsers differ on the comma after an English weekday, and the build writes none.
  return LOCALE.startsWith("en-GB") ? text.replace(",", "") : text;
}

/**
 * Calls `show` now, and again whenever the date changes under a page that was left open.
 * @param {(day: string) => void} show
 */
export function onEachDay(show) {
  let shown = "";
  let timer = 0;
  const look = () => {
    // Timers stand still while a device sleeps, so one set for midnight is not enough.
    clearTimeout(timer);
    timer = setTimeout(look, Math.min(LOOK_AGAIN_MS, new Date().setHours(24, 0, 0, 0) - Date.now()));
    if (today() === shown) return;
    shown = today();
    show(shown);
  };
  look();
  document.addEventListener("visibilitychange", look);
}

/** @param {number} milliseconds */
function isoDate(milliseconds) {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
