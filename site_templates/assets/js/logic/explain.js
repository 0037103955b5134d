// The cheapest way to a safe cell, with just the steps that it needs. These modules follow
// packbuilder/logic/explain/ choice for choice, and tests hold the two to the same words.
import { deepArgument } from "./deep.js";
import { distance, sorted } from "./grid.js";
import { patternOf, squeeze, squeezes } from "./squeeze.js";
import { ranked, sum, TOTAL, those, View } from "./view.js";
import { Wording } from "./wording.js";

/** @import {Argument} from "./deep.js" */
/** @import {Position} from "./grid.js" */
/** @import {Squeeze} from "./squeeze.js" */
/** @import {Sentences} from "./wording.js" */
/** @typedef {{stage: number, look: number[], safe: number[], mines: number[], usesTotal: boolean, text: string}} Step */
/** @typedef {{stage: number, steps: Step[], safe: number[], mines: number[]}} Hint */

const MOST_CANDIDATES = 300;
const MOST_PRUNED = 12;
const MOST_PLAIN_STEPS = 3; // more are told as one

/** Explains the next safe cell, or returns null if there is none. Throws if the position is too hard.
 * @param {Position} position @param {Sentences} sentences @param {number | null} [near] a cell, to break ties */
export const hint = (position, sentences, near) => search(position, sentences, (_, isMine) => !isMine, near);

/** Explains why one cell is safe or a mine, or returns null if it could be either.
 * @param {Position} position @param {number} cell @param {Sentences} sentences */
export const why = (position, cell, sentences) => search(position, sentences, (other) => other === cell);

/** Plays rounds until a wanted value is decided, then tells what that relied on.
 * @param {Position} position @param {Sentences} sentences @param {(cell: number, isMine: boolean) => boolean} wanted
 * @param {number | null} [near] @returns {Hint | null} */
function search(position, sentences, wanted, near) {
  let view = new View(position);
  /** @type {Squeeze[][]} */
  const rounds = [];
  for (;;) {
    const numbers = view.numbersAt(view.quota(TOTAL).cells);
    const singles = squeezes(view, [...numbers, TOTAL], 1);
    const round = singles.length ? singles : squeezes(view, numbers, 2);
    if (!round.length) break;
    const endings = round.filter(({ decides }) => [...decides].some((fact) => wanted(...fact)));
    const plans = endings.slice(0, MOST_CANDIDATES).map((ending) => ({ ending, plan: planFor(ending, rounds) }));
    const [best] = ranked(plans, ({ ending, plan }) => [
      plan.length,
      typeof near === "number" ? distance(near, ending.numbers[0], position.width) : 0,
      +!patternOf(view, ending).length,
      ending.premises.length,
      -those(ending.decides, false).length,
    ]);
    if (best) return tell(position, best.plan, sentences);
    rounds.unshift(round);
    view = view.knowing(round.flatMap(({ decides }) => [...decides]));
  }
  const deep = deepArgument(view, wanted);
  return deep && tell(position, planFor(deep, rounds), sentences);
}

/** Works back through the arguments that settle the premises. @param {Argument} ending @param {Squeeze[][]} rounds latest first */
function planFor(ending, rounds) {
  const [plan, needed] = [[ending], new Set(ending.premises)];
  for (const round of rounds) {
    for (const cell of sorted(needed)) {
      const reasons = needed.has(cell) ? round.filter(({ decides }) => decides.has(cell)) : [];
      const [best] = ranked(reasons, ({ premises, decides }) => [
        premises.length,
        -sum([...decides.keys()], (other) => +needed.has(other)),
      ]);
      if (!best) continue;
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
      const [single] = planned.stage === 2 ? squeezes(view, planned.numbers, 1) : [];
      const argument = single ?? ("target" in planned ? planned : squeeze(view, planned));
      if (!argument) break;
      made.push({ known: view, argument });
      view = view.knowing(argument.decides);
      done = !single;
    }
  }
  return made;
}

/** @param {Position} position @param {Argument[]} plan @param {Sentences} sentences */
function tell(position, plan, sentences) {
  let view = new View(position);
  for (const argument of plan.length > MOST_PRUNED ? [] : plan.slice(0, -1)) {
    const without = plan.filter((other) => other !== argument);
    if (replay(view, without)) plan = without;
  }
  const steps = [];
  const plain = plan
    .slice(0, -1)
    .filter(({ stage, premises, decides }) => stage === 1 && !premises.length && !those(decides, false).length);
  if (plain.length > MOST_PLAIN_STEPS) {
    const [decides, numbers] = [
      new Map(plain.flatMap((found) => [...found.decides])),
      plain.flatMap((found) => found.numbers),
    ];
    const words = new Wording(view, sentences);
    const values = { numbers: words.names(numbers), count: decides.size, cells: words.names(decides.keys()) };
    steps.push(makeStep({ stage: 1, numbers, decides }, [words.say("plain_mines", values)]));
    [view, plan] = [view.knowing(decides), plan.filter((found) => !plain.includes(found))];
  }
  for (const { known, argument } of replay(view, plan) ?? []) {
    steps.push(makeStep(argument, new Wording(known, sentences).argument(argument)));
  }
  const [safe, mines] = [sorted(steps.flatMap((step) => step.safe)), sorted(steps.flatMap((step) => step.mines))];
  return { stage: Math.max(...steps.map((step) => step.stage)), steps, safe, mines };
}

/** @param {Pick<Argument, "stage" | "numbers" | "decides">} argument @param {string[]} parts @returns {Step} */
function makeStep({ stage, numbers, decides }, parts) {
  const text = parts
    .filter(Boolean)
    .join(" ")
    .replace(/ \n ?/g, "\n")
    .replace(/(?:^|[.\n] ?)[a-z]/g, (start) => start.toUpperCase());
  const [look, usesTotal] = [sorted(numbers).filter((at) => at !== TOTAL), numbers.includes(TOTAL)];
  return { stage, look, safe: those(decides, false), mines: those(decides, true), usesTotal, text };
}
