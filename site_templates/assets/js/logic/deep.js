// Stage 3: of the steps that combine the fewest clues, picks the one with the shortest argument.
// Beyond six clues the fewest are not searched for. A likely cell is chosen, and its numbers are cut until none is spare.

import { compare, comparisons } from "./comparison.js";
import { enumerate, newBudget, TooHardError, withinLimit } from "./enumeration.js";
import { sorted } from "./grid.js";
import { refute } from "./refutation.js";
import { smallestInferences } from "./smallest.js";
import { asFacts, ranked, TOTAL } from "./view.js";

/** @import {Facts, View} from "./view.js" */
/** @typedef {{stage: number, target: number, numbers: number[], decides: Facts, premises: number[],
 *   refutation: import("./refutation.js").Refutation | null}} Indirect The opposite fails. */
/** @typedef {import("./comparison.js").Comparison | Indirect} Argument */
/** @typedef {{numbers: number[], counted: boolean, decides: Facts}} SmallStep
 *   Clues of which no fewer decide anything, and what they decide. */

const MOST_STEPS = 40;
const MOST_TARGETS = 12;
const MOST_FINALISTS = 3;
const MOST_SPLITS = 15;
const SUPPOSING_LENGTH = 2;
const UNWRITTEN_LENGTH = 10_000;

/** @param {View} view @param {number[]} numbers */
function decidedBy(view, numbers) {
  const constraints = numbers.map((at) => view.constraint(at));
  const { safe, mines } = enumerate(constraints, view.total, view.budget);
  return { safe, mines };
}

/** Lists the smallest steps, or none if they are over six clues. @param {View} view @returns {SmallStep[]} */
export function smallSteps(view) {
  const [constraints, total] = [view.boundaryNumbers.map((at) => view.constraint(at)), view.total];
  // Half of the work that is left stays for a larger step, in case this search runs out.
  const allowance = { steps: view.budget.steps >> 1 };
  view.budget.steps -= allowance.steps;
  const found = withinLimit(() => smallestInferences(constraints, total, allowance)) ?? [];
  view.budget.steps += Math.max(allowance.steps, 0);
  return found.map(({ numbers, counted, safe, mines }) => {
    return { numbers, counted, decides: new Map([...asFacts(safe, false), ...asFacts(mines, true)]) };
  });
}

/** Proves one of the `targets`, which the steps decide: by a count if any will do, or else by supposing.
 * @param {View} known @param {SmallStep[]} steps @param {Facts} targets @returns {Argument} */
export function smallestArgument(known, steps, targets) {
  // The steps are small, so telling one is bounded work even when the search has left none.
  const paid = known.paidBy(newBudget());
  const reached = (/** @type {Facts} */ decides) => sorted(decides.keys()).filter((cell) => targets.has(cell));
  const cited = steps
    .filter(({ decides }) => reached(decides).length)
    .slice(0, MOST_STEPS)
    .map((step) => ({ ...step, view: paid.citing(step.numbers, step.counted) }));
  for (const find of [counts, overlappingCounts]) {
    const direct = cited
      .flatMap(({ view, numbers }) => find(view, numbers))
      .filter(({ decides }) => reached(decides).length);
    if (direct.length) return ranked(direct, ({ premises, decides }) => [premises.length, -decides.size])[0];
  }
  const options = cited
    .flatMap(({ view, numbers, decides }) =>
      oneOfEachKind(view, reached(decides)).map((cell) => ({ view, numbers, cell })),
    )
    .slice(0, MOST_STEPS);
  const attempt = (/** @type {typeof options} */ some, /** @type {number} */ splits) =>
    some.map(({ view, numbers, cell }) => suppose(view, numbers, cell, targets.get(cell) === true, splits));
  let chains = attempt(options, 0);
  if (!chains.some((chain) => chain.refutation)) chains = attempt(options.slice(0, MOST_TARGETS), MOST_SPLITS);
  return ranked(chains, ({ refutation, premises }) => [lengthOf(refutation), premises.length])[0];
}

/** Proves a wanted value, if any is provable.
 * @param {View} known @param {(cell: number, isMine: boolean) => boolean} wanted @returns {Argument | null} */
export function largeArgument(known, wanted) {
  const every = known.boundaryNumbers;
  for (const view of known.counted ? [known.citing(null, false), known] : [known]) {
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
        (at) => [view.position.grid.distance(at, target)],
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
const counts = (view, near) => comparisons(view, view.counted ? [TOTAL] : view.withPartners(near), 3);

/** Weighs all these numbers against the total, even though they share cells. @param {View} view @param {number[]} numbers */
const overlappingCounts = (view, numbers) =>
  view.counted ? [true, false].flatMap((mines) => compare(view, { numbers: [TOTAL, ...numbers], mines }) ?? []) : [];

/** Cells that touch the same numbers have the same argument, so keep the first of them.
 * @param {View} view @param {number[]} cells */
const oneOfEachKind = (view, cells) =>
  sorted(new Map([...cells].reverse().map((cell) => [`${view.numbersAt([cell])}`, cell])).values());

/** Lists the ways to begin: counts, chains, and cells for which there is neither.
 * @param {View} view @param {number[]} targets @param {boolean} isMine @param {number[]} every */
function leads(view, targets, isMine, every) {
  const chosen = oneOfEachKind(view, targets).slice(0, MOST_TARGETS);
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

/** QuickXplain: returns items of `rest` that suffice with `kept` and can't be dropped, preferring early ones.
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
  const count = [...counts(view, numbers), ...overlappingCounts(view, numbers)].find((found) =>
    found.decides.has(target),
  );
  return count ?? suppose(view, numbers, target, isMine, MOST_SPLITS);
}

/** @param {View} view @param {number[]} numbers @param {number} target @param {boolean} isMine @param {number} splits */
function suppose(view, numbers, target, isMine, splits) {
  const touching = view.numbersAt([target]);
  const twins = view
    .constraint(touching[0] ?? TOTAL)
    .cells.filter((cell) => `${view.numbersAt([cell])}` === `${touching}`);
  return indirect(view, numbers, target, asFacts(twins, isMine), refute(view, target, !isMine, splits));
}

/** @param {View} view @param {number[]} numbers @param {number} target @param {Facts} decides
 * @param {Indirect["refutation"]} refutation @returns {Indirect} */
function indirect(view, numbers, target, decides, refutation) {
  const premises = refutation?.premises ?? view.settled(TOTAL);
  return { stage: 3, target, numbers: view.counted ? [...numbers, TOTAL] : numbers, decides, premises, refutation };
}
