// A comparison of one clue with others: the one rule that explanations are built from.
// Other numbers each force mines into a separate part of a centre's cells. If that is all that the centre lacks, its
// other cells are safe and theirs are mines. If it is more, they clash. Where `mines` is false, "mine" and "safe"
// change places.
// Where the parts overlap, a shared cell is taken to be a mine, which counts once however many numbers it serves.
import { sorted } from "./grid.js";
import { asFacts, ranked, sum, TOTAL } from "./view.js";

/** @import {Constraint} from "./grid.js" */
/** @import {Facts, View} from "./view.js" */
/** @typedef {{stage: number, numbers: number[], mines: boolean, clash: boolean, decides: Facts,
 *   premises: number[]}} Comparison The centre is the first number. */

const GAIN_WORTH = 1 << 20; // more than any count of cells, which breaks ties
const MOST_PACKINGS = 200;

/** @param {Constraint} constraint @param {boolean} mines */
const lack = (constraint, mines) => (mines ? constraint.need : constraint.cells.length - constraint.need);

/** @param {Constraint} centre @param {Constraint} other */
export const shared = (centre, other) =>
  other.cells.filter((cell) => centre.at === TOTAL || centre.cells.includes(cell));

/** Counts what `other` forces among the centre's cells. @param {Constraint} centre @param {Constraint} other @param {boolean} mines */
export const gain = (centre, other, mines) => lack(other, mines) - other.cells.length + shared(centre, other).length;

/** Lists each of the centre's cells once for every other number that touches it after the first.
 * @param {Constraint} centre @param {Constraint[]} others */
export const repeats = (centre, others) =>
  others.length < 2
    ? []
    : others.flatMap((other) => shared(centre, other)).filter((cell, at, all) => all.indexOf(cell) < at);

/** @param {View} view @param {{numbers: number[], mines: boolean}} plan @returns {Comparison | null} */
export function compare(view, { numbers, mines }) {
  const [centre, ...others] = numbers.map((at) => view.constraint(at));
  const repeated = repeats(centre, others);
  const excess = sum(others, (other) => gain(centre, other, mines)) - repeated.length - lack(centre, mines);
  if (excess < 0) return null;
  const decides = asFacts(centre.cells, !mines);
  for (const cell of new Set(others.flatMap((other) => other.cells))) {
    if (decides.has(cell)) decides.delete(cell);
    else decides.set(cell, mines);
  }
  for (const cell of repeated) decides.set(cell, mines);
  if (excess) decides.clear();
  else if (!decides.size) return null;
  // A settled cell is no premise if it cancels out, or if the rule would decide it anyway.
  const [own, theirs] = [view.settled(centre.at), others.flatMap((other) => view.settled(other.at))];
  const premises = sorted([...own, ...theirs]).filter((cell) => {
    const [uses, forced] = [sum(theirs, (other) => +(other === cell)), view.facts.get(cell) === mines];
    // Every mine is one for the total, so that the count agrees with the player's mine counter.
    if (centre.at === TOTAL && view.facts.get(cell)) return true;
    return own.includes(cell) ? uses > 1 || (!uses && forced) : !forced;
  });
  const stage = others.length && centre.at === TOTAL ? 3 : Math.min(numbers.length, 3);
  return { stage, numbers, mines, clash: excess > 0, decides, premises };
}

/** Lists what one, two or several numbers show around each centre.
 * @param {View} view @param {number[]} centres @param {number} stage */
export function comparisons(view, centres, stage) {
  return centres.flatMap((at) =>
    (stage === 2 ? [false] : [true, false]).flatMap((mines) => {
      const useful =
        stage > 1
          ? view.partners(at).filter((other) => gain(view.constraint(at), view.constraint(other), mines) > 0)
          : [];
      const choices =
        stage === 2 ? useful.map((other) => [other]) : [bestPacking(view, view.constraint(at), useful, mines)];
      return choices.flatMap((others) => compare(view, { numbers: [at, ...others], mines }) ?? []);
    }),
  );
}

/** Chooses numbers that don't overlap in the centre and force the most into the fewest cells.
 * @param {View} view @param {Constraint} centre @param {number[]} numbers @param {boolean} mines */
function bestPacking(view, centre, numbers, mines) {
  const part = (/** @type {number} */ at) => shared(centre, view.constraint(at));
  /** @type {Map<number, number[]>} */
  const rivals = new Map();
  for (const queue of numbers.map((first) => new Set([first]))) {
    for (const at of queue) {
      if (rivals.has(at)) continue;
      const overlapping = view.numbersAt(part(at)).filter((other) => numbers.includes(other));
      rivals.set(at, overlapping);
      for (const rival of overlapping) queue.add(rival);
    }
  }
  // Packings that bar the same numbers from here on are alike, so only the best of them goes on.
  let packings = [{ barred: /** @type {number[]} */ ([]), worth: 0, chosen: /** @type {number[]} */ ([]) }];
  const ahead = new Set(numbers);
  for (const [at, bars] of rivals) {
    const worth = gain(centre, view.constraint(at), mines) * GAIN_WORTH - part(at).length;
    const taken = packings
      .filter(({ barred }) => !barred.includes(at))
      .map((old) => ({ barred: [...old.barred, ...bars], worth: old.worth + worth, chosen: [...old.chosen, at] }));
    const seen = new Set();
    ahead.delete(at);
    packings = ranked([...packings, ...taken], (packing) => [-packing.worth])
      .slice(0, MOST_PACKINGS)
      .map((packing) => ({ ...packing, barred: sorted(packing.barred).filter((other) => ahead.has(other)) }))
      .filter(({ barred }) => !seen.has(`${barred}`) && seen.add(`${barred}`));
  }
  return sorted(packings[0].chosen);
}
