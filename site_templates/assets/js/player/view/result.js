/** The words and squares for a win. Nothing in them gives the board away. */

import { today } from "../../site/dates.js";
import { later, listed, say, sayCount } from "../../words.js";
import { timeText } from "../rules/clock.js";
import { bestTimes, streaks } from "../rules/streaks.js";
import { allResults, isDaily } from "../storage/history.js";
import { elementWith } from "./dom.js";

/**
 * @import { Session } from "../session.js"
 * @import { Tally } from "../storage/history.js"
 */

/** By the letters of a trail. The sign keeps them apart for those who can't tell the colours. @type {Record<string, {emoji: string, sign: string, word: string}>} */
const SQUARES = {
  // Translators: what happened in one part of a game.
  r: { emoji: "🟩", sign: "", word: later("routine") },
  i: { emoji: "🟦", sign: "!", word: later("an insight") },
  h: { emoji: "🟨", sign: "?", word: later("a hint") },
  g: { emoji: "🟥", sign: "×", word: later("a guess") },
  m: { emoji: "🟥", sign: "×", word: later("a wrong mark") },
};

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
  const squares = [...(told.trail ?? "")].map((letter) => SQUARES[letter].emoji).join("");
  const lines = [puzzle.title.join(" · "), solvedText(told), squares, storyOf(told).join(" "), puzzle.address];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} trail */
export function trailElement(trail) {
  const label = say("The game from start to end: {parts}.", {
    parts: listed([...trail].map((letter) => say(SQUARES[letter].word))),
  });
  return elementWith("p", { class: "trail", role: "img", "aria-label": label }, ...[...trail].map(squareElement));
}

/** @param {string} letter */
function squareElement(letter) {
  return elementWith("span", {
    "data-square": letter,
    "data-sign": SQUARES[letter].sign,
    title: say(SQUARES[letter].word),
  });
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
