/** The words for a win. Nothing in them gives the board away. */

import { today } from "../../site/dates.js";
import { timeText } from "../rules/clock.js";
import { bestTimes, streaks } from "../rules/streaks.js";
import { allResults, resultKey } from "../storage/history.js";
import { plural } from "./notes.js";

/**
 * @import { Session } from "../session.js"
 * @import { Tally } from "../storage/history.js"
 */

/** @param {Session} session @returns {import("./notes.js").Note} */
export function winNote(session) {
  const { tally, result, store } = session;
  const note = { heading: `Solved in ${timeText(tally.ms)}`, lines: [`With ${helpText(tally)}.`] };
  if (!result) return note;
  const results = allResults(store);
  const { current } = streaks(results, today());
  if (result.ms !== tally.ms) note.lines.push(earlierWinText(session));
  else if (bestTimes(results).map(resultKey).includes(resultKey(result))) note.lines[0] += " Your best time.";
  if (current) note.lines[0] += ` Streak: ${current} ${plural(current, "day")}.`;
  return note;
}

/** @param {Session} session */
export function earlierWinText({ result }) {
  return result ? `Your first win, in ${timeText(result.ms)}, stays on your record.` : "";
}

/** A daily puzzle's is about its first win. @param {Session} session @param {string} address */
export function shareText({ puzzle, result, tally }, address) {
  const told = result ?? tally;
  return `${puzzle.title.join(" · ")}\nSolved in ${timeText(told.ms)} with ${helpText(told)}\n${address}`;
}

/** @param {Tally} tally */
function helpText({ hints, undos }) {
  const hinted = `${hints || "no"} ${plural(hints, "hint")}`;
  return undos ? `${hinted} and ${undos} ${plural(undos, "undo")}` : hinted;
}
