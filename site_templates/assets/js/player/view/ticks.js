/** Ticks the links to solved puzzles. Each names its puzzle's id in `data-puzzle`. */

import { say } from "../../words.js";
import { solvedIds } from "../storage/history.js";
import { elementWith } from "./dom.js";

/** @param {import("../storage/store.js").Store} store */
export function tickSolved(store) {
  const solved = solvedIds(store);
  const note = ` ${say("(solved)")}`;
  for (const link of document.querySelectorAll("a[data-puzzle]:not([data-solved])")) {
    if (!solved.has(link.getAttribute("data-puzzle") ?? "")) continue;
    link.setAttribute("data-solved", "");
    link.append(elementWith("span", { class: "visually-hidden" }, note));
    if (link.hasAttribute("aria-label")) link.setAttribute("aria-label", link.getAttribute("aria-label") + note);
  }
}
