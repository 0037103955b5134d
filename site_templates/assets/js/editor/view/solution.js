/** The slider that steps through the solution, with a mark at each insight. */

import { element, part, setProperties, setText } from "../../player/view/dom.js";
import { say, sayCount } from "../../words.js";
import { Solver } from "../solving/solver.js";

/**
 * @import { Mark } from "../../player/view/notes.js"
 * @import { Hint } from "../../wording/hints.js"
 * @import { Draft } from "../model/draft.js"
 * @import { Judgement } from "../solving/judging.js"
 * @import { Scene } from "./canvas.js"
 */

export class Solution {
  #solver = new Solver();
  #root;
  #slider;
  #changed;
  /** @type {{draft: Draft, judgement: Judgement} | null} */
  #solved = null;
  /** The step on show, or null while the board shows the drawing. @type {number | null} */
  #at = null;
  /** For the insight on show, once it has been worked out. @type {Hint | null} */
  #hint = null;

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.#root = root;
    this.#slider = /** @type {HTMLInputElement} */ (part(root, "slider"));
    this.#changed = changed;
    for (const type of ["input", "click"])
      this.#slider.addEventListener(type, () => this.show(this.#slider.valueAsNumber));
  }

  get showing() {
    return this.#at !== null;
  }

  get #steps() {
    return this.#solved?.judgement.steps ?? [];
  }

  /** @param {Draft} draft @param {Judgement | null} judgement */
  load(draft, judgement) {
    this.close();
    this.#solved = judgement && { draft, judgement };
    const last = Math.max(1, this.#steps.length - 1);
    Object.assign(this.#slider, { max: last, value: 0, disabled: !judgement });
    const ticks = this.#steps.flatMap(({ insight }, at) => {
      if (!insight) return [];
      const tick = element("span");
      setProperties(tick, { at: at / last });
      return tick;
    });
    part(this.#root, "ticks").replaceChildren(...ticks);
  }

  /** @param {number} step */
  show(step) {
    const at = Math.min(step, this.#steps.length - 1);
    if (!this.#solved || at === this.#at) return;
    this.close();
    this.#at = this.#slider.valueAsNumber = at;
    const answer = (/** @type {Hint | null} */ hint) => {
      this.#hint = hint;
      this.#changed();
    };
    if (this.#steps[at].insight) this.#solver.ask("explain", this.#solved.draft, { answer }, this.#insightsTo(at));
    this.#changed();
  }

  /** Go to the next insight or the one before, or else to that end. @param {1 | -1} way */
  skip(way) {
    let at = Math.max(0, (this.#at ?? 0) + way);
    while (at > 0 && this.#steps[at]?.insight === false) at += way;
    this.show(at);
  }

  close() {
    this.#solver.forget();
    [this.#at, this.#hint] = [null, null];
  }

  /** At an insight, the board is as the player finds it, with the hint's marks. @returns {Scene} */
  get scene() {
    const steps = this.#steps.slice(0, (this.#at ?? 0) + 1);
    const [now, hint] = [steps[steps.length - 1], this.#hint];
    /** @type {Map<number, Mark>} */
    const marks = new Map();
    for (const cell of hint?.look ?? []) marks.set(cell, "look");
    for (const cell of hint?.safe ?? []) marks.set(cell, "safe");
    for (const cell of hint?.mines ?? []) marks.set(cell, "mine");
    return {
      decided: steps.slice(0, now.insight ? -1 : undefined).flatMap(({ cells }) => cells),
      insights: steps.flatMap(({ cells, insight }) => (insight ? cells : [])),
      fresh: this.#at && !now.insight ? now.cells : [],
      stuck: steps.length === this.#steps.length && !now.insight ? this.#solved?.judgement.stuck : [],
      marks,
    };
  }

  draw() {
    const [heading, lines] = [this.#heading(), [...(this.#hint?.lines ?? []), ...(this.#hint?.conclusion ?? [])]];
    setText(part(this.#root, "step"), heading);
    setText(part(this.#root, "reasons"), lines.map(({ text }) => text).join(" "));
    this.#slider.setAttribute("aria-valuetext", heading);
    for (const button of this.#root.querySelectorAll(".scrubber button"))
      button.toggleAttribute("disabled", !this.#solved);
  }

  #heading() {
    const at = this.#at;
    if (!this.#solved || at === null) return say("Slide through the solution. The marks are its insights.");
    const { verdict, insights, steps } = this.#solved.judgement;
    if (steps[at].insight) return say("Insight {number} of {count}", { number: this.#insightsTo(at), count: insights });
    if (at === steps.length - 1 && verdict === "proven") return say("Solved");
    if (at === steps.length - 1 && verdict === "guess") return say("This is as far as reasoning goes.");
    if (at === 0) return say("This is what the player starts with.");
    return sayCount("Routine decides {count} cell.", "Routine decides {count} cells.", steps[at].cells.length);
  }

  /** @param {number} at */
  #insightsTo(at) {
    return this.#steps.slice(0, at + 1).filter(({ insight }) => insight).length;
  }
}
