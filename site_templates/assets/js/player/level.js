/** The script of a puzzle's page in a set. */

import { say } from "../words.js";
import { mount } from "./mount.js";
import { find } from "./view/dom.js";

const data = JSON.parse(find("#puzzle-data").textContent ?? "");
// A printed code names its puzzle as well as its place, since the set may have been edited after the sheet was printed.
const mark = new URLSearchParams(location.search).get("id");
const wanted = mark ? data.id.replace(/[^/]*$/, () => mark) : data.id;

if (wanted === data.id) play();
else seekWanted();

function play() {
  // After a win in a set, going on matters more than sharing.
  document.querySelector('.panel-actions [data-action="share"]')?.classList.remove("primary");
  document.querySelector('[data-part="onward"]')?.classList.add("primary");
  mount(find(".player"), { ...data, next: onward() });
}

function onward() {
  if (!data.later) return { href: "../", label: say("All puzzles in this set") };
  const name = say("Puzzle {number}", { number: data.number + 1 });
  return { href: `../${data.later}/`, label: say("Next: {name}", { name }) };
}

async function seekWanted() {
  find("#level").hidden = true;
  const address = await addressOfWanted().catch(() => null);
  // The list may name this very page, if a cache holds an older copy of one of the two.
  if (address && !location.pathname.startsWith(address.pathname)) location.replace(address + location.search);
  else find("#not-in-set").hidden = false;
}

async function addressOfWanted() {
  const response = await fetch("../", { cache: "no-cache" });
  const list = new DOMParser().parseFromString(await response.text(), "text/html");
  const link = [...list.querySelectorAll("a[data-puzzle]")].find((one) => one.getAttribute("data-puzzle") === wanted);
  return link && new URL(link.getAttribute("href") ?? "", response.url);
}
