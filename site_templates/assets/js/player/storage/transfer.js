/** The file that carries the history to another browser. */

import { addDays, MOST_DAYS_AHEAD, today } from "../../site/dates.js";
import { later, say } from "../../words.js";
import {
  allLevels,
  allResults,
  brokenRule,
  COUNT,
  DAILY_RULES,
  isDaily,
  LEVEL_RULES,
  TEXT,
  withoutVersion,
} from "./history.js";
import { isCount, VERSION } from "./store.js";

/**
 * @import { Result, Rule } from "./history.js"
 * @import { Store } from "./store.js"
 */

const FORMAT = "packbuilder-history";
const MAX_FILE_MB = 10;
const MOST_QUOTED = 40;

/** @type {Rule} */
const OUR_FORMAT = {
  fits: (format) => format === FORMAT,
  complaint: later("“{field}” is {value}, but should be “packbuilder-history”."),
};
/** @type {Rule} */
const LIST = { fits: Array.isArray, complaint: later("“{field}” is {value}, but should be a list.") };
/** @type {Rule} */
const NOT_TO_COME = {
  fits: (day) => day <= addDays(today(), MOST_DAYS_AHEAD),
  complaint: later("“{field}” is {value}, a day that has not come yet."),
};

/** What no game could have left. Results in storage come from games, so only a file is held to these. @type {[string, Rule][]} */
const POSSIBLE = [
  ["wonOn", NOT_TO_COME],
  // The clock starts with the first move, so only a game that was won by that move has no time.
  [
    "ms",
    {
      fits: (ms, { id, trail, assisted }) => ms > 0 || !isDaily(id) || assisted || trail?.length === 1,
      complaint: later("“{field}” is {value}, but a game takes some time."),
    },
  ],
  ["grade", { fits: upTo(7), complaint: later("“{field}” is {value}, but should be from 1 to 7.") }],
  ["stage", { fits: upTo(3), complaint: later("“{field}” is {value}, but should be from 1 to 3.") }],
  ["size", { fits: isSize, complaint: later("“{field}” is {value}, but should be a size, as in 9x9/10.") }],
  [
    "layout",
    {
      fits: (layout) => /^[0-9a-f]{1,8}$/.test(layout),
      complaint: later("“{field}” is {value}, but should be up to eight characters from 0-9 and a-f."),
    },
  ],
  [
    "refused",
    {
      fits: (refused, { guesses }) => (refused ?? 0) <= (guesses ?? 0),
      complaint: later("“{field}” is {value}, which is more than the guesses."),
    },
  ],
];

/** @param {number} most */
function upTo(most) {
  return (/** @type {any} */ value) => (value ?? null) === null || (isCount(value) && value >= 1 && value <= most);
}

/** @param {string} size */
function isSize(size) {
  const [, width, height, mineCount] = (/^(\d{1,4})x(\d{1,4})\/(\d+)$/.exec(size) ?? []).map(Number);
  return mineCount < width * height;
}

/** @param {Store} store */
export function historyText(store) {
  const [results, levels] = [allResults(store), allLevels(store)].map((wins) => wins.map(withoutVersion));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, site: store.site, results, levels }, null, 1)}\n`;
}

/**
 * Throws an Error that says why the file can't be imported.
 * @param {Blob} file @returns {Promise<{site: string, results: Result[]}>}
 */
export async function readHistoryFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw wrongFile(say("It is over {most} MB.", { most: MAX_FILE_MB }));
  const history = parse(decode(new Uint8Array(await file.arrayBuffer())));
  demand(history, { format: OUR_FORMAT, version: COUNT });
  if (history.version > VERSION) {
    const places = { theirs: history.version, ours: VERSION };
    throw new Error(say("It has version {theirs}, and this site reads {ours}. Import it where it was made.", places));
  }
  const { site, results, levels = [] } = history;
  demand({ site, results, levels }, { site: TEXT, results: LIST, levels: LIST });
  const wins = [...results, ...levels];
  for (const [index, win] of wins.entries())
    checkResult(win, index, index < results.length ? DAILY_RULES : LEVEL_RULES);
  return { site, results: wins };
}

/** @param {any} history @param {Record<string, Rule>} rules */
function demand(history, rules) {
  const fault = brokenRule(history, Object.entries(rules));
  if (fault) throw wrongFile(complaint(history, ...fault));
}

/** @param {any} result @param {number} index @param {[string, Rule][]} rules */
function checkResult(result, index, rules) {
  const fault = brokenRule(result, [...rules, ...POSSIBLE]);
  if (!fault) return;
  const place =
    fault[0] === "id"
      ? say("Result {number} is at fault.", { number: index + 1 })
      : say("Result {number} ({id}) is at fault.", { number: index + 1, id: shorten(result.id) });
  throw new Error(
    [place, complaint(result, ...fault), say("Correct or remove that result, or export again.")].join(" "),
  );
}

/** @param {any} record @param {string} field @param {Rule} rule */
function complaint(record, field, rule) {
  const value = JSON.stringify(record?.[field]);
  return value ? say(rule.complaint, { field, value: shorten(value) }) : say("“{field}” is missing.", { field });
}

/** @param {string} cause */
function wrongFile(cause) {
  return new Error(`${cause} ${say("Choose a file made by “Export history”.")}`);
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
    throw wrongFile(say("It isn't text."));
  }
}

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw wrongFile(say("It is empty."));
  try {
    return JSON.parse(text);
  } catch (error) {
    // The browser's own message is in English, and only some name the line.
    const line = /\bline (\d+)/.exec(/** @type {Error} */ (error).message)?.[1];
    throw wrongFile(
      line ? say("It is damaged or cut short at line {line}.", { line }) : say("It is damaged or cut short."),
    );
  }
}
