/** The coloured squares that tell how a game went: in its result, in the share text and on the review's timeline. */

import { later, listed, say } from "../../words.js";
import { element, elementWith } from "./dom.js";

/**
 * By the letters of a trail, and `p` for the review. The sign is for those who can't tell the colours apart.
 * @type {Record<string, {emoji: string, sign: string, word: string}>}
 */
const SQUARES = {
  // Translators: what happened in one part of a game.
  r: { emoji: "🟩", sign: "", word: later("routine") },
  i: { emoji: "🟦", sign: "!", word: later("an insight") },
  h: { emoji: "🟨", sign: "?", word: later("a hint") },
  g: { emoji: "🟥", sign: "×", word: later("a guess") },
  m: { emoji: "🟥", sign: "×", word: later("a wrong mark") },
  p: { emoji: "⬜", sign: "…", word: later("a long pause") },
};

/** @param {string} letter */
export function squareElement(letter) {
  const { sign, word } = SQUARES[letter];
  return elementWith("span", { "data-square": letter, "data-sign": sign, title: say(word), "aria-hidden": "true" });
}

/** @param {string} trail */
export function trailText(trail) {
  return [...trail].map((letter) => SQUARES[letter].emoji).join("");
}

/** @param {string} trail */
export function trailElement(trail) {
  const parts = listed([...trail].map((letter) => say(SQUARES[letter].word)));
  const label = say("The game from start to end: {parts}.", { parts });
  return elementWith("p", { class: "trail", role: "img", "aria-label": label }, ...[...trail].map(squareElement));
}

/** @param {[string, string][]} legend */
export function legendElement(legend) {
  const items = legend.map(([letter, text]) => element("li", squareElement(letter), text));
  return elementWith("ul", { class: "square-legend" }, ...items);
}
