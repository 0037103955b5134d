/** The results of puzzles that have an id. Only those of daily puzzles make up the visitor's record. */

import { catalogue } from "../../catalogue.js";
import { addDays, dayOf, isDate, MOST_DAYS_AHEAD } from "../../site/dates.js";
import { later } from "../../words.js";
import { isCount } from "./store.js";

/**
 * @import { Graded } from "../rules/grades.js"
 * @import { Store, Stored } from "./store.js"
 * @typedef {object} Tally
 * @property {number} ms
 * @property {number} hints
 * @property {number} undos
 * @property {string} begunOn
 * @property {string} wonOn
 * @property {number | null} [guesses] Made or refused. Null or missing where they are unknown.
 * @property {number} [refused] How many of the guesses were refused. Read it through `guessesOf`.
 * @property {boolean} [strict]
 * @property {boolean} [assisted] The routine was done for the player.
 * @property {string} [trail] Of a won game, as `trailOf` in rules/moves.js spells it.
 * @property {number} [insights] Of a won game: those that the player found.
 * @typedef {{rules?: string[], pencil?: boolean}} Sort `rules` are those that plain Minesweeper doesn't have.
 * @typedef {Tally & Graded & Sort & {id: string, layout: string, name: string, size: string}} Result `layout` is a fingerprint.
 * @typedef {{fits: (value: any, record: Stored) => boolean, complaint: string}} Rule
 */

const [DAILY, LEVEL] = ["result/", "level/"];

/** @type {Rule} */
export const TEXT = {
  fits: (value) => typeof value === "string",
  complaint: later("“{field}” is {value}, but should be text."),
};
/** @type {Rule} */
export const COUNT = {
  fits: isCount,
  complaint: later("“{field}” is {value}, but should be a whole number, 0 or more."),
};
/** @type {Rule} */
const DATE = { fits: isDate, complaint: later("“{field}” is {value}, but should be a date, as in 2026-03-10.") };
/** @type {Rule} */
const YES_OR_NO = {
  fits: (value) => typeof value === "boolean",
  complaint: later("“{field}” is {value}, but should be true or false."),
};
/** @type {Rule} */
const DAILY_ID = {
  fits: (id) => typeof id === "string" && isDaily(id) && /^[^/]+\/[^/]+$/.test(id),
  complaint: later("“{field}” is {value}, but should be a date and a slot, as in 2026-03-10/beginner."),
};
/** @type {Rule} */
const LEVEL_ID = {
  fits: (id) => typeof id === "string" && !isDaily(id),
  complaint: later("“{field}” is {value}, but should name a level or a lesson."),
};
/** @type {Rule} */
const SQUARES = {
  fits: (trail) => typeof trail === "string" && /^[rihgm]{0,99}$/.test(trail),
  complaint: later("“{field}” is {value}, but should be a few of the letters r, i, h, g and m."),
};
/** @type {Rule} */
const RULES = {
  fits: (rules) => Array.isArray(rules) && rules.every((rule) => Object.hasOwn(catalogue.ruleNames, rule)),
  complaint: later("“{field}” is {value}, but should list some of hexagon, knight, wrapped, shape and sparse."),
};
/** @type {Rule} */
const ONCE_IT_IS_OUT = {
  fits: (day, { id }) => addDays(day, MOST_DAYS_AHEAD) >= dayOf({ id }),
  complaint: later("“{field}” is {value}, which is before the puzzle came out."),
};
/** Flying west can put a game's end on an earlier date than its beginning. @type {Rule} */
const ONCE_IT_IS_BEGUN = {
  fits: (day, { begunOn }) => addDays(day, MOST_DAYS_AHEAD) >= begunOn,
  complaint: later("“{field}” is {value}, which is before the game was begun."),
};

/** @param {Rule} rule @returns {Rule} */
const optional = (rule) => ({ ...rule, fits: (value, record) => (value ?? null) === null || rule.fits(value, record) });

