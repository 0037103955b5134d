// The way to a wanted cell whose steps combine the fewest clues, with just the steps that it needs. These modules
// follow packbuilder/logic/explain/ choice for choice, and tests hold the two to the same claims.
import { compare, comparisons } from "./comparison.js";
import { largeArgument, smallestArgument, smallSteps } from "./deep.js";
import { explainArgument, plainMines } from "./explanations.js";
import { sorted } from "./grid.js";
import { lineOf, patternOf } from "./patterns.js";
import { constraintsOf, readSingles } from "./solver.js";
import { asFacts, ranked, sum, TOTAL, those, View } from "./view.js";

/** @import {Comparison} from "./comparison.js" */
/** @import {Argument, SmallStep} from "./deep.js" */
/** @import {Position} from "./grid.js" */
/** @import {Facts} from "./view.js" */
/** @typedef {{decides: Facts, reasons: (cell: number) => Argument[]}} Played
 *   A round that decided no wanted cell, but that a later step may rely on. */

const MOST_CANDIDATES = 300;
const MOST_PRUNED = 12;
const MOST_PLAIN_STEPS = 2; // more are told as one

/** Explains the next safe cell, or returns null if there is none. Throws TooHardError at the work limit.
 * @param {Position} position @param {number | null} [near] a cell, to break ties */
export const hint = (position, near) => explain(position, (_, isMine) => !isMine, near);

/** Explains the next cell of either kind, as a mine is a move too where nothing opens.
 * @param {Position} position @param {number | null} [near] */
export const pencilHint = (position, near) => explain(position, () => true, near);

/** Explains why one cell is safe or a mine, or returns null if it could be either.
 * @param {Position} position @param {number} cell */
export const why = (position, cell) => explain(position, (other) => other === cell);

/** @param {Position} position @param {(cell: number, isMine: boolean) => boolean} wanted @param {number | null} [near] */
function explain(position, wanted, near) {
  const awayFrom = (/** @type {{numbers: number[]}} */ { numbers }) =>
    typeof near === "number" ? position.grid.distance(near, numbers[0] ?? TOTAL) : 0;
  const told = [];
  for (let view = new View(position); ; ) {
    const plan = search(view, wanted, awayFrom);
    if (!plan) return null;
    const kept = untilOvertaken(view, plan);
    told.push(...kept);
    if (kept.length === plan.length) return tell(position, told);
    view = view.knowing(allDecided(kept));
  }
}

/** Cuts a plan before a stage 3 step whose numbers an earlier one affects in a way that it doesn't rely on.
 * The two may have been found side by side. Then the later one's reasons are out of date by the time that it is told.
 * @param {View} view @param {Argument[]} plan */
function untilOvertaken(view, plan) {
  const decided = new Set();
  for (const [place, { stage, numbers, premises, decides }] of plan.entries()) {
    if (stage < 3) continue;
    const cells = numbers.flatMap((at) => view.constraint(at).cells);
    if (cells.some((cell) => decided.has(cell) && !premises.includes(cell))) return plan.slice(0, place);
    for (const cell of decides.keys()) decided.add(cell);
  }
  return plan;
}

/** Plays rounds of the smallest steps until a wanted value is decided, and returns what that relied on.
 * Knowing more never makes a step larger, so no other way gets there with fewer clues at a time.
 * @param {View} view @param {(cell: number, isMine: boolean) => boolean} wanted
 * @param {(step: {numbers: number[]}) => number} awayFrom */
function search(view, wanted, awayFrom) {
  const goalsIn = (/** @type {Facts} */ facts) => new Map([...facts].filter((fact) => wanted(...fact)));
  /** @type {Played[]} */
  const rounds = [];
  for (;;) {
    const numbers = view.boundaryNumbers;
    const singles = comparisons(view, view.counted ? [...numbers, TOTAL] : numbers, 1);
    const cheap = singles.length ? singles : comparisons(view, numbers, 2);
    if (cheap.length) {
      const endings = cheap.filter(({ decides }) => goalsIn(decides).size);
      if (endings.length) return shortestPlan(view, endings, rounds, awayFrom);
      rounds.unshift({
        decides: allDecided(cheap),
        reasons: (cell) => cheap.filter(({ decides }) => decides.has(cell)),
      });
    } else {
      const small = ranked(smallSteps(view), (step) => [awayFrom(step)]);
      const goals = goalsIn(allDecided(small));
      if (goals.size) return planFor(smallestArgument(view, small, goals), rounds);
      if (!small.length) {
        const large = largeArgument(view, wanted);
        return large && planFor(large, rounds);
      }
      rounds.unshift(smallRound(view, small));
    }
    view = view.knowing(rounds[0].decides);
  }
}

