/** Draws the counter, the timer, the buttons and the note. */

import { NO_CELL } from "../rules/board.js";
import { timeText } from "../rules/clock.js";
import { copyText, element, part, setText } from "./dom.js";

/**
 * @import { Note } from "./notes.js"
 * @import { Session } from "../session.js"
 */

const NOT_SAVING = "This browser's storage is blocked or full, so this game may be gone when you leave the page.";

export class Panel {
  #note = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    // Where the panel is fixed to the bottom of the screen, the page must leave room for it.
    new ResizeObserver(() => this.#leaveRoom()).observe(part(root, "panel"));
  }

  /** @param {string} action */
  button(action) {
    return /** @type {HTMLButtonElement} */ (this.root.querySelector(`[data-action="${action}"]:not(.board-cover)`));
  }

  /** @param {Session} session @param {Note} note @param {{paused: boolean, flagging: boolean}} mode */
  draw({ game, clock, store }, note, { paused, flagging }) {
    const { state } = game;
    const over = state === "won" || state === "lost";
    this.root.dataset.state = state;
    this.root.classList.toggle("paused", paused);
    this.root.classList.toggle("uses-total", Boolean(note.usesTotal));
    this.#write("counter", String(game.minesLeft).replace("-", "−"));
    this.#write("next-hint", note.nextHint ?? "");
    this.#write("pause", paused ? "Go on" : "Pause");
    this.#write("warning", store.failing ? NOT_SAVING : "");
    this.#write("aside", "");
    this.drawTime(clock.ms);
    part(this.root, "cover").hidden = !paused;
    part(this.root, "by-hand").hidden = true;
    part(this.root, "onward").hidden = state !== "won";
    this.button("switch").setAttribute("aria-checked", String(flagging));
    this.button("hint").setAttribute("aria-disabled", String(over || paused));
    this.button("pause").disabled = state !== "playing";
    this.button("link")?.toggleAttribute("disabled", game.board.start === NO_CELL);
    this.button("undo").hidden = state !== "lost";
    this.button("share").hidden = state !== "won";
    this.button("restart").hidden = !over;
    this.#drawNote(note);
    this.#leaveRoom();
  }

  /** @param {number} ms */
  drawTime(ms) {
    this.#write("timer", timeText(ms));
  }

  /** Tell a screen reader what a move did. A new node is spoken even if its words are the same. @param {string} text */
  say(text) {
    part(this.root, "speech").replaceChildren(element("span", text));
  }

  /** @param {string} text @param {string} done What to say if it worked. */
  async copy(text, done) {
    const copied = await copyText(text);
    this.#write("aside", copied ? done : "The browser wouldn't copy it. Copy it from here:");
    const field = /** @type {HTMLTextAreaElement} */ (part(this.root, "by-hand"));
    field.hidden = copied;
    field.value = text;
    if (!copied) field.select();
  }

  /** @param {string} name @param {string} text */
  #write(name, text) {
    setText(part(this.root, name), text);
  }

  /** @param {Note} note */
  #drawNote({ heading, lines, steps = [] }) {
    const words = JSON.stringify([heading, lines, steps]);
    if (words === this.#note) return;
    this.#note = words;
    const box = part(this.root, "note");
    box.replaceChildren(...lines.filter(Boolean).map((line) => element("p", line)));
    if (heading) box.prepend(element("h2", heading));
    if (steps.length === 1) box.append(element("p", steps[0]));
    if (steps.length > 1) box.append(element("ol", ...steps.map((step) => element("li", step))));
    box.scrollTop = 0;
  }

  #leaveRoom() {
    const [panel, box] = [part(this.root, "panel"), part(this.root, "note")];
    const height = this.root.classList.contains("beside") ? 0 : panel.offsetHeight;
    document.documentElement.style.setProperty("--dock", `${height}px`);
    box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
  }
}
