// Puts arguments into a player's words. In a template, {name} is text, a count or a list, and
// {name|one|many} picks a wording by whether that is 1.
import { cellName, sorted } from "./grid.js";
import { gain, patternOf, shared, squeeze } from "./squeeze.js";
import { sum, TOTAL, those } from "./view.js";

/** @import {Squeeze} from "./squeeze.js" */
/** @import {Facts, View} from "./view.js" */
/** @typedef {Record<string, string>} Sentences */

const MOST_LISTED = 8;
const LISTED_OF_MANY = 6;
const MOST_LINKS_IN_A_LINE = 4;

/** Speaks to a reader who knows the view's facts. */
export class Wording {
  /** @param {View} view @param {Sentences} sentences */
  constructor(view, sentences) {
    this.view = view;
    this.sentences = sentences;
  }

  /** @param {string} key @param {Record<string, string | number | string[]>} values @returns {string} */
  say(key, values) {
    return this.sentences[key].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
      let value = values[name];
      if (one !== undefined) return (typeof value === "number" ? value : value.length) === 1 ? one : many;
      if (typeof value === "number") return this.sentences.counts.split(" ")[value] ?? value;
      if (typeof value === "string" || value.length < 2) return value;
      const count = value.length - LISTED_OF_MANY;
      if (value.length > MOST_LISTED) value = [...value.slice(0, LISTED_OF_MANY), this.say("others", { count })];
      return this.say("and", { first: value.slice(0, -1).join(", "), last: value.slice(-1) });
    });
  }

  /** @param {Iterable<number>} cells */
  names = (cells) => sorted(cells).map((cell) => cellName(cell, this.view.position.width));

  /** @param {number} at */
  number = (at) => this.say("number", { value: `${this.view.value(at)}`, cell: this.names([at]) });

  /** Says which cells are mines, and then which are safe. @param {Facts} facts */
  verdicts = (facts) =>
    ["are_mines", "are_safe"].map((key, place) => {
      const cells = this.names(those(facts, !place));
      return cells.length ? this.say(key, { cells }) : "";
    });

  /** @param {Facts} facts */
  verdict = (facts) => this.verdicts(facts).join("");

  /** @param {"needs" | "allows"} verb @param {number} at */
  wants(verb, at) {
    const known = this.names(this.view.mines(at));
    return this.say(known.length ? `${verb}_more` : verb, {
      number: this.number(at),
      known,
      need: this.view.quota(at).need,
    });
  }

  /** @param {import("./grid.js").Quota} quota */
  among = ({ at, cells }, key = "sentence", values = {}) =>
    this.say(key, { text: this.say("among", { needs: this.wants("needs", at), cells: this.names(cells) }), ...values });

  /** @param {import("./deep.js").Argument} argument */
  argument(argument) {
    const [found, total] = [this.view.mines(TOTAL).length, this.view.value(TOTAL)];
    const counted = argument.numbers.includes(TOTAL) && argument.numbers.length > 1;
    const opening = counted ? this.say(found ? "total_more" : "total", { found, total, left: total - found }) : "";
    if (!("target" in argument)) return [opening, ...this.squeeze(argument)];
    const { target, refutation, numbers, decides } = argument;
    const so = this.verdict(new Map([...decides].filter(([cell]) => cell === target)));
    const twins = this.names([...decides.keys()].filter((cell) => cell !== target));
    const parts = refutation
      ? [
          this.say("suppose", { fact: this.verdict(refutation.supposed) }),
          ...this.refutation(refutation, ""),
          refutation.splits ? `\n${this.say("every_case", { so })}` : this.say("therefore", { so }),
        ]
      : [this.say("unwritten", { numbers: this.names(numbers.filter((at) => at !== TOTAL)), so })];
    return [opening, ...parts, twins.length ? this.say("likewise", { cells: twins }) : ""];
  }

  /** @param {Squeeze} found @returns {string[]} */
  squeeze(found) {
    const [centre, ...others] = found.numbers.map((at) => this.view.quota(at));
    if (centre.at === TOTAL) return this.count(found);
    if (!others.length) return [this.single(found)];
    if (found.mines) return this.filled(found);
    if (others.length === 1 && !found.clash && shared(others[0], centre).length === centre.cells.length) {
      return this.filled({ ...found, numbers: [others[0].at, centre.at] });
    }
    return [this.pattern(found), ...this.starved(found)];
  }

  /** @param {Squeeze} found */
  single({ numbers: [at], mines, clash, decides }) {
    const [known, cells] = [this.names(this.view.mines(at)), this.names(this.view.quota(at).cells)];
    const values = { number: this.number(at), needs: this.wants("needs", at), known, cells, so: this.verdict(decides) };
    if (mines) return this.say(clash ? "overfull" : known.length ? "full" : "zero", { ...values, count: known.length });
    return this.say(!clash ? "tight" : cells.length ? "short" : "no_room", { ...values, count: cells.length });
  }

  /** The others put as many mines beside the centre as it allows, or more. @param {Squeeze} found */
  filled({ numbers, clash, decides }) {
    const [[centre, ...others], [mines, safe]] = [numbers.map((at) => this.view.quota(at)), this.verdicts(decides)];
    const key = clash ? "overfilled" : safe ? "filled" : "filled_exactly";
    return [
      ...others.map((other) => {
        const [cells, count] = [this.names(shared(centre, other)), gain(centre, other, true)];
        return this.among(other, cells.length === other.cells.length ? "sentence" : "at_least", { count, cells });
      }),
      others.length > 1 ? this.say("apart", { count: sum(others, (other) => gain(centre, other, true)) }) : "",
      this.say(key, { allows: this.wants("allows", centre.at), so: safe }),
      mines && this.say("spilled", { number: this.number(centre.at), so: mines }),
    ];
  }

  /** The others allow the centre only just enough mines, or too few. @param {Squeeze} found */
  starved({ numbers, clash, decides }) {
    const [[centre, ...others], [mines, safe]] = [numbers.map((at) => this.view.quota(at)), this.verdicts(decides)];
    const groups = others.map((other) => this.names(shared(centre, other)));
    const limits = others.map(({ at }, place) => {
      const text = this.say("within", { allows: this.wants("allows", at), cells: groups[place] });
      const key = place < others.length - 1 ? "sentence" : clash ? "starved" : mines ? "limited" : "sentence";
      return this.say(key, { text, so: mines });
    });
    const [number, ...completed] = numbers.map(this.number);
    const values = { number, count: others[0].need, cells: groups[0], others: completed, so: safe };
    return [this.among(centre), ...limits, safe && this.say(others.length > 1 ? "all_used_up" : "used_up", values)];
  }

  /** The total is the centre. @param {Squeeze} found */
  count({ numbers, mines, clash, decides }) {
    const [{ cells, need }, ...quotas] = numbers.map((at) => this.view.quota(at));
    const [count, room] = [
      sum(quotas, (quota) => quota.need),
      cells.length - sum(quotas, (quota) => quota.cells.length),
    ];
    const key = `${quotas.length ? "count" : "counter"}_${mines ? "full" : "tight"}${clash ? "_clash" : ""}`;
    return [
      ...quotas.map((quota) => this.among(quota)),
      quotas.length > 1 ? this.say("apart", { count }) : "",
      this.say(key, {
        left: need,
        rest: need - count,
        room,
        total: String(this.view.value(TOTAL)),
        so: this.verdict(decides),
      }),
    ];
  }

  /** @param {Squeeze} pair */
  pattern(pair) {
    const line = patternOf(this.view, pair);
    if (!line.length) return "";
    const names = this.names(line);
    const text = this.say(line.length === 3 ? "one_two_one" : "one_two_two_one", {
      first: names[0],
      last: names.slice(-1),
    });
    return line.flatMap(this.view.mines).length ? this.say("reduced", { text }) : text;
  }

  /** @param {import("./refutation.js").Refutation} refutation @param {string} label @returns {string[]} */
  refutation({ supposed, links, cases }, label) {
    let words = new Wording(this.view.knowing(supposed), this.sentences);
    /** @type {string[]} */
    const parts = [];
    for (const planned of links) {
      const link = squeeze(words.view, planned);
      // Safe cells that play no further part would only be noise.
      const decides = new Map([...(link?.decides ?? [])].filter(([cell, mine]) => mine || planned.decides.has(cell)));
      if (!link || !(decides.size || link.clash)) continue;
      const [told, opens] = [words.squeeze({ ...link, decides }).filter(Boolean), !parts.length];
      if (link.stage === 1 && (link.clash || opens)) told[0] = this.say(link.clash ? "but" : "then", { text: told[0] });
      if (link.stage === 3 && link.numbers[0] === TOTAL)
        told.unshift(this.say("recount", { left: words.view.quota(TOTAL).need }));
      parts.push(!opens && links.length > MOST_LINKS_IN_A_LINE ? "\n" : "", ...told);
      words = new Wording(words.view.knowing(decides), this.sentences);
    }
    if (cases.length) parts.push(this.say("split", { cell: this.names(cases[0].supposed.keys()) }));
    for (const [place, branch] of cases.entries()) {
      parts.push(`\n${this.say("case", { label: label + (place + 1), fact: this.verdict(branch.supposed) })}`);
      parts.push(...words.refutation(branch, `${label}${place + 1}.`));
    }
    return parts;
  }
}
