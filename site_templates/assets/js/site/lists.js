/**
 * The script of a list of lessons or levels, which is marked `data-list`. It ticks what is solved. Where the page has
 * them, `#progress` counts the ticks, and `#next-level` takes the next unsolved link's address and `data-next` words.
 */

import { Store } from "../player/storage/store.js";
import { tickSolved } from "../player/view/ticks.js";
import { say } from "../words.js";

const store = new Store();

function showProgress() {
  tickSolved(store);
  const links = [...document.querySelectorAll("[data-list] a[data-puzzle]")];
  const unsolved = links.filter((link) => !link.hasAttribute("data-solved"));
  const counts = { solved: links.length - unsolved.length, count: links.length };
  if (!counts.solved) return;
  document.querySelector("#progress")?.replaceChildren(say("Solved: {solved} of {count}", counts));
  // Someone who began in the middle goes on from there.
  const furthest = links.map((link) => link.hasAttribute("data-solved")).lastIndexOf(true);
  const [button, next] = [document.querySelector("#next-level"), links.at(furthest + 1) ?? unsolved.at(0)];
  button?.toggleAttribute("hidden", !next);
  if (!button || !next) return;
  button.setAttribute("href", next.getAttribute("href") ?? "");
  button.textContent = next.getAttribute("data-next");
}

// A browser may keep this page while a puzzle is played, and show it again on the way back.
addEventListener("pageshow", showProgress);
store.watch(showProgress);
showProgress();
