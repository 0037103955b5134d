/** The script of a daily puzzle's page. */

import { Player } from "./player.js";
import { boardOfRows } from "./rules/board.js";
import { Store } from "./storage/store.js";
import { find } from "./view/dom.js";

const { id, name, difficulty, site, start, layout } = JSON.parse(find("#puzzle-data").textContent ?? "");
const title = [site, id.split("/")[0], `${name} (${difficulty})`];

new Player({ board: boardOfRows(layout, start), title, daily: { id, name } }, new Store());
