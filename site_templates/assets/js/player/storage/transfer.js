/** The file that carries the history to another browser. */

import { allResults, faultyField, withoutVersion } from "./history.js";
import { isCount, VERSION } from "./store.js";

/**
 * @import { Result } from "./history.js"
 * @import { Store } from "./store.js"
 */

const FORMAT = "packbuilder-history";
const MAX_FILE_MB = 10;
const MOST_QUOTED = 40;
const CHOOSE_ANOTHER = "Choose a file made by “Export history”.";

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
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(`It is over ${MAX_FILE_MB} MB. ${CHOOSE_ANOTHER}`);
  const history = parse(decode(new Uint8Array(await file.arrayBuffer())));
  /** @param {boolean} fits @param {string} field @param {string} wanted */
  const demand = (fits, field, wanted) => {
    if (!fits) throw new Error(`Its ${complaint(history, field, wanted)}. ${CHOOSE_ANOTHER}`);
  };
  demand(history?.format === FORMAT, "format", `"${FORMAT}"`);
  demand(isCount(history.version), "version", "a whole number");
  if (history.version > VERSION) {
    throw new Error(`It has version ${history.version}, and this site reads ${VERSION}. Import it where it was made.`);
  }
  demand(typeof history.site === "string", "site", "the path of a site");
  demand(Array.isArray(history.results), "results", "a list");
  history.results.forEach(checkResult);
  return history;
}

/** @param {any} result @param {number} index */
function checkResult(result, index) {
  const fault = faultyField(result);
  if (!fault) return;
  const [field, { wanted }] = fault;
  const place = `result ${index + 1}${field === "id" ? "" : ` (${shorten(result.id)})`}`;
  throw new Error(`In ${place}, ${complaint(result, field, wanted)}. Correct or remove that result, or export again.`);
}

/** @param {any} record @param {string} field @param {string} wanted */
function complaint(record, field, wanted) {
  return `“${field}” is ${shorten(JSON.stringify(record?.[field]) ?? "missing")}, but should be ${wanted}`;
}

/** @param {string} text */
function shorten(text) {
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

/** An editor may have saved the file again as UTF-16. @param {Uint8Array} bytes */
function decode(bytes) {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEndian ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`It isn't text. ${CHOOSE_ANOTHER}`);
  }
}

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw new Error(`It is empty. ${CHOOSE_ANOTHER}`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only the browser's own words say where.
    throw new Error(`It is damaged or cut short: ${/** @type {Error} */ (error).message}. ${CHOOSE_ANOTHER}`);
  }
}
