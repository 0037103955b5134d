// Lists the claims that take a reader through a comparison or a refutation, in the order of telling.
import { compare, gain, repeats, shared } from "./comparison.js";
import { lineOf } from "./patterns.js";
import { asFacts, only, sum, TOTAL, those } from "./view.js";

/** @import {Claim, Reader} from "./claims.js" */
/** @import {Comparison} from "./comparison.js" */
/** @import {Facts} from "./view.js" */

export const MOST_LISTED = 8; // more cells than this are counted and marked, but not named

/** With `apart`, even a single number's conclusion is a claim of its own.
 * @param {Reader} reader @param {Comparison} found @returns {Claim[]} */
export function tellComparison(reader, found, apart = false) {
  const [centre, ...others] = constraintsOf(reader, found);
  if (centre.at === TOTAL) return count(reader, found);
  if (!others.length) return found.clash ? singleClash(reader, found) : single(reader, found, apart);
  if (found.mines) return filled(reader, found);
  if (others.length === 1 && !found.clash && shared(others[0], centre).length === centre.cells.length) {
    return filled(reader, { ...found, numbers: [others[0].at, centre.at] });
  }
  return [...pattern(reader, found), ...starved(reader, found)];
}

/** Tells what follows once the reader has supposed what the refutation does.
 * @param {Reader} reader @param {import("./refutation.js").Refutation} refutation @returns {Claim[]} */
export function tellRefutation(reader, { links, cases }) {
  const claims = [];
  for (const planned of links) {
    const link = compare(reader.view, planned);
    // Safe cells that play no further part would only be noise.
    const decides = new Map([...(link?.decides ?? [])].filter(([cell, mine]) => mine || planned.decides.has(cell)));
    if (!link || !(decides.size || link.clash)) continue;
    claims.push(...tellComparison(reader, { ...link, decides }));
    reader = reader.knowing(decides);
  }
  for (const [place, branch] of cases.entries()) {
    const [[cell, isMine]] = branch.supposed;
    if (!place) claims.push(reader.claim("split", [], { cells: [cell] }));
    const inner = reader.supposing(branch.supposed, [...reader.case, place + 1]);
    claims.push(
      inner.claim(isMine ? "case_mine" : "case_safe", [], { cells: [cell] }),
      ...tellRefutation(inner, branch),
    );
  }
  return claims;
}

/** Concludes that some cells are all safe, or all mines. @param {Reader} reader @param {number[]} clues @param {Facts} decides */
export function verdict(reader, clues, decides) {
  const kind = those(decides, true).length ? "mines" : "safe";
  return reader.claim(clues.includes(TOTAL) && decides.size > MOST_LISTED ? `rest_${kind}` : kind, clues, { decides });
}

/** @param {Reader} reader @param {Comparison} found */
const constraintsOf = ({ view }, { numbers }) => numbers.map((at) => view.constraint(at));

/** Says how many mines a number needs or allows, besides those that it has.
 * @param {Reader} reader @param {string} kind @param {number} at */
function wants(reader, kind, at, cells = reader.view.constraint(at).cells) {
  const [besides, { need }] = [reader.view.mines(at), reader.view.constraint(at)];
  return reader.claim(besides.length ? `${kind}_more` : kind, [at], { cells, besides }, { count: need });
}

/** @param {Reader} reader @param {Comparison} found @param {boolean} apart */
function single(reader, { numbers, mines, decides }, apart) {
  const besides = reader.view.mines(numbers[0]);
  const kind = (mines ? ["zero", "full"] : ["tight", "tight_more"])[Math.sign(besides.length)];
  if (!apart) return [reader.claim(`${kind}_so`, numbers, { besides, decides })];
  const reason = mines
    ? reader.claim(kind, numbers, { besides }, { count: besides.length })
    : reader.claim(kind, numbers, { cells: [...decides.keys()], besides });
  return [reason, verdict(reader, numbers, decides)];
}

/** @param {Reader} reader @param {Comparison} found */
function singleClash(reader, { numbers, mines }) {
  const { at, cells, need } = reader.view.constraint(numbers[0]);
  if (mines) return [reader.claim("overfull", numbers, { besides: reader.view.mines(at) })];
  return [reader.claim(cells.length ? "short" : "no_room", numbers, { cells }, { count: need, room: cells.length })];
}