/** @type {Record<string, Rule>} */
const COUNTED = {
  ms: COUNT,
  hints: COUNT,
  undos: COUNT,
  guesses: optional(COUNT),
  refused: optional(COUNT),
  strict: optional(YES_OR_NO),
  assisted: optional(YES_OR_NO),
  trail: optional(SQUARES),
  insights: optional(COUNT),
};
const WON = { layout: TEXT, name: TEXT, size: TEXT, ...COUNTED, begunOn: DATE, wonOn: DATE };
/** In order, so that a rule can rely on those before it. @type {[string, Rule][]} */
export const DAILY_RULES = [
  ...Object.entries({ id: DAILY_ID, ...WON, grade: optional(COUNT), stage: optional(COUNT) }),
  ...Object.entries({ rules: optional(RULES), pencil: optional(YES_OR_NO) }),
  ["wonOn", ONCE_IT_IS_OUT],
  ["begunOn", ONCE_IT_IS_OUT],
  ["wonOn", ONCE_IT_IS_BEGUN],
];
export const LEVEL_RULES = Object.entries({ id: LEVEL_ID, ...WON });

/** @param {string} id */
export function isDaily(id) {
  return isDate(dayOf({ id }));
}

/** @param {{id: string, layout: string}} puzzle */
export function resultKey({ id, layout }) {
  return `${isDaily(id) ? DAILY : LEVEL}${id}/${layout}`;
}

/** @param {Store} store @param {string} key @returns {Result | null} */
export function readResult(store, key) {
  const record = store.read(key);
  return brokenRule(record, key.startsWith(DAILY) ? DAILY_RULES : LEVEL_RULES) ? null : /** @type {Result} */ (record);
}

/** The wins of daily puzzles. @param {Store} store */
export function allResults(store) {
  return store.keys(DAILY).flatMap((key) => readResult(store, key) ?? []);
}

/** The wins in sets and lessons. @param {Store} store */
export function allLevels(store) {
  return store.keys(LEVEL).flatMap((key) => readResult(store, key) ?? []);
}

/** The ids of all solved puzzles, daily or not. @param {Store} store */
export function solvedIds(store) {
  return new Set([...allResults(store), ...allLevels(store)].map(({ id }) => id));
}

/** The first win stands: a replay is played knowing the answer. @param {Store} store @param {Result} result */
export function addFirstWin(store, result) {
  const first = !readResult(store, resultKey(result));
  if (first) store.write(resultKey(result), withoutVersion(result));
  return first;
}

/**
 * Take in a win from another browser, and say whether it is new. If this one won the same board, both wins are kept,
 * since one may hold up a streak and the other a best time.
 * @param {Store} store @param {Result} result
 */
export function mergeResult(store, result) {
  const first = readResult(store, resultKey(result));
  if (first && signature(first) === signature(result)) return false;
  const key = first ? `${resultKey(result)}/${signature(result)}` : resultKey(result);
  if (readResult(store, key)) return false;
  store.write(key, withoutVersion(result));
  return true;
}

/** The tally in a saved game or a result, or null if it is damaged. @param {Stored | null | undefined} record @returns {Tally | null} */
export function readTally(record) {
  if (!record || brokenRule(record, Object.entries(COUNTED))) return null;
  const { ms, hints, undos, begunOn, wonOn, guesses = null, refused, strict, assisted, trail, insights } = record;
  if (![begunOn, wonOn].every((day) => day === "" || isDate(day))) return null;
  return { ms, hints, undos, begunOn, wonOn, guesses, refused, strict, assisted, trail, insights };
}

/** A restart may change the mode, so one game can have both. Older results have only their last mode. @param {Tally} tally */
export function guessesOf({ guesses, refused, strict }) {
  const wereRefused = refused ?? (strict ? (guesses ?? 0) : 0);
  return { made: (guesses ?? 0) - wereRefused, refused: wereRefused };
}

/** With no guess, and not by the routine aid alone. @param {Tally} tally */
export function isByLogic({ guesses, assisted, insights }) {
  return guesses === 0 && (!assisted || Boolean(insights));
}

/** @param {Result} result */
export function withoutVersion(result) {
  return Object.fromEntries(Object.entries(result).filter(([field]) => field !== "version"));
}

/** The first field that keeps a record from being a result, with its rule. @param {any} record @param {[string, Rule][]} rules */
export function brokenRule(record, rules) {
  return rules.find(([field, { fits }]) => !fits(record?.[field], record));
}

/** All of a win that a streak or a best time depends on. @param {Result} result */
function signature({ begunOn, wonOn, ms, hints, undos, guesses, assisted, grade, stage, size }) {
  return [begunOn, wonOn, ms, hints, undos, guesses, Boolean(assisted), grade, stage, size].join();
}
