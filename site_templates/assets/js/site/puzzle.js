// Keeps a puzzle back until the visitor's date reaches it, and links to the next day's once that is out.
import { byId, puzzleAddress, puzzlesOn, ROOT } from "./calendar.js";
import { addDays, onEachDay } from "./dates.js";

const daily = byId("daily");
const { date = "", slot = "" } = daily.dataset;
let opened = false;

onEachDay((today) => {
  // Once open it stays open, should the visitor fly west in the middle of a game.
  opened ||= date <= today;
  daily.hidden = !opened;
  byId("not-yet").hidden = opened;
  if (date < today) linkToDayAfter();
});

async function linkToDayAfter() {
  const next = addDays(date, 1);
  const calendar = await fetch(`${ROOT}calendar.json`)
    .then((response) => response.json())
    .catch(() => null); // offline, the page merely lacks this link
  if (calendar && puzzlesOn(calendar, next).some((puzzle) => puzzle.slot === slot)) {
    byId("day-after").setAttribute("href", puzzleAddress(`${next}/${slot}`));
    byId("day-after").hidden = false;
  }
}
