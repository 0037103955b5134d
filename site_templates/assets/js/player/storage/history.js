/** The results of daily puzzles, and the file that carries them to another browser. */

import { isCount, isDate, VERSION } from "./store.js";

/**
 * @import { Store } from "./store.js"
 * @typedef {{ms: number, hints: number, undos: number, begunOn: string, wonOn: string}} Tally
 * @typedef {Tally & {id: string, layout: string, name: string, size: string}} Result `layout` is a fingerprint.
 */

const FORMAT = "packbuilder-history";
const MAX_FILE_MB = 10;

/** @param {{id: string, layout: string}} puzzle */
export function resultKey({ id, layout }) {
  return `result/${id}/${layout}`;
}

/** @param {Store} store @param {string} key @returns {Result | null} */
export function readResult(store, key) {
  const record = store.read(key);
  return isResult(record) ? record : null;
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

/** @param {Store} store */
export function historyText(store) {
  const results = allResults(store).map(withoutVersion);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, site: store.site, results }, null, 1)}\n`;
}

/**
 * Throws an Error that says why the file can't be imported.
 * @param {Blob} file @returns {Promise<{site: string, results: Result[]}>}
 */
export async function readHistoryFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(`It is over ${MAX_FILE_MB} MB. Choose an exported history.`);
  const history = parse(new Uint8Array(await file.arrayBuffer()));
  if (history?.format !== FORMAT || !isCount(history.version) || !Array.isArray(history.results)) {
    throw new Error("It isn't a whole history file. Choose one made by “Export history”.");
  }
  if (history.version > VERSION) {
    throw new Error(`It has version ${history.version}, and this site reads ${VERSION}. Import it where it was made.`);
  }
  const damaged = history.results.findIndex((/** @type {unknown} */ result) => !isResult(result));
  if (damaged >= 0) throw new Error(`Result ${damaged + 1} in it is damaged. Remove that one, or export again.`);
  return history;
}

/** An editor may have saved the file again as UTF-16. @param {Uint8Array} bytes */
function parse(bytes) {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEndian ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

/** @param {Result} result */
function withoutVersion(result) {
  return Object.fromEntries(Object.entries(result).filter(([field]) => field !== "version"));
}

/** @param {any} record @returns {record is Result} */
function isResult(record) {
  const { id, layout, name, size, ms, hints, undos, begunOn, wonOn } = record ?? {};
  return (
    [id, layout, name, size].every((text) => typeof text === "string") &&
    [ms, hints, undos].every(isCount) &&
    [id.split("/")[0], begunOn, wonOn].every(isDate)
  );
}
