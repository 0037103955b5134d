/** Unfinished games. A key names the layout, so a reissued puzzle finds nothing and starts clean. */

import { fingerprint, NO_CELL } from "../rules/board.js";
import { Game, OPEN } from "../rules/game.js";
import { queryOf } from "../rules/link.js";
import { isCount, isDate } from "./store.js";

/**
 * @import { Board } from "../rules/board.js"
 * @import { Tally } from "./history.js"
 * @import { Store } from "./store.js"
 */

const FREE = "free/";
const FREE_GAMES_KEPT = 5;

/** @param {Board} board @param {string} [id] A daily puzzle's. */
export function gameKey(board, id) {
  return id ? `game/${id}/${fingerprint(board)}` : FREE + queryOf(board);
}

/** @param {Store} store @param {string} key @param {Game} game @param {Tally} tally */
export function saveGame(store, key, game, tally) {
  store.write(key, { cells: game.cells.join(""), fatal: game.fatal, ...tally, savedAt: Date.now() });
}

/** Return null unless the record fits the board. @param {Store} store @param {string} key @param {Board} board */
export function loadGame(store, key, board) {
  const { cells, fatal, ms, hints, undos, begunOn, wonOn } = store.read(key) ?? {};
  const sound =
    typeof cells === "string" &&
    /^[.of]+$/.test(cells) &&
    cells.length === board.mines.length &&
    board.mines.every((mine, cell) => !mine || cells[cell] !== OPEN) &&
    (cells[board.start] === OPEN || !/[of]/.test(cells)) &&
    (fatal === NO_CELL || (isCount(fatal) && board.mines[fatal])) &&
    [ms, hints, undos].every(isCount) &&
    [begunOn, wonOn].every((day) => day === "" || isDate(day));
  if (!sound) return null;
  const game = Object.assign(new Game(board), { cells: [...cells], fatal });
  if (Boolean(wonOn) !== (game.state === "won")) return null;
  return { game, tally: { ms, hints, undos, begunOn, wonOn } };
}

/** Forget all but the latest free games, and return the link to the last unfinished one. @param {Store} store */
export function tidyFreeGames(store) {
  const games = store.keys(FREE).map((key) => ({ key, record: store.read(key) }));
  games.sort((a, b) => (b.record?.savedAt ?? 0) - (a.record?.savedAt ?? 0));
  for (const { key } of games.splice(FREE_GAMES_KEPT)) store.remove(key);
  return games.find(({ record }) => record?.wonOn === "")?.key.slice(FREE.length);
}
