// Finds the fewest clues that prove a cell, by implicit hitting sets, as logic/solver/smallest.py does.
//
// Take any layout that fits, and give one cell its other value. A set of clues proves that cell just if no further
// changes can satisfy them all. Where some can, any proof must add one of the numbers that the changed layout breaks.
import { enumerate, spend } from "./enumeration.js";
import { sorted } from "./grid.js";
import { ranked, sum } from "./view.js";

/** @import {Budget} from "./enumeration.js" */
/** @import {Constraint, Deduction} from "./grid.js" */
/** @typedef {{numbers: number[], counted: boolean}} Clues `counted` is whether the total is one of them. */
/** @typedef {Constraint & {excess: number, chosen: boolean, barred: boolean}} Clue a number, and its state in the search */

export const MOST_CLUES = 6;

/** Lists every set of clues that proves a cell and has the least size, or none if that is over six.
 * @param {Constraint[]} constraints @param {Constraint | null} total @param {Budget} budget
 * @returns {(Clues & Deduction)[]} */
export function smallestInferences(constraints, total, budget) {
  const search = new ClueSearch(constraints, total, budget);
  for (let size = 1; size <= MOST_CLUES; size++) {
    const proofs = search.targets.flatMap((cell) => search.proofs(cell, size));
    const distinct = [...new Map(proofs.map((proof) => [`${proof.numbers}`, proof])).values()];
    if (!distinct.length) continue;
    return ranked(distinct, ({ numbers, counted }) => [+counted, ...numbers]).map((proof) => {
      const cited = constraints.filter(({ at }) => proof.numbers.includes(at));
      const { safe, mines } = enumerate(cited, proof.counted ? total : null, budget);
      return { ...proof, safe, mines };
    });
  }
  return [];
}

/** The search in one position. */
export class ClueSearch {
  /** @type {Map<number, Clue[]>} */
  #touching = new Map();
  /** The numbers broken by each counterexample so far, for a cell with the total or without. @type {Map<string, Clue[][]>} */
  #broken = new Map();
  /** @type {Clue[]} */
  #chosen = [];
  /** The cells in which the layout now differs from the example. @type {number[]} */
  #changed = [];
  #mines;
  #total;
  #budget;
  #found;
  #behind;
  #fewestWithTotal;

