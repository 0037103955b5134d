/** Free play's form: which size and stage the next board has. */

import { sizeText } from "../rules/board.js";
import { MAX_SIDE } from "../rules/link.js";
import { find, part } from "../view/dom.js";

/**
 * @import { Size } from "../rules/board.js"
 * @typedef {{size: Size, stage: number | null, classic: boolean}} Order
 */

export class OrderForm {
  #form = /** @type {HTMLFormElement} */ (find("form.order"));
  /** The last choice that made sense. @type {Order} */
  order = this.#read();

  /** @param {(order: Order) => void} ordered */
  constructor(ordered) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      try {
        this.order = this.#read();
      } catch (error) {
        this.report(/** @type {Error} */ (error).message);
        return;
      }
      this.report("");
      ordered(this.order);
    };
    this.#form.addEventListener("submit", submit);
    this.#form.addEventListener("change", submit);
    this.#form.hidden = false;
  }

  /** @param {number} stage */
  stageName(stage) {
    return this.#field("stage").querySelector(`[value="${stage}"]`)?.textContent ?? "";
  }

  /** Set the form to a linked board's size. @param {Size} size */
  showSize(size) {
    const choice = this.#field("size");
    choice.value = sizeText(size);
    choice.value ||= "custom";
    const { width, height, mineCount: mines } = size;
    for (const [name, value] of Object.entries({ width, height, mines })) this.#field(name).value = String(value);
    this.order = { size: { width, height, mineCount: mines }, stage: null, classic: this.#showFields() };
  }

  /** @param {string} problem */
  report(problem) {
    find(".order-problem").textContent = problem;
  }

  /** @param {string | undefined} link */
  offerResume(link) {
    Object.assign(part(this.#form, "resume"), { hidden: !link, href: link ?? "./" });
  }

  /** @returns {Order} */
  #read() {
    const classic = this.#showFields();
    const [width, height, mineCount] = classic ? this.#field("size").value.split(/[x/]/).map(Number) : this.#custom();
    return { size: { width, height, mineCount }, stage: Number(this.#field("stage").value) || null, classic };
  }

  /** Show the custom fields if they are needed, and say whether the size is a classic one. */
  #showFields() {
    const classic = this.#field("size").value !== "custom";
    part(this.#form, "custom").hidden = classic;
    return classic;
  }

  #custom() {
    const [width, height] = ["width", "height"].map((name) => this.#whole(name, MAX_SIDE, ""));
    const room = width * height - Math.min(3, width) * Math.min(3, height);
    if (room === 0)
      throw new Error("The first click clears 3×3 cells, which leaves no room for a mine. Use a larger board.");
    return [width, height, this.#whole("mines", room, ", since the first click clears 3×3 cells")];
  }

  /** @param {string} name @param {number} most @param {string} why */
  #whole(name, most, why) {
    const value = Number(this.#field(name).value);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new Error(`For the ${name}, use a whole number from 1 to ${most}${why}.`);
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }
}
