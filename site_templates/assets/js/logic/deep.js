// Stage 3: picks the provable cell with the shortest argument, and cuts that to the numbers it needs.
import { enumerate, TooHardError } from "./enumeration.js";
import { distance, sorted } from "./grid.js";
import { refute } from "./refutation.js";
import { squeezes } from "./squeeze.js";
import { asFacts, ranked, TOTAL } from "./view.js";

/** @import {Facts, View} from "./view.js" */
/** @typedef {{stage: number, target: number, numbers: number[], decides: Facts, premises: number[],
 *   refutation: import("./refutation.js").Refutation | null}} Indirect The opposite fails. */
/** @typedef {import("./squeeze.js").Squeeze | Indirect} Argument */

const MOST_TARGETS = 12;
const MOST_FINALISTS = 3;
const MOST_SPLITS = 15;
const SUPPOSING_LENGTH = 2;
const UNWRITTEN_LENGTH = 10_000;

/** @param {View} view @param {number[]} numbers */
function decidedBy(view, numbers) {
  const quotas = numbers.map((at) => view.quota(at));
  return enumerate(quotas, view.counted ? view.quota(TOTAL) : null, view.budget);
}

/** @param {View} known @param {(cell: number, isMine: boolean) => boolean} wanted @returns {Argument | null} */
export function deepArgument(known, wanted) {
  const every = known.numbersAt(known.quota(TOTAL).cells);
  for (const view of [known.citing(null, false), known]) {
    const found = decidedBy(view, every);
    for (const isMine of [false, true]) {
      const targets = sorted(isMine ? found.mines : found.safe).filter((cell) => wanted(cell, isMine));
      if (targets.length) return shortest(view, targets, isMine, every);
    }
  }
  return null;
}

/** @param {View} view @param {number[]} targets @param {boolean} isMine @param {number[]} every */
function shortest(view, targets, isMine, every) {
  const finalists = [];
  try {
    for (const { target, numbers } of leads(view, targets, isMine, every).slice(0, MOST_FINALISTS)) {
      const nearest = ranked(
        numbers.filter((at) => at !== TOTAL),
        (at) => [distance(at, target, view.position.width)],
      );
      const needed = sorted(
        fewest([], nearest, (cited) => Object.values(decidedBy(view, cited)).flat().includes(target)),
      );
      finalists.push(argue(view.citing(needed), needed, target, isMine));
    }
  } catch (error) {
    if (!(error instanceof TooHardError)) throw error;
    finalists.push(indirect(view, every, targets[0], asFacts([targets[0]], isMine), null));
  }
  return ranked(finalists, (found) => ["target" in found ? lengthOf(found.refutation) : found.numbers.length])[0];
}

/** @param {Indirect["refutation"]} refutation */
const lengthOf = (refutation) => (refutation ? refutation.length + SUPPOSING_LENGTH : UNWRITTEN_LENGTH);

/** @param {View} view @param {number[]} near */
const counts = (view, near) => squeezes(view, view.counted ? [TOTAL] : view.withPartners(near), 3);

/** Lists the ways to begin: counts, chains, and cells for which there is neither.
 * @param {View} view @param {number[]} targets @param {boolean} isMine @param {number[]} every */
function leads(view, targets, isMine, every) {
  const kinds = new Map([...targets].reverse().map((cell) => [`${view.numbersAt([cell])}`, cell]));
  const chosen = sorted(kinds.values()).slice(0, MOST_TARGETS);
  const found = counts(view, view.numbersAt(chosen)).flatMap(({ numbers, decides }) => {
    const target = targets.find((cell) => decides.has(cell));
    return target === undefined ? [] : { length: numbers.length, target, numbers: sorted(numbers) };
  });
  for (const target of chosen) {
    const chain = refute(view, target, !isMine, 0);
    found.push({ length: lengthOf(chain), target, numbers: chain?.numbers ?? every });
  }
  return ranked(found, (lead) => [lead.length]).filter((lead, _, [best]) => lead.length <= 2 * best.length);
}

/** Returns items of `rest` that suffice with `kept` and can't be dropped, preferring early ones.
 * @param {number[]} kept @param {number[]} rest @param {(items: number[]) => boolean} suffice @returns {number[]} */
function fewest(kept, rest, suffice) {
  if (suffice(kept)) return [];
  if (rest.length <= 1) return rest;
  const early = rest.slice(0, rest.length >> 1);
  const ofLate = fewest([...kept, ...early], rest.slice(early.length), suffice);
  return [...fewest([...kept, ...ofLate], early, suffice), ...ofLate];
}

/** @param {View} view @param {number[]} numbers @param {number} target @param {boolean} isMine */
function argue(view, numbers, target, isMine) {
  const count = counts(view, numbers).find((found) => found.decides.has(target));
  if (count) return count;
  const touching = view.numbersAt([target]);
  const twins = view.quota(touching[0] ?? TOTAL).cells.filter((cell) => `${view.numbersAt([cell])}` === `${touching}`);
  return indirect(view, numbers, target, asFacts(twins, isMine), refute(view, target, !isMine, MOST_SPLITS));
}

/** @param {View} view @param {number[]} numbers @param {number} target @param {Facts} decides
 * @param {Indirect["refutation"]} refutation @returns {Indirect} */
function indirect(view, numbers, target, decides, refutation) {
  const premises = refutation?.premises ?? view.settled(TOTAL);
  return { stage: 3, target, numbers: view.counted ? [...numbers, TOTAL] : numbers, decides, premises, refutation };
}
