/** The controls that the script adds to a player's markup, so that an owner's own template has them too. */

import { later, say } from "../../words.js";
import { actionButton, element, elementWith, loadStyle, part } from "./dom.js";

/** @import { Setting } from "../storage/settings.js" */

/** @type {[Setting, string, string][]} */
export const SETTINGS = [
  ["strict", later("Strict play"), later("A guess is refused and counted. Choose before the first move.")],
  ["dim", later("Dim finished numbers"), later("A number fades once all its neighbours are decided.")],
  [
    "light",
    later("Light a number’s neighbours"),
    later("Point at a number, or tap it, to see the cells that it counts."),
  ],
  ["trials", later("Trial marks"), later("Adds “Suppose”, for marks that change nothing and clear with one press.")],
  ["routine", later("Do the routine for me"), later("Single numbers play themselves. Such a game sets no best time.")],
];

let playersOnPage = 0;

/** @param {HTMLElement} root */
export function addControls(root) {
  // A template from 1.0.0 doesn't link these.
  for (const name of ["cells", "bar", "extras"]) loadStyle(`player-${name}.css`);
  const id = `player-${++playersOnPage}`;
  const extras = /** @type {HTMLElement} */ (root.querySelector(".player-extras"));
  const settingsButton = actionButton("settings", say("Settings"));
  settingsButton.setAttribute("aria-controls", `${id}-settings`);
  settingsButton.setAttribute("aria-expanded", "false");
  part(root, "warning").before(
    named("rub-out", actionButton("undo", say("Undo"))),
    named("early-restart", actionButton("restart", say("Start again"))),
    named("earlier-share", actionButton("share", say("Copy result"))),
    settingsButton,
  );
  extras.after(settingsBox(id));
  part(root, "note").after(pager());
  root.querySelector('.panel-actions [data-action="share"]')?.after(actionButton("review", say("Review")));
  root
    .querySelector(".panel-actions")
    ?.append(actionButton("wipe", say("Yes, start again")), actionButton("keep", say("No, keep it"), "primary"));
  root.querySelector(".panel-bar")?.after(tools());
}

/** @param {string} name @param {HTMLElement} made */
function named(name, made) {
  made.dataset.part = name;
  return made;
}

/** Steps through the sentences of an argument. */
function pager() {
  const [back, forward] = [actionButton("back", say("Back")), actionButton("forward", say("Read on"))];
  return named("pager", elementWith("div", { class: "panel-pager" }, back, named("page", element("span")), forward));
}

function tools() {
  // Translators: "Suppose" is a button that turns on trial marks, to try out what would follow from a mine.
  const buttons = [actionButton("suppose", say("Suppose")), actionButton("clear", say("Clear trial marks"))];
  return named("tools", elementWith("div", { class: "panel-tools" }, ...buttons));
}

/** @param {string} id */
function settingsBox(id) {
  const rows = SETTINGS.map(([name, label, meaning]) => {
    const box = elementWith("input", {
      type: "checkbox",
      name,
      autocomplete: "off",
      "aria-describedby": `${id}-${name}`,
    });
    return element(
      "div",
      element("label", box, say(label)),
      elementWith("small", { id: `${id}-${name}` }, say(meaning)),
    );
  });
  const attributes = {
    id: `${id}-settings`,
    class: "player-settings",
    role: "group",
    "aria-label": say("Settings"),
    hidden: "",
  };
  return named("settings", elementWith("div", attributes, ...rows));
}
