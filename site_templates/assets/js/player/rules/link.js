/** A board as a link's query, in the `b` and `m` form that other Minesweeper tools read, plus `start` and a check. */

import { say, sayCount } from "../../words.js";
import { boardOf } from "./board.js";

/** @import { Board } from "./board.js" */

export const MAX_SIDE = 100;
const CLASSIC_SIDES = ["0909", "1616", "3016"];
const BITS_PER_DIGIT = 5;
const CHECK_DIGITS = 4;
/** What ends the sentence that a link stood in. */
const PUNCTUATION = /[\s.,;:!?)\]>'"’”»…]+$/;

/** The board alone. Saved games have it as their key, so it can't change. @param {Board} board */
export function queryOf({ width, height, mines, start }) {
  const length = Math.max(width, height) < MAX_SIDE ? 2 : 3;
  const sides = [width, height].map((side) => String(side).padStart(length, "0")).join("");
  const groups = mines.join("").match(/.{1,5}/g) ?? [];
  const digits = groups.map((bits) => Number.parseInt(bits.padEnd(BITS_PER_DIGIT, "0"), 2).toString(32)).join("");
  return `?b=${CLASSIC_SIDES.indexOf(sides) + 1 || sides}&m=${digits}&start=${start % width},${Math.floor(start / width)}`;
}

/** The query to share. @param {Board} board @param {number | null} [grade] If the board was ordered by grade. */
export function linkOf(board, grade) {
  const query = queryOf(board);
  const [size, digits, start] = new URLSearchParams(query).values();
  return `${query}${grade ? `&grade=${grade}` : ""}&c=${checkValue(size, digits, start)}`;
}

/** Throws an Error that says what is wrong with the link. Its grade is only a claim. @param {URLSearchParams} query */
export function readLink(query) {
  const value = (/** @type {string} */ name) => (query.get(name) ?? "").replace(PUNCTUATION, "").toLowerCase();
  const [width, height] = readSides(value("b"));
  const mines = readMines(value("m"), width * height);
  const [, x, y] = (/^(\d+),(\d+)$/.exec(value("start")) ?? []).map(Number);
  if (!(x < width && y < height)) throw new Error(say("It names no start cell on the board."));
  if (query.has("c") && value("c") !== checkValue(value("b"), value("m"), `${x},${y}`)) {
    throw new Error(say("A character of it has been changed or lost."));
  }
  if (mines[y * width + x]) throw new Error(say("Its start cell holds a mine."));
  return { board: boardOf(width, mines, y * width + x), grade: Number(value("grade")) || null };
}

/** @param {string} code */
function readSides(code) {
  const digits = /^[123]$/.test(code) ? CLASSIC_SIDES[Number(code) - 1] : code;
  const half = digits.length >> 1;
  const sides = [digits.slice(0, half), digits.slice(half)].map(Number);
  if (/^\d+$/.test(digits) && sides.every((side) => side >= 1 && side <= MAX_SIDE)) return sides;
  throw new Error(say("It gives no size with sides of 1 to {most} cells.", { most: MAX_SIDE }));
}

/** @param {string} digits @param {number} cellCount */
function readMines(digits, cellCount) {
  const wanted = Math.ceil(cellCount / BITS_PER_DIGIT);
  if (digits.length !== wanted || /[^0-9a-v]/.test(digits)) {
    throw new Error(
      sayCount(
        "Its layout should be {count} character from 0-9 and a-v.",
        "Its layout should be {count} characters from 0-9 and a-v.",
        wanted,
      ),
    );
  }
  const bits = [...digits].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS_PER_DIGIT, "0"));
  return Uint8Array.from(bits.join("").slice(0, cellCount), Number);
}

/** The low bits of the CRC-32 of the link's three values, as formats/board_link.py has it. @param {string[]} values */
function checkValue(...values) {
  let crc = ~0;
  for (const letter of values.join(":")) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc & (2 ** (CHECK_DIGITS * BITS_PER_DIGIT) - 1)).toString(32).padStart(CHECK_DIGITS, "0");
}