/** @param {{decides: Facts}[]} steps @returns {Facts} */
const allDecided = (steps) => new Map(steps.flatMap(({ decides }) => [...decides]));

/** Arguing is slow, so it waits until a cell turns out to be needed.
 * @param {View} view @param {SmallStep[]} steps @returns {Played} */
function smallRound(view, steps) {
  const decides = allDecided(steps);
  /** @type {Argument[]} */
  const argued = [];
  const reasons = (/** @type {number} */ cell) => {
    argued[cell] ??= smallestArgument(view, steps, new Map([[cell, decides.get(cell) === true]]));
    return [argued[cell]];
  };
  return { decides, reasons };
}

/** @param {View} view @param {Comparison[]} endings @param {Played[]} rounds @param {(step: Comparison) => number} awayFrom */
function shortestPlan(view, endings, rounds, awayFrom) {
  const plans = endings.slice(0, MOST_CANDIDATES).map((ending) => ({ ending, plan: planFor(ending, rounds) }));
  return ranked(plans, ({ ending, plan }) => [
    sum(plan, ({ numbers }) => numbers.length),
    awayFrom(ending),
    +!lineOf(view, ending).length,
    ending.premises.length,
    -those(ending.decides, false).length,
  ])[0].plan;
}

/** Works back through the arguments that settle the premises. @param {Argument} ending @param {Played[]} rounds latest first */
function planFor(ending, rounds) {
  const [plan, needed] = [[ending], new Set(ending.premises)];
  for (const round of rounds) {
    for (const cell of sorted(needed)) {
      if (!needed.has(cell) || !round.decides.has(cell)) continue;
      const [best] = ranked(round.reasons(cell), ({ premises, decides }) => [
        premises.length,
        -sum([...decides.keys()], (other) => +needed.has(other)),
      ]);
      plan.unshift(best);
      for (const decided of best.decides.keys()) needed.delete(decided);
      for (const premise of best.premises) needed.add(premise);
    }
  }
  return plan;
}

/** Makes each argument from only what those before it decide. Returns null if one lacks a premise.
 * @param {View} view @param {Argument[]} plan */
function replay(view, plan) {
  const made = [];
  for (const planned of plan) {
    if (!planned.premises.every((cell) => view.facts.has(cell))) return null;
    for (let done = false; !done; ) {
      // Another pair of the same round may have left one of these numbers with nothing to compare.
      const [single] = planned.stage === 2 ? comparisons(view, planned.numbers, 1) : [];
      const argument = single ?? ("target" in planned ? planned : compare(view, planned));
      if (!argument) break;
      made.push({ known: view, argument });
      view = view.knowing(argument.decides);
      done = !single;
    }
  }
  return made;
}

/** @param {Position} position @param {Argument[]} plan */
function tell(position, plan) {
  let view = new View(position);
  for (const argument of plan.length > MOST_PRUNED ? [] : plan.slice(0, -1)) {
    const without = plan.filter((other) => other !== argument);
    if (replay(view, without)) plan = without;
  }
  const steps = [];
  const plain = plan.slice(0, -1).filter(isPlain);
  if (plain.length > MOST_PLAIN_STEPS) {
    steps.push(plainMines(plain, view));
    [view, plan] = [view.knowing(allDecided(plain)), plan.filter((found) => !plain.includes(found))];
  }
  const made = replay(view, plan) ?? [];
  for (const [place, { known, argument }] of made.entries()) {
    const step = explainArgument(argument, known, place === made.length - 1);
    if (argument.stage === 2 && !("target" in argument)) {
      // A mine that both numbers touch goes untold, but a player has flagged it and sees the pattern reduced.
      const flagged = asFacts(readSingles(constraintsOf(position)).mines, true);
      step.pattern = patternOf(known.knowing(flagged), argument);
    }
    steps.push(step);
  }
  return steps;
}

/** Tells whether it is one number with no more closed cells than mines. @param {Argument} argument */
const isPlain = ({ stage, numbers, premises, decides }) =>
  stage === 1 && numbers[0] !== TOTAL && !premises.length && !those(decides, false).length;
