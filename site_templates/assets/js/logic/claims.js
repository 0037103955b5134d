// An argument cut into claims, each small enough to be one sentence. ../wording/ has the words.
import { sorted } from "./grid.js";
import { TOTAL, those } from "./view.js";

/** @import {Facts, View} from "./view.js" */
/**
 * @typedef {object} Claim
 * @property {string} kind
 * @property {number[]} look the numbers that it is about
 * @property {boolean} usesTotal
 * @property {number[]} cells the closed cells that it is about
 * @property {number[]} besides more of them: the mines that a number has already, or the cells outside a group
 * @property {Record<string, number>} counts `count` picks the plural; `number` is the value of the number
 * @property {number[]} safe what it proves
 * @property {number[]} mines
 * @property {number[]} trialSafe all that holds by now only because of a supposition
 * @property {number[]} trialMines
 * @property {number[]} case the case that it belongs to: [1, 2] is the second within the first
 */

/** What someone who follows an argument knows so far. */
export class Reader {
  /** @param {View} view @param {Facts | null} trial the part of the view's facts that is only supposed
   * @param {number[]} label of the case */
  constructor(view, trial = null, label = []) {
    this.view = view;
    this.trial = trial;
    this.case = label;
  }

  /** @param {Facts} facts */
  knowing(facts) {
    return new Reader(this.view.knowing(facts), this.trial && new Map([...this.trial, ...facts]), this.case);
  }

  /** @param {Facts} facts @param {number[]} label */
  supposing(facts, label = []) {
    return new Reader(this.view, this.trial ?? new Map(), label).knowing(facts);
  }

  /** Makes a claim about `cells`, or else about those that it `decides`. Its count is theirs unless given.
   * @param {string} kind @param {number[]} clues
   * @param {{cells?: number[], besides?: number[], decides?: Facts}} about @param {Record<string, number>} counts
   * @returns {Claim} */
  claim(kind, clues, { cells = [], besides = [], decides = new Map() } = {}, counts = {}) {
    const look = sorted(clues).filter((at) => at !== TOTAL);
    const named = sorted(cells.length ? cells : decides.keys());
    const [proven, trial] = this.trial ? [new Map(), new Map([...this.trial, ...decides])] : [decides, new Map()];
    return {
      kind,
      look,
      usesTotal: clues.includes(TOTAL),
      cells: named,
      besides: sorted(besides),
      counts: { count: named.length, ...(look.length === 1 && { number: this.view.value(look[0]) }), ...counts },
      safe: those(proven, false),
      mines: those(proven, true),
      trialSafe: those(trial, false),
      trialMines: those(trial, true),
      case: this.case,
    };
  }
}
