/** The words for a win. Nothing in them gives the board away. */

import { today } from "../../site/dates.js";
import { say, sayCount } from "../../words.js";
import { timeText } from "../rules/clock.js";
import { bestTimes, streaks } from "../rules/streaks.js";
import { allResults, isDaily } from "../storage/history.js";
import { trailText } from "./squares.js";

/**
 * @import { Session } from "../session.js"
 * @import { Tally } from "../storage/history.js"
 */

/** @param {Session} session @returns {import("./notes.js").Note} */
export function winNote(session) {
  const { tally, result, puzzle } = session;
  if (puzzle.practice) return { heading: say("Solved"), lines: [guessText(tally)] };
  const replayed = result && result.ms !== tally.ms;
  const story = [...storyOf(tally), ...recordNews(session, Boolean(replayed))];
  const lines = [story.join(" "), replayed ? earlierWinText(session) : ""];
  return { heading: solvedText(tally), lines, trail: tally.trail };
}

/** @param {Session} session */
export function earlierWinText({ result, puzzle }) {
  if (!result || puzzle.practice) return "";
  return say("Your first win, in {time}, is the one that counts.", { time: timeText(result.ms) });
}

/** It tells of the first win. @param {Session} session */
export function shareText({ puzzle, result, tally }) {
  const told = result ?? tally;
  const squares = trailText(told.trail ?? "");
  const lines = [puzzle.title.join(" · "), solvedText(told), squares, storyOf(told).join(" "), puzzle.address];
  return lines.filter(Boolean).join("\n");
}

/** @param {Tally} tally */
function solvedText({ ms }) {
  return say("Solved in {time}", { time: timeText(ms) });
}

/** @param {Tally} tally */
function storyOf(tally) {
  const { hints, undos, insights, assisted, trail } = tally;
  return [
    guessText(tally),
    hints ? sayCount("With {count} hint.", "With {count} hints.", hints) : say("With no hints."),
    undos ? sayCount("{count} move was undone.", "{count} moves were undone.", undos) : "",
    // Translators: an insight is a step of reasoning at a moment when no single number decides anything.
    insights ? sayCount("{count} insight found.", "{count} insights found.", insights) : "",
    trail?.includes("m") ? say("A wrong mark was put right.") : "",
    assisted ? say("“Do the routine for me” was on.") : "",
  ].filter(Boolean);
}

/** @param {Tally} tally */
function guessText({ guesses, strict }) {
  if (typeof guesses !== "number") return "";
  if (!guesses) return say("Solved by logic alone.");
  return strict
    ? sayCount("{count} guess was refused.", "{count} guesses were refused.", guesses)
    : sayCount("{count} guess was made.", "{count} guesses were made.", guesses);
}

/** @param {Session} session @param {boolean} replayed */
function recordNews({ entry, tally, store }, replayed) {
  if (!entry || !isDaily(entry.id)) return [];
  const results = allResults(store);
  const { current } = streaks(results, today());
  const best = !replayed && bestTimes(results).some(({ id, ms }) => id === entry.id && ms === tally.ms);
  return [
    best ? say("Your best time.") : "",
    current ? sayCount("Streak: {count} day.", "Streak: {count} days.", current) : "",
  ].filter(Boolean);
}
