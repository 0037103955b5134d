/** Keeps track of the hint on show, and picks the note for the game's state. */

import { hint } from "../logic/explain.js";
import { OPEN } from "./rules/game.js";
import { hintNote, lossNote, startText } from "./view/notes.js";
import { earlierWinText, winNote } from "./view/result.js";

/**
 * @import { Session } from "./session.js"
 * @import { Hint, Note, Sentences } from "./view/notes.js"
 */

const ANSWER = 3;

export class Coach {
  /** @type {Sentences | null} */
  #sentences = null;
  /** @type {{found: Hint, press: number, openCount: number} | null} */
  #hint = null;
  #trouble = "";
  /** Of equally simple hints, the nearest to this is given. @type {number | undefined} */
  #lastDug;

  /** Fetch the hints' wording, unless it is here. The game plays without it. */
  async prepare() {
    this.#sentences ??= await fetch(new URL("../logic/sentences.json", import.meta.url))
      .then((response) => response.json())
      .catch(() => null);
  }

  get prepared() {
    return this.#sentences !== null;
  }

  forget() {
    this.#hint = null;
    this.#trouble = "";
  }

  /** Take the hint one press further, or find a new one if cells have opened since. @param {Session} session */
  press(session) {
    const openCount = session.game.count(OPEN);
    if (this.#hint?.openCount === openCount) {
      this.#hint.press = Math.min(ANSWER, this.#hint.press + 1);
      return;
    }
    this.forget();
    try {
      if (!this.#sentences) throw new Error("The hints didn't load. Check your connection and press again.");
      const found = hint(session.game.position(), this.#sentences, this.#lastDug);
      if (!found) throw new Error("No cell can be proven safe here, so this board needs a guess.");
      this.#hint = { found, press: 1, openCount };
      session.countHint();
    } catch (error) {
      this.#trouble = /** @type {Error} */ (error).message;
    }
  }

  /** An answer stays up until all its safe cells are open. @param {Session} session @param {number} dug */
  cellsOpened({ game }, dug) {
    this.#lastDug = dug;
    const shown = this.#hint;
    if (shown?.press !== ANSWER || shown.found.safe.every((cell) => game.cells[cell] === OPEN)) this.forget();
  }

  /** @param {Session} session @returns {Note} */
  note(session) {
    const { game, puzzle } = session;
    if (puzzle.waiting) return { lines: [puzzle.about ?? ""] };
    if (game.state === "ready") return { lines: [puzzle.about ?? "", startText(game), earlierWinText(session)] };
    if (game.state === "won") return winNote(session);
    if (game.state === "lost") return this.#review(session);
    return this.#hint ? hintNote(game, this.#hint.found, this.#hint.press) : { lines: [this.#trouble] };
  }

  /** @param {Session} session @returns {Note} */
  #review({ game }) {
    try {
      return lossNote(game, this.#sentences);
    } catch (error) {
      // The solver's work limit. The undo must still be offered.
      return { heading: "That was a mine", lines: [/** @type {Error} */ (error).message] };
    }
  }
}