/** The others put as many mines beside the centre as it allows, or more. @param {Reader} reader @param {Comparison} found */
function filled(reader, found) {
  const [centre, ...others] = constraintsOf(reader, found);
  const claims = others.flatMap((other) => {
    const cells = shared(centre, other);
    const besides = other.cells.filter((cell) => !cells.includes(cell));
    const counts = { count: gain(centre, other, true), room: besides.length };
    const least = besides.length ? [reader.claim("at_least", [other.at], { cells, besides }, counts)] : [];
    return [wants(reader, "needs", other.at), ...least];
  });
  const cells = others.flatMap((other) => shared(centre, other));
  if (others.length > 1) {
    const forced = sum(others, (other) => gain(centre, other, true));
    claims.push(reader.claim("apart", found.numbers.slice(1), { cells }, { count: forced }));
  }
  claims.push(wants(reader, found.clash ? "overfilled" : "filled", centre.at, cells));
  const [safe, mines] = [only(found.decides, false), only(found.decides, true)];
  if (safe.size) claims.push(verdict(reader, [centre.at], safe));
  if (mines.size) claims.push(reader.knowing(safe).claim("spilled", [centre.at], { decides: mines }));
  return claims;
}

/** The others allow the centre only just enough mines, or too few. @param {Reader} reader @param {Comparison} found */
function starved(reader, found) {
  const [centre, ...others] = constraintsOf(reader, found);
  const limits = others.map((other) => wants(reader, "allows", other.at, shared(centre, other)));
  const claims = [wants(reader, "needs", centre.at), ...limits];
  if (found.clash) return [...claims, reader.claim("starved", [centre.at], { cells: centre.cells })];
  const [safe, mines] = [only(found.decides, false), only(found.decides, true)];
  if (mines.size) claims.push(reader.claim("elsewhere", [centre.at], { decides: mines }));
  if (!safe.size) return claims;
  const [wiser, cells] = [reader.knowing(mines), others.flatMap((other) => shared(centre, other))];
  const kinds = others.length > 1 ? ["all_groups_full", "completes_all"] : ["remainder", "completes"];
  return [
    ...claims,
    wiser.claim(kinds[0], [centre.at], { cells }, { count: sum(others, (other) => other.need) }),
    wiser.claim(kinds[1], found.numbers.slice(1), { decides: safe }),
  ];
}

/** The total is the centre. @param {Reader} reader @param {Comparison} found */
function count(reader, found) {
  const [[{ cells: closed, need: left }, ...others], total] = [constraintsOf(reader, found), reader.view.value(TOTAL)];
  if (left < 0) return [reader.claim("total_passed", [TOTAL], {}, { count: total - left, total })];
  const claims = [
    reader.claim(left === total ? "total" : "total_more", [TOTAL], {}, { count: left, total, found: total - left }),
    ...others.map((other) => wants(reader, "needs", other.at)),
  ];
  const repeated = repeats(reader.view.constraint(TOTAL), others);
  if (repeated.length) return [...claims, ...overlap(reader, found, repeated)];
  const [cells, held] = [others.flatMap((other) => other.cells), sum(others, (other) => other.need)];
  if (others.length > 1) claims.push(reader.claim("apart", found.numbers.slice(1), { cells }, { count: held }));
  if (found.mines && others.length) {
    claims.push(reader.claim(found.clash ? "total_overused" : "total_used", [TOTAL], { cells }, { count: left }));
  } else if (!found.mines) {
    const kind = (found.clash ? "total_short" : "total_tight") + (others.length ? "_rest" : "");
    const rest = closed.filter((cell) => !cells.includes(cell));
    claims.push(
      reader.claim(
        rest.length ? kind : "total_no_room",
        [TOTAL],
        { cells: rest },
        { count: left - held, room: rest.length },
      ),
    );
  }
  if (found.clash) return claims;
  // "The other cells" is true only of all of them, so a part is named however long it is.
  const whole = found.decides.size === closed.length - cells.length;
  return [...claims, verdict(reader, whole ? [TOTAL] : [], found.decides)];
}

/** The numbers share cells, and the total is met only if those are all mines, or else all safe.
 * @param {Reader} reader @param {Comparison} found @param {number[]} cells those repeated */
function overlap(reader, { numbers: [, ...others], mines, decides }, cells) {
  const held = sum(others, (at) => reader.view.constraint(at).need);
  const rest = new Map([...decides].filter(([cell]) => !cells.includes(cell)));
  const claims = mines
    ? [
        reader.claim("overlap", others, { cells }, { count: held }),
        reader.claim("overlap_least", others, { cells }, { count: held - cells.length }),
        reader.claim("total_used", [TOTAL]),
      ]
    : [
        reader.claim("overlap_most", others, { cells }, { count: held }),
        reader.claim(rest.size ? "total_tight_rest" : "total_reached", [TOTAL], { cells: [...rest.keys()] }),
      ];
  if (rest.size) claims.push(verdict(reader, [TOTAL], rest));
  return [...claims, reader.claim(mines ? "shared_mines" : "shared_safe", [TOTAL], { decides: asFacts(cells, mines) })];
}

/** @param {Reader} reader @param {Comparison} pair */
function pattern(reader, pair) {
  const line = reader.trial ? [] : lineOf(reader.view, pair);
  const besides = line.flatMap(reader.view.mines);
  return line.length ? [reader.claim(besides.length ? "pattern_reduced" : "pattern", line, { besides })] : [];
}
