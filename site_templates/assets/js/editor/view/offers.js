/** The changes that "Mend" and "Drop numbers" offer, to look at on the board and choose from. */

import { columnName } from "../../logic/grid.js";
import { element, elementWith, part, setText } from "../../player/view/dom.js";
import { later, listed, say, sayCount } from "../../words.js";
import { Solver } from "../solving/solver.js";
import { measures, pips } from "./verdict.js";

/**
 * @import { Draft } from "../model/draft.js"
 * @import { Change, Offer } from "../solving/mending.js"
 * @import { Scene } from "./canvas.js"
 */

const MOST_IN_A_LABEL = 2;
const MOST_NAMED = 3;
const SIGNS = { add: "+", remove: "−", show: "#", hide: "−" };
const NONE_FOUND = {
  mend: later("No mend was found. Unlock some cells, or change the shaded part by hand."),
  thin: later("No number can be dropped."),
};

export class Offers {
  #solver = new Solver();
  #panel;
  #list;
  #changed;
  /** @type {Offer[]} */
  #offers = [];
  #chosen = 0;
  #status = "";
  /** @type {"mend" | "thin" | null} */
  job = null;

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.#panel = part(root, "offers");
    this.#list = part(root, "offer-list");
    this.#changed = changed;
  }

  /** @returns {Offer | undefined} */
  get chosen() {
    return this.#offers[this.#chosen];
  }

  /** @returns {Scene} */
  get scene() {
    const single = this.#offers.filter(({ changes }) => changes.length === 1);
    return { changes: this.chosen?.changes, offered: single.flatMap(({ changes }) => changes) };
  }

  /** @param {"mend" | "thin"} job @param {Draft} draft */
  search(job, draft) {
    this.close();
    this.job = job;
    this.#status = say("Looking for changes…");
    this.#panel.setAttribute("aria-busy", "true");
    this.#solver.ask(job, draft, {
      answer: (offer) => this.#add(offer),
      done: (problem) => {
        this.#status = problem ?? say(NONE_FOUND[job]);
        this.#panel.removeAttribute("aria-busy");
        this.#changed();
      },
    });
  }

  close() {
    this.#solver.forget();
    [this.job, this.#offers, this.#chosen] = [null, [], 0];
    this.#list.replaceChildren();
  }

  /** Choose the smallest offer that changes this cell. Says whether there is one. @param {number} cell */
  chooseAt(cell) {
    const at = this.#offers.findIndex(({ changes }) => changes.some((change) => change.cell === cell));
    if (at >= 0) this.#chosen = at;
    return at >= 0;
  }

  draw() {
    const { chosen } = this;
    for (const [at, button] of [...this.#list.children].entries()) {
      button.setAttribute("aria-pressed", String(at === this.#chosen));
    }
    setText(part(this.#panel, "offer-words"), chosen ? described(chosen) : this.#status);
    setText(part(this.#panel, "offer-measures"), chosen ? measures(chosen) : "");
  }

  /** @param {Offer} offer */
  #add(offer) {
    const at = this.#offers.push(offer) - 1;
    const button = elementWith(
      "button",
      { type: "button", class: "offer" },
      element("span", label(offer)),
      pips(offer),
    );
    button.setAttribute("aria-description", `${described(offer)} ${measures(offer)}`);
    button.addEventListener("click", () => {
      this.#chosen = at;
      this.#changed();
    });
    this.#list.append(button);
    this.#changed();
  }
}

/** @param {number} cell @param {Draft} draft */
const nameOf = (cell, { width }) => columnName(cell % width) + (Math.floor(cell / width) + 1);

/** @param {Offer} offer */
function label({ changes, draft }) {
  if (changes[0].does === "hide") return SIGNS.hide + changes.length;
  if (changes.length > MOST_IN_A_LABEL) return sayCount("{count} change", "{count} changes", changes.length);
  return changes.map(({ cell, does }) => SIGNS[does] + nameOf(cell, draft)).join(" ");
}

/** @param {Offer} offer */
function described({ changes, draft }) {
  /**
   * @param {Change["does"]} does
   * @param {(cells: string, count: number) => string} named
   * @param {(count: number) => string} counted
   */
  const sentence = (does, named, counted) => {
    const names = changes.filter((change) => change.does === does).map(({ cell }) => nameOf(cell, draft));
    if (!names.length) return [];
    return names.length > MOST_NAMED ? counted(names.length) : named(listed(names), names.length);
  };
  return [
    sentence(
      "show",
      (cells, count) => sayCount("Show the number at {cells}.", "Show the numbers at {cells}.", count, { cells }),
      (count) => sayCount("Show {count} more number.", "Show {count} more numbers.", count),
    ),
    sentence(
      "add",
      (cells, count) => sayCount("Add a mine at {cells}.", "Add mines at {cells}.", count, { cells }),
      (count) => sayCount("Add {count} mine.", "Add {count} mines.", count),
    ),
    sentence(
      "remove",
      (cells, count) => sayCount("Remove the mine at {cells}.", "Remove the mines at {cells}.", count, { cells }),
      (count) => sayCount("Remove {count} mine.", "Remove {count} mines.", count),
    ),
    sentence(
      "hide",
      (cells, count) => sayCount("Drop the number at {cells}.", "Drop the numbers at {cells}.", count, { cells }),
      (count) => sayCount("Drop {count} number.", "Drop {count} numbers.", count),
    ),
  ]
    .flat()
    .join(" ");
}
