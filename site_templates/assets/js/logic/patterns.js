// Names a comparison as players know it.
import { sorted } from "./grid.js";
import { TOTAL } from "./view.js";

/** @import {Comparison} from "./comparison.js" */
/** @import {View} from "./view.js" */
/** "reduced" is one of the four named after its digits, once known mines are taken off. "pair" is any other two numbers.
 * @typedef {"single" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "reduced" | "pair" | "mine-count" | "three-clues" |
 *   "supposing"} Pattern */

/** @type {Record<string, Pattern | undefined>} */
const BY_NEEDS = { "1,1": "1-1", "1,2": "1-2", "1,1,2": "1-2-1", "1,1,2,2": "1-2-2-1" };

/** @param {View} view @param {Comparison} found @returns {Pattern} */
export function patternOf(view, found) {
  if (found.numbers.length === 1) return "single";
  if (found.numbers[0] === TOTAL) return "mine-count";
  if (found.numbers.length > 2) return "three-clues";
  const line = lineOf(view, found);
  const numbers = line.length ? line : found.numbers;
  const pattern = BY_NEEDS[`${numbers.map((at) => view.constraint(at).need).sort()}`];
  if (!pattern) return "pair";
  return numbers.flatMap(view.mines).length ? "reduced" : pattern;
}

/** Returns the 1-2-1 or 1-2-2-1 that begins with this pair, or nothing. @param {View} view @param {Comparison} pair */
export function lineOf(view, { numbers, mines }) {
  const [two, one] = numbers;
  if (numbers.length !== 2 || mines) return [];
  const [along, wall, line] = [two - one, view.constraint(two).cells, [one]];
  const [step, side] = [Math.abs(along), wall[1] - two];
  if (![1, view.position.width].includes(step) || wall.length !== 3 || view.constraint(one).need !== 1) return [];
  for (let at = two; line.length < 4 && view.partners(at - along).includes(at); at += along) {
    const { cells, need } = view.constraint(at);
    line.push(at);
    if (need === 1 && at !== two) return sorted(line);
    if (need !== 2 || `${cells}` !== `${[at + side - step, at + side, at + side + step]}`) break;
  }
  return [];
}
