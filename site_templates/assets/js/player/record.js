/** The script of "Your record": streaks, best times, export and import, and the ticks on solved puzzles' links. */

import { today } from "../site/dates.js";
import { timeText } from "./rules/clock.js";
import { bestTimes, streaks } from "./rules/streaks.js";
import { addResult, allResults } from "./storage/history.js";
import { Store } from "./storage/store.js";
import { historyText, readHistoryFile } from "./storage/transfer.js";
import { element, find, part } from "./view/dom.js";

const store = new Store();
const root = find(".history");
const chooser = /** @type {HTMLInputElement} */ (part(root, "file"));

root.hidden = false;
draw();
store.watch((key = "result/") => key.startsWith("result/") && draw());
document.addEventListener("puzzles-shown", draw);
part(root, "export").addEventListener("click", download);
part(root, "import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const outcome = await importFile(file).catch((error) => `Nothing was imported from ${file.name}. ${error.message}`);
  chooser.value = "";
  draw();
  part(root, "status").textContent = outcome;
});

function draw() {
  const results = allResults(store);
  const solved = new Set(results.map((result) => result.id));
  const { current, longest } = streaks(results, today());
  const best = bestTimes(results);
  const figures = [
    ["Day streak", current],
    ["Longest streak", longest],
    ["Solved", solved.size],
    ...best.map(({ name, size, ms }) => {
      const resized = best.filter((other) => other.name === name).length > 1;
      return [`Best ${name}${resized ? ` (${size})` : ""}`, timeText(ms)];
    }),
  ];
  part(root, "figures").replaceChildren(
    ...figures.map(([label, value]) => element("div", element("dt", `${label}`), element("dd", `${value}`))),
  );
  for (const link of document.querySelectorAll("a[data-puzzle]:not([data-solved])")) {
    if (solved.has(link.getAttribute("data-puzzle") ?? "")) markSolved(link);
  }
}

/** @param {Element} link */
function markSolved(link) {
  link.setAttribute("data-solved", "");
  link.append(Object.assign(element("span", " (solved)"), { className: "visually-hidden" }));
  if (link.hasAttribute("aria-label")) link.setAttribute("aria-label", `${link.getAttribute("aria-label")} (solved)`);
}

function download() {
  const href = URL.createObjectURL(new Blob([historyText(store)], { type: "application/json" }));
  Object.assign(element("a"), { href, download: `minesweeper-history-${today()}.json` }).click();
}

/** Merge a file into the record, and say how it went. @param {File} file */
async function importFile(file) {
  const { site, results } = await readHistoryFile(file);
  const question = `This history comes from the site at ${site}, and this one is at ${store.site}. Import it anyway?`;
  if (site !== store.site && !confirm(question)) throw new Error("It belongs to another site.");
  const added = results.filter((result) => addResult(store, result)).length;
  const warning = store.failing ? " This browser's storage is blocked or full, so keep the file." : "";
  return `Results added: ${added}. Already here: ${results.length - added}.${warning}`;
}
