// One step of reasoning as data: its clues, the cells that it decides, its pattern and its claims.
import { Reader } from "./claims.js";
import { sorted } from "./grid.js";
import { patternOf } from "./patterns.js";
import { MOST_LISTED, tellComparison, tellRefutation, verdict } from "./telling.js";
import { asFacts, TOTAL, those } from "./view.js";

/** @import {Claim} from "./claims.js" */
/** @import {Argument, Indirect} from "./deep.js" */
/** @import {Pattern} from "./patterns.js" */
/** @import {View} from "./view.js" */
/** @typedef {{stage: number, look: number[], safe: number[], mines: number[], usesTotal: boolean, clues: number,
 *   pattern: Pattern, claims: Claim[]}} Explanation `clues` is how many it combines. */

/** With `apart`, no claim holds both a reason and its conclusion, so that a hint can hold the latter back.
 * @param {Argument} argument @param {View} view @param {boolean} apart */
export function explainArgument(argument, view, apart) {
  const reader = new Reader(view);
  if ("target" in argument) {
    return explanation(
      argument,
      argument.numbers.includes(TOTAL) ? "mine-count" : "supposing",
      indirect(reader, argument),
    );
  }
  return explanation(argument, patternOf(view, argument), tellComparison(reader, argument, apart));
}

/** Gathers into one step the numbers that need all their closed neighbours. @param {Argument[]} singles @param {View} view */
export function plainMines(singles, view) {
  const [numbers, decides] = [
    singles.flatMap((one) => one.numbers),
    new Map(singles.flatMap((one) => [...one.decides])),
  ];
  const many = decides.size > MOST_LISTED; // so many rings would bury the mines that the reader is to see
  const claim = new Reader(view).claim(many ? "plain_mines_marked" : "plain_mines", many ? [] : numbers, { decides });
  return explanation({ stage: 1, numbers, decides }, "single", [claim]);
}

/** @param {Pick<Argument, "stage" | "numbers" | "decides">} argument @param {Pattern} pattern @param {Claim[]} claims
 * @returns {Explanation} */
function explanation({ stage, numbers, decides }, pattern, claims) {
  const [look, usesTotal] = [sorted(numbers).filter((at) => at !== TOTAL), numbers.includes(TOTAL)];
  const clues = stage === 1 ? 1 : numbers.length;
  return { stage, look, safe: those(decides, false), mines: those(decides, true), usesTotal, clues, pattern, claims };
}

/** @param {Reader} reader @param {Indirect} argument */
function indirect(reader, { target, refutation, numbers, decides }) {
  const isMine = decides.get(target) === true;
  const proven = asFacts([target], isMine);
  const claims = [];
  if (refutation) {
    const inner = reader.supposing(refutation.supposed);
    const ending = (refutation.splits ? "cases" : "refuted") + (isMine ? "_mine" : "_safe");
    claims.push(
      inner.claim(isMine ? "suppose_safe" : "suppose_mine", [], { cells: [target] }),
      ...tellRefutation(inner, refutation),
      reader.claim(ending, [], { decides: proven }),
    );
  } else {
    claims.push(reader.claim("unwritten", numbers, {}, { count: numbers.length }), verdict(reader, [], proven));
  }
  const twins = new Map([...decides].filter(([cell]) => cell !== target));
  if (twins.size)
    claims.push(reader.claim(twins.size > MOST_LISTED ? "likewise_rest" : "likewise", [], { decides: twins }));
  return claims;
}
