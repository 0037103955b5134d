// Shows why a supposition fails: a chain of consequences that ends in a clash or in two cases.

import { comparisons } from "./comparison.js";
import { sorted } from "./grid.js";
import { asFacts, ranked, sum, TOTAL } from "./view.js";

/** @import {Comparison} from "./comparison.js" */
/** @import {Facts, View} from "./view.js" */
/** @typedef {{supposed: Facts, links: Comparison[], cases: Refutation[], premises: number[], numbers: number[],
 *   splits: number, length: number}} Refutation */

const MOST_PIVOTS = 12;
const SPLIT_LENGTH = 3;

/** @param {View} view @param {number} cell @param {boolean} isMine @param {number} splits the most allowed
 * @returns {Refutation | null} */
export function refute(view, cell, isMine, splits) {
  const supposed = asFacts([cell], isMine);
  const waiting = [1, 2, 3].map(() => new Set());
  const trail = [];
  for (let facts = supposed; facts.size; ) {
    view = view.knowing(facts);
    for (const at of view.numbersAt(facts.keys())) for (const numbers of waiting) numbers.add(at);
    const link = nextLink(view, waiting);
    if (!link) {
      const cases = splits && split(view, splits);
      return cases ? trimmed(supposed, trail, cases) : null;
    }
    trail.push(link);
    facts = link.decides;
  }
  return trimmed(supposed, trail, []);
}

/** Looks at the numbers whose cells have changed, simplest stage first. @param {View} view @param {Set<number>[]} waiting */
function nextLink(view, waiting) {
  for (const [place, numbers] of waiting.entries()) {
    const total = view.counted && place !== 1 ? [TOTAL] : [];
    const found = comparisons(view, [...(place ? view.withPartners(numbers) : numbers), ...total], place + 1);
    waiting[place] = new Set(found.map((link) => link.numbers[0]).filter((at) => at !== TOTAL));
    if (found.length) return ranked(found, (link) => [+!link.clash, link.numbers.length])[0];
  }
  return null;
}

/** Refutes both values of one cell, preferably by chains alone. @param {View} view @param {number} splits */
function split(view, splits) {
  const touches = (/** @type {number} */ cell) => view.numbersAt([cell]).length;
  const options = ranked(view.constraint(TOTAL).cells.filter(touches), (cell) => [-touches(cell)])
    .slice(0, MOST_PIVOTS)
    .map((cell) => ({ cell, chains: [refute(view, cell, true, 0), refute(view, cell, false, 0)] }));
  const [best] = ranked(options, ({ chains }) => [sum(chains, (c) => +!c), sum(chains, (c) => c?.length ?? 0)]);
  const first = best && (best.chains[0] ?? refute(view, best.cell, true, splits - 1));
  const second = first && (best.chains[1] ?? refute(view, best.cell, false, splits - 1 - first.splits));
  return second && [first, second];
}

/** Keeps the links that the ending relies on. @param {Facts} supposed @param {Comparison[]} trail @param {Refutation[]} cases */
function trimmed(supposed, trail, cases) {
  const needed = new Set(cases.flatMap((branch) => branch.premises));
  const links = [];
  for (const link of trail.reverse()) {
    const decides = new Map([...link.decides].filter(([cell]) => needed.delete(cell)));
    if (!decides.size && !link.clash) continue;
    links.unshift({ ...link, decides });
    for (const cell of link.premises) needed.add(cell);
  }
  return {
    supposed,
    links,
    cases,
    premises: sorted(needed).filter((cell) => !supposed.has(cell)),
    numbers: sorted([...links, ...cases].flatMap((part) => part.numbers)),
    splits: cases.length / 2 + sum(cases, (branch) => branch.splits),
    length: sum(links, (link) => link.numbers.length) + sum(cases, (branch) => branch.length + SPLIT_LENGTH),
  };
}
