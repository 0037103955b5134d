/** The results of daily puzzles. */

import { isCount, isDate } from "./store.js";

/**
 * @import { Store } from "./store.js"
 * @typedef {{ms: number, hints: number, undos: number, begunOn: string, wonOn: string}} Tally
 * @typedef {Tally & {id: string, layout: string, name: string, size: string}} Result `layout` is a fingerprint.
 */

const TEXT = { fits: (/** @type {unknown} */ value) => typeof value === "string", wanted: "text" };
const COUNT = { fits: isCount, wanted: "a whole number, 0 or more" };
const DATE = { fits: isDate, wanted: "a date, as in 2026-03-10" };
const ID = {
  fits: (/** @type {any} */ value) => TEXT.fits(value) && isDate(value.split("/")[0]),
  wanted: "a date and a slot, as in 2026-03-10/beginner",
};
const FIELDS = {
  id: ID,
  layout: TEXT,
  name: TEXT,
  size: TEXT,
  ms: COUNT,
  hints: COUNT,
  undos: COUNT,
  begunOn: DATE,
  wonOn: DATE,
};

/** @param {{id: string, layout: string}} puzzle */
export function resultKey({ id, layout }) {
  return `result/${id}/${layout}`;
}

/** @param {Store} store @param {string} key @returns {Result | null} */
export function readResult(store, key) {
  const record = store.read(key);
  return faultyField(record) ? null : /** @type {Result} */ (record);
}

/** @param {Store} store */
export function allResults(store) {
  return store.keys("result/").flatMap((key) => readResult(store, key) ?? []);
}

/** The first win stands: a replay is played knowing the answer. @param {Store} store @param {Result} result */
export function addResult(store, result) {
  const earlier = readResult(store, resultKey(result));
  if (earlier && earlier.wonOn <= result.wonOn) return false;
  store.write(resultKey(result), withoutVersion(result));
  return true;
}

/** @param {Result} result */
export function withoutVersion(result) {
  return Object.fromEntries(Object.entries(result).filter(([field]) => field !== "version"));
}

/** The first field that keeps a record from being a result, with its rule. @param {any} record */
export function faultyField(record) {
  return Object.entries(FIELDS).find(([field, { fits }]) => !fits(record?.[field]));
}