  /** @param {Constraint[]} constraints @param {Constraint | null} total @param {Budget} budget */
  constructor(constraints, total, budget) {
    for (const { at, cells, need } of constraints) {
      const clue = { at, cells, need, excess: 0, chosen: false, barred: false };
      for (const cell of cells) this.#touching.set(cell, [...this.#cluesAt(cell), clue]);
    }
    const { safe, mines, example } = enumerate(constraints, total, budget);
    this.#total = total;
    this.#budget = budget;
    this.#found = { safe, mines };
    this.#mines = new Set(example);
    this.#behind = total?.cells.filter((cell) => !this.#touching.has(cell)) ?? [];
    this.#fewestWithTotal = total ? fewestWithTotal(constraints, total) : Infinity;
    /** The provable cells. One stands for all that no number touches, as any proof treats them alike. */
    this.targets = [...safe, ...mines].filter((cell) => this.#touching.has(cell) || cell === this.#behind[0]);
  }

  /** Returns all that `size` clues can prove. @param {number} size @returns {Deduction} */
  provedWith(size) {
    const proved = new Set(this.targets.filter((cell) => this.proofs(cell, size, 1).length));
    const within = (/** @type {number} */ cell) => proved.has(this.#touching.has(cell) ? cell : this.#behind[0]);
    return { safe: this.#found.safe.filter(within), mines: this.#found.mines.filter(within) };
  }

  /** Lists proofs of at most `size` clues. Unless there are `enough`, all that have no clue to spare are among them.
   * @param {number} cell @param {number} size */
  proofs(cell, size, enough = Infinity) {
    /** @type {Clues[]} */
    const proofs = [];
    for (const counted of size < this.#fewestWithTotal ? [false] : [false, true]) {
      const known = this.#broken.get(`${cell} ${counted}`) ?? [];
      this.#broken.set(`${cell} ${counted}`, known);
      const keep = () => proofs.push({ numbers: sorted(this.#chosen.map(({ at }) => at)), counted }) >= enough;
      if (this.#extend(cell, counted, known, size - +counted, keep)) break;
    }
    return proofs;
  }

  /** @param {number} cell */
  #cluesAt(cell) {
    return this.#touching.get(cell) ?? [];
  }

  /** Adds at most `room` numbers to those chosen, and calls `keep` at each proof until it returns true.
   * @param {number} cell @param {boolean} counted @param {Clue[][]} known @param {number} room @param {() => boolean} keep
   * @returns {boolean} */
  #extend(cell, counted, known, room, keep) {
    spend(this.#budget, 1 + (known.length >> 4));
    const unmet = known.filter((broken) => !broken.some((clue) => clue.chosen));
    if (!unmet.length) {
      const broken = this.#counterexample(cell, counted);
      if (!broken) return keep();
      known.push(broken);
      unmet.push(broken);
    }
    if (!room) return false;
    const choices = unmet.map((broken) => broken.filter((clue) => !clue.barred)).sort((a, b) => a.length - b.length);
    if (countApart(choices) > room) return false;
    const done = choices[0].some((clue) => {
      clue.chosen = clue.barred = true;
      this.#chosen.push(clue);
      const enough = this.#extend(cell, counted, known, room - 1, keep);
      this.#chosen.pop();
      clue.chosen = false;
      return enough;
    });
    for (const clue of choices[0]) clue.barred = false;
    return done;
  }

  /** Changes `cell`, keeping the chosen clues true. Returns the numbers that break, or null if there is no way.
   * @param {number} cell @param {boolean} counted */
  #counterexample(cell, counted) {
    const inside = new Set([cell, ...this.#chosen.flatMap((clue) => clue.cells)]);
    const free = [...inside].slice(1);
    let [fewest, most] = [-Infinity, Infinity];
    if (counted && this.#total) {
      // The cells outside must be able to make up for the change in the number of mines.
      most = this.#total.need - sum([...inside], (one) => +this.#mines.has(one));
      fewest = most - (this.#total.cells.length - inside.size);
    }
    const before = this.#mines.size;
    this.#change(cell);
    const solved = this.#satisfy(free, before + fewest, before + most);
    if (solved && counted) this.#restoreCount(inside, before);
    const broken = new Set(this.#changed.flatMap((one) => this.#cluesAt(one)).filter((clue) => clue.excess));
    while (this.#changed.length) this.#undo();
    return solved ? [...broken] : null;
  }

  /** Changes `free` cells, by backtracking, until the chosen numbers are met and the count of mines is in bounds.
   * @param {number[]} free @param {number} fewest @param {number} most @returns {boolean} */
  #satisfy(free, fewest, most) {
    spend(this.#budget, 1);
    /** @type {number[] | null} */
    let options = null;
    let leastSlack = Infinity;
    for (const { cells, excess } of this.#chosen) {
      if (!excess) continue;
      const helpful = cells.filter((cell) => this.#mines.has(cell) === excess > 0 && free.includes(cell));
      const slack = helpful.length - Math.abs(excess);
      if (slack < 0) return false;
      if (slack < leastSlack) [options, leastSlack] = [helpful, slack];
    }
    const count = this.#mines.size;
    if (!options && fewest <= count && count <= most) return true;
    options ??= free.filter((cell) => this.#mines.has(cell) === count > most);
    while (options.length) {
      const cell = this.#leastHarmful(options);
      const others = free.filter((other) => other !== cell);
      this.#change(cell);
      if (this.#satisfy(others, fewest, most)) return true;
      this.#undo();
      // Cells that touch the same chosen numbers would fail in the same way.
      /** @type {number[]} */
      const alike = options.filter((other) =>
        this.#chosen.every(({ cells }) => cells.includes(cell) === cells.includes(other)),
      );
      options = options.filter((other) => !alike.includes(other));
      free = free.filter((other) => !alike.includes(other));
    }
    return false;
  }

  /** Changes cells outside until there are `count` mines again. @param {Set<number>} inside @param {number} count */
  #restoreCount(inside, count) {
    while (this.#mines.size !== count) {
      const helps = (/** @type {number} */ cell) =>
        !inside.has(cell) && this.#mines.has(cell) === this.#mines.size > count;
      this.#change(this.#behind.find(helps) ?? this.#leastHarmful([...this.#touching.keys()].filter(helps)));
    }
  }

  /** Chooses the change that leaves the fewest numbers broken, which keeps the branching low. @param {number[]} options */
  #leastHarmful(options) {
    const harms = options.map((cell) => {
      const change = this.#mines.has(cell) ? -1 : 1;
      return sum(this.#cluesAt(cell), ({ excess }) => +(excess + change !== 0) - +(excess !== 0));
    });
    return options[harms.indexOf(Math.min(...harms))];
  }

  /** @param {number} cell */
  #change(cell) {
    this.#changed.push(cell);
    this.#flip(cell);
  }

  #undo() {
    this.#flip(/** @type {number} */ (this.#changed.pop()));
  }

  /** @param {number} cell */
  #flip(cell) {
    const wasMine = this.#mines.delete(cell);
    if (!wasMine) this.#mines.add(cell);
    for (const clue of this.#cluesAt(cell)) clue.excess += wasMine ? -1 : 1;
  }
}

/** Counterexamples that share no number each need one of their own. @param {Clue[][]} choices */
function countApart(choices) {
  const taken = new Set();
  let count = 0;
  for (const clues of choices) {
    if (clues.some((clue) => taken.has(clue))) continue;
    for (const clue of clues) taken.add(clue);
    count++;
  }
  return count;
}

/** The total adds nothing until the numbers with it could hold all the mines left, or all the safe cells.
 * @param {Constraint[]} constraints @param {Constraint} total */
function fewestWithTotal(constraints, total) {
  const lacks = [
    (/** @type {Constraint} */ { need }) => need,
    (/** @type {Constraint} */ { cells, need }) => cells.length - need,
  ];
  const sizes = lacks.map((lack) => {
    const largest = constraints.map(lack).sort((a, b) => b - a);
    let [size, held] = [1, 0];
    while (held < lack(total) && size <= MOST_CLUES) held += largest[size++ - 1] ?? 0;
    return size;
  });
  return Math.min(...sizes);
}
