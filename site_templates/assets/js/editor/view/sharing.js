/** What a setter takes away: the link and the pack file, with a title and a name. */

import { fragmentOf, LONGEST_WORDS } from "../../player/rules/fragment.js";
import { copyText, downloadJson, part, setAttribute, setText } from "../../player/view/dom.js";
import { say } from "../../words.js";
import { boardOfDraft } from "../model/draft.js";
import { packText } from "../model/pack.js";

/**
 * @import { Draft } from "../model/draft.js"
 * @import { Verdict } from "./verdict.js"
 */

const WORDS = /** @type {const} */ (["title", "by"]);

export class Sharing {
  #root;
  #link;
  #draft;

  /** @param {HTMLElement} root @param {Draft} draft @param {(draft: Draft, field: HTMLElement) => void} typed */
  constructor(root, draft, typed) {
    this.#root = root;
    this.#draft = draft;
    this.#link = this.#field("link");
    this.#link.addEventListener("focus", () => this.#link.select());
    for (const name of WORDS) {
      const field = this.#field(name);
      field.maxLength = LONGEST_WORDS[name];
      field.addEventListener("input", () => typed({ ...this.#draft, [name]: field.value }, field));
    }
  }

  /** Any drawing can be tried, but only a proven one gets a link to send. @param {Draft} draft @param {Verdict} verdict */
  draw(draft, verdict) {
    if (draft !== this.#draft) this.#report("");
    this.#draft = draft;
    for (const name of WORDS) if (this.#field(name).value !== draft[name]) this.#field(name).value = draft[name];
    const fragment = verdict === "empty" ? "" : fragmentOf({ ...draft, board: boardOfDraft(draft) });
    const here = new URL("../", location.href).href;
    setAttribute(part(this.#root, "play"), "href", fragment && `${here}play/${fragment}`);
    this.#link.value = verdict === "proven" ? `${this.#root.dataset.site || here}play/${fragment}` : "";
  }

  async copy() {
    const copied = await copyText(this.#link.value);
    this.#report(copied ? say("Copied the link to this board.") : "");
    if (!copied) this.#link.focus();
  }

  /** Hand the link to the device's own menu for sharing. */
  async send() {
    try {
      await navigator.share({ title: this.#draft.title, url: this.#link.value });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") this.copy();
    }
  }

  download() {
    const words = this.#draft.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
    downloadJson(`${words.join("-")}.json`, packText(this.#draft));
  }

  /** @param {string} text */
  #report(text) {
    setText(part(this.#root, "share-status"), text);
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#root.querySelector(`[name=${name}]`));
  }
}
