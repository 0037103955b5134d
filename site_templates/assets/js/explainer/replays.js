/** Steps through a recorded game. The page has drawn each move as a layer, and listed it as a sentence. */

import { say } from "../words.js";

/** @param {Element} replay */
function enable(replay) {
  const sentences = [...replay.querySelectorAll("ol li")].map((item) => item.textContent);
  const status = /** @type {HTMLElement} */ (replay.querySelector("[role=status]"));
  const buttons = replay.querySelectorAll("button");
  const last = sentences.length - 1;
  let current = last;

  /** @param {HTMLElement} button */
  function moveFor(button) {
    const moves = { first: 0, back: Math.max(current - 1, 0), next: Math.min(current + 1, last), last };
    return moves[/** @type {keyof typeof moves} */ (button.dataset.go)];
  }

  /** @param {number} move */
  function show(move) {
    current = move;
    for (const layer of replay.querySelectorAll("[data-move]")) {
      const number = Number(layer.getAttribute("data-move"));
      layer.classList.toggle("later", number > move);
      layer.classList.toggle("latest", number === move);
    }
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const button of buttons) button.setAttribute("aria-disabled", String(moveFor(button) === move));
    status.textContent = `${say("Move {move} of {moves}.", { move: move + 1, moves: last + 1 })} ${sentences[move]}`;
  }

  for (const button of buttons) button.addEventListener("click", () => show(moveFor(button)));
  show(last);
  replay.querySelector(".stepper")?.removeAttribute("hidden");
}

document.querySelectorAll(".replay").forEach(enable);
