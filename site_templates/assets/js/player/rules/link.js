/** A board as a link's query, in the `b` and `m` form that other Minesweeper tools read, plus `start`. */

import { boardOf } from "./board.js";

/** @import { Board } from "./board.js" */

export const MAX_SIDE = 100;
const CLASSIC_SIDES = ["0909", "1616", "3016"];
const BITS_PER_DIGIT = 5;

/** @param {Board} board */
export function queryOf({ width, height, mines, start }) {
  const length = Math.max(width, height) < MAX_SIDE ? 2 : 3;
  const sides = [width, height].map((side) => String(side).padStart(length, "0")).join("");
  const groups = mines.join("").match(/.{1,5}/g) ?? [];
  const digits = groups.map((bits) => Number.parseInt(bits.padEnd(BITS_PER_DIGIT, "0"), 2).toString(32)).join("");
  return `?b=${CLASSIC_SIDES.indexOf(sides) + 1 || sides}&m=${digits}&start=${start % width},${Math.floor(start / width)}`;
}

/** Throws an Error that says what is wrong with the link. @param {URLSearchParams} query */
export function boardOfQuery(query) {
  const [width, height] = readSides(query.get("b") ?? "");
  const digits = query.get("m") ?? "";
  const wanted = Math.ceil((width * height) / BITS_PER_DIGIT);
  if (digits.length !== wanted || /[^0-9a-v]/i.test(digits)) {
    throw new Error(`its layout should be ${wanted} characters from 0-9 and a-v`);
  }
  const bits = [...digits].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS_PER_DIGIT, "0"));
  const mines = Uint8Array.from(bits.join("").slice(0, width * height), Number);
  const [, x, y] = (/^(\d+),(\d+)$/.exec(query.get("start") ?? "") ?? []).map(Number);
  if (!(x < width && y < height)) throw new Error("it names no start cell on the board");
  if (mines[y * width + x]) throw new Error("its start cell holds a mine");
  return boardOf(width, mines, y * width + x);
}

/** @param {string} code */
function readSides(code) {
  const digits = /^[123]$/.test(code) ? CLASSIC_SIDES[Number(code) - 1] : code;
  const half = digits.length >> 1;
  const sides = [digits.slice(0, half), digits.slice(half)].map(Number);
  if (/^\d+$/.test(digits) && sides.every((side) => side >= 1 && side <= MAX_SIDE)) return sides;
  throw new Error(`it gives no size with sides of 1 to ${MAX_SIDE} cells`);
}
