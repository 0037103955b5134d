/** The script of "Your record": streaks, best times, export and import, and the ticks on solved puzzles' links. */

import { today } from "../site/dates.js";
import { number, say, shownName } from "../words.js";
import { timeText } from "./rules/clock.js";
import { gradeName } from "./rules/grades.js";
import { bestTimes, isPencil, streaks } from "./rules/streaks.js";
import { allResults, isByLogic, mergeResult } from "./storage/history.js";
import { noteAnswered, takeOver, unansweredNeighbour } from "./storage/moving.js";
import { Store } from "./storage/store.js";
import { historyText, readHistoryFile } from "./storage/transfer.js";
import { downloadJson, element, elementWith, find, part } from "./view/dom.js";
import { ruleNames } from "./view/rules.js";
import { tickSolved } from "./view/ticks.js";

/** @import { Result } from "./storage/history.js" */

const store = new Store();
const root = find(".history");
const chooser = /** @type {HTMLInputElement} */ (part(root, "file"));

root.hidden = false;
draw();
offerTakeover();
store.watch((key = "result/") => key.startsWith("result/") && draw());
document.addEventListener("puzzles-shown", draw);
part(root, "export").addEventListener("click", () => {
  downloadJson(`minesweeper-history-${today()}.json`, historyText(store));
});
part(root, "import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const refusal = say("Nothing was imported from {file}.", { file: file.name });
  const outcome = await importFile(file).catch((error) => `${refusal} ${error.message}`);
  chooser.value = "";
  document.dispatchEvent(new Event("puzzles-shown"));
  part(root, "status").textContent = outcome;
});

function draw() {
  const results = allResults(store);
  const { current, longest } = streaks(results, today());
  const countPuzzles = (/** @type {Result[]} */ wins) => number(new Set(wins.map((win) => win.id)).size);
  const figures = [
    // Translators: the label of how many days in a row the visitor has won.
    [say("Day streak"), number(current)],
    [say("Longest streak"), number(longest)],
    [say("Puzzles solved"), countPuzzles(results)],
    // With only wins whose guesses are unknown, a 0 would be untrue.
    ...(results.some((result) => typeof result.guesses === "number")
      ? // Translators: the label of how many puzzles were solved with no guess.
        [[say("By logic alone"), countPuzzles(results.filter(isByLogic))]]
      : []),
    ...bestTimes(results).map((result, _, all) => [
      bestLabel(result, all),
      timeText(result.ms),
      typicalText(result.typical),
    ]),
  ];
  part(root, "figures").replaceChildren(
    ...figures.map(([label, value, aside]) =>
      element(
        "div",
        element("dt", label),
        element("dd", value),
        aside ? elementWith("dd", { class: "typical" }, aside) : "",
      ),
    ),
  );
  tickSolved(store);
}

/** @param {number | null} ms */
function typicalText(ms) {
  // Translators: stands beside a best time. {time} is the visitor's median time, such as 1:05.
  return ms === null ? "" : say("Typically {time}", { time: timeText(ms) });
}

/** Ask about one path of this host at a time. */
function offerTakeover() {
  const other = unansweredNeighbour(store);
  part(root, "moved").hidden = !other;
  if (!other) return;
  // Translators: {path} is part of an address, such as /mines/.
  const offer = say(
    "This browser also has games from {path} on this host. If this site has moved from there, you can take them over.",
    { path: other.site },
  );
  part(root, "offer").textContent = offer;
  part(root, "take").onclick = () => answered(mergedText(takeOver(store, other)));
  part(root, "leave").onclick = () => {
    noteAnswered(store, other);
    answered("");
  };
}

/** @param {string} outcome */
function answered(outcome) {
  part(root, "status").textContent = outcome;
  offerTakeover();
  part(root, part(root, "moved").hidden ? "export" : "take").focus();
  document.dispatchEvent(new Event("puzzles-shown"));
}

/** @param {Result} result @param {Result[]} all */
function bestLabel(result, all) {
  const [name, size] = [shownName(result.name), result.size];
  const namesakes = all.filter((other) => shownName(other.name) === name);
  const resized = namesakes.some((other) => other.size !== size && String(other.rules) === String(result.rules));
  // Translators: names a pencil puzzle among other kinds.
  const pencil = isPencil(result) && !namesakes.every(isPencil) && say("Pencil");
  const kind = [...ruleNames(result.rules ?? []), pencil, gradeName(result), resized && size]
    .filter(Boolean)
    .join(", ");
  // Translators: the label of a best time. {name} is a puzzle's, such as Expert, and {kind} its grade or size.
  return kind ? say("Best {name} ({kind})", { name, kind }) : say("Best {name}", { name });
}

/** Merge a file into the record, and say how it went. @param {File} file */
async function importFile(file) {
  const { site, results } = await readHistoryFile(file);
  const places = { theirs: site, ours: store.site };
  const question = say(
    "This history comes from the site at {theirs}, and this one is at {ours}. Import it anyway?",
    places,
  );
  if (site !== store.site && !confirm(question)) throw new Error(say("It belongs to another site."));
  const added = results.filter((result) => mergeResult(store, result)).length;
  return mergedText({ added, known: results.length - added });
}

/** @param {{added: number, known: number}} counts */
function mergedText(counts) {
  const outcome = say("Results added: {added}. Already here: {known}.", counts);
  return store.failing ? `${outcome} ${say("This browser's storage is blocked or full, so keep the file.")}` : outcome;
}
