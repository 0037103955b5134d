/** The script of free play. Once a board is placed, the page's address is the link to it. */

import { makeBoard } from "../logic/generator.js";
import { OrderForm } from "./input/order.js";
import { Player } from "./player.js";
import { blankBoard, boardOf, sizeText } from "./rules/board.js";
import { boardOfQuery, queryOf } from "./rules/link.js";
import { tidyFreeGames } from "./storage/games.js";
import { Store } from "./storage/store.js";

/**
 * @import { Order } from "./input/order.js"
 * @import { Board, Size } from "./rules/board.js"
 * @import { Puzzle } from "./session.js"
 */

const store = new Store();
const form = new OrderForm(deal);
const player = new Player(blankPuzzle(form.order), store);
/** @type {Worker | undefined} */
let worker;
let warm = false;

player.commands.another = () => {
  deal(form.order);
  player.focus();
};
const query = new URLSearchParams(location.search);
const unfinished = tidyFreeGames(store);
if (query.has("b") || query.has("m")) openLink(query);
else form.offerResume(unfinished);

/** @param {Order} order */
function deal(order) {
  worker?.terminate();
  history.replaceState(null, "", location.pathname);
  player.load(blankPuzzle(order));
  form.offerResume(tidyFreeGames(store));
  if (order.classic && !warm) setTimeout(warmUp);
}

/** A browser is several times slower on code that it hasn't run yet, so make a board to throw away before the click. */
function warmUp() {
  warm = true;
  makeBoard({ width: 30, height: 16, mineCount: 99, start: 255, stage: 3, seed: "warm up" });
}

/** @param {Order} order @returns {Puzzle} */
function blankPuzzle(order) {
  return { board: blankBoard(order.size), title: [], place: (cell) => place(order, cell) };
}

/** @param {Size} size @param {string} about @returns {Puzzle} */
function waitingPuzzle(size, about) {
  return { board: blankBoard(size), title: [], about, waiting: true };
}

/** @param {Board} board @param {number | undefined} stage Undefined unless the board is proven. @returns {Puzzle} */
function placedPuzzle(board, stage) {
  const title = ["Free play", sizeText(board), stage ? form.stageName(stage) : "not no-guess"];
  return { board, title, about: stage ? `${form.stageName(stage)}. Proven to need no guess.` : undefined };
}

/** @param {Order} order @param {number} start */
async function place(order, start) {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const request = { ...order.size, stage: order.stage, start, seed };
  form.offerResume(undefined);
  try {
    if (!order.classic) player.load(waitingPuzzle(order.size, "Making the board…"), start);
    const { mines, stage } = order.classic ? makeBoard(request) : await inWorker("make", request);
    const board = boardOf(order.size.width, mines, start);
    history.replaceState(null, "", queryOf(board));
    form.report("");
    player.load(placedPuzzle(board, stage), start);
  } catch (error) {
    player.load(blankPuzzle(order));
    form.report(/** @type {Error} */ (error).message);
  }
}

/** Anyone can write a link, so its board is proven again. @param {URLSearchParams} query */
async function openLink(query) {
  let board;
  try {
    board = boardOfQuery(query);
  } catch (error) {
    form.report(
      `This link is damaged: ${/** @type {Error} */ (error).message}. Ask for it again, or play a new board.`,
    );
    return;
  }
  form.showSize(board);
  player.load(waitingPuzzle(board, "Proving the board…"));
  const { stage, doubt } = await inWorker("rate", board).then(
    (rating) => ({ stage: rating?.stage, doubt: rating ? "" : "This link's board needs a guess." }),
    (error) => ({ stage: undefined, doubt: `This link's board may need a guess. ${error.message}` }),
  );
  form.report(doubt);
  player.load(placedPuzzle(board, stage));
}

/** Never settles if a new board is asked for meanwhile. @param {"make" | "rate"} job @param {object} request @returns {Promise<any>} */
function inWorker(job, request) {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker = started;
  started.postMessage({ job, request });
  return new Promise((resolve, reject) => {
    started.onmessage = ({ data }) => (data.problem ? reject(new Error(data.problem)) : resolve(data.answer));
    started.onerror = () => reject(new Error("The solver didn't load. Check your connection and try again."));
  }).finally(() => started.terminate());
}
