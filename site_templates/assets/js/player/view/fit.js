/** Chooses how a board sits on a screen. All lengths are CSS pixels. */

/** The names along the edge and the board's border. */
const EDGE = 21;
const SIDE_PANEL = 300;
/** What must stay in sight under a board: the docked bar, or the row of buttons. */
const BELOW = 58;
const BELOW_ON_A_LOW_SCREEN = 16;
const SMALLEST = 18;
/** A board that comes this close to fitting a phone's height is shrunk to fit. */
const SMALLEST_UNSCROLLED = 16;
const SMALLEST_BESIDE_PANEL = 24;
const EASY_TO_CLICK = 28;
const EASY_TO_TAP = 32;
const ZOOMED = 38;
const LARGEST = 48;
/** A board with more columns widens the page. */
const MOST_ON_A_NARROW_PAGE = 24;
/** Below this height, controls at the foot of the screen would leave too little for the board. */
const LOW_SCREEN = 480;
/** An inline board may be turned in a column narrower than this. */
const NARROW = 560;

/**
 * @typedef {{width: number, height: number}} Sides
 * @typedef {Sides & {upright: boolean, low: boolean}} Room
 */

/** @param {Sides} board @param {Room} room @param {boolean} zoom */
function fit(board, room, zoom) {
  const turned = room.upright && board.width > board.height && room.width - EDGE < board.width * SMALLEST_BESIDE_PANEL;
  const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
  const beside = room.width - SIDE_PANEL - EDGE >= Math.max(columns, 12) * SMALLEST_BESIDE_PANEL;
  const across = room.width - EDGE - (beside ? SIDE_PANEL : 0);
  const byWidth = Math.max(SMALLEST, Math.min(LARGEST, across / columns));
  const whole = Math.floor(Math.min(byWidth, byHeight((room.height - EDGE) / rows, room, beside)));
  const canZoom = whole < EASY_TO_TAP;
  const zoomed = zoom && canZoom;
  const cell = zoomed ? ZOOMED : whole;
  return { turned, beside, cell, canZoom, zoomed, pans: cell * columns > across };
}

/** The largest cell that the height allows. @param {number} down The one that fits. @param {Room} room @param {boolean} beside */
function byHeight(down, room, beside) {
  if (room.upright && !beside) return down < SMALLEST_UNSCROLLED ? LARGEST : down;
  return Math.max(room.low ? SMALLEST : EASY_TO_CLICK, down);
}

/** @param {HTMLElement} root @returns {Room} */
function measure(root) {
  const width = root.clientWidth;
  // A frame's height follows its content, so an inline board must not follow the frame's.
  if (root.classList.contains("inline")) return { width, height: Infinity, upright: width < NARROW, low: false };
  const screen = document.documentElement;
  const upright = screen.clientHeight > screen.clientWidth;
  const low = !upright && screen.clientHeight < LOW_SCREEN;
  // On a low screen the player scrolls the page's heading away, and the controls stand at the side.
  const taken = low ? BELOW_ON_A_LOW_SCREEN : root.getBoundingClientRect().top + scrollY + BELOW;
  return { width, height: screen.clientHeight - taken, upright, low };
}

/** Apply the fit to the player, and say whether the board is turned. @param {HTMLElement} root @param {Sides} board @param {boolean} zoom */
export function arrange(root, board, zoom) {
  const inline = root.classList.contains("inline");
  root.classList.toggle("wide", !inline && board.width > MOST_ON_A_NARROW_PAGE);
  root.classList.remove("railed");
  const room = measure(root);
  root.classList.toggle("railed", room.low && !fit(board, room, zoom).beside);
  const { turned, cell, zoomed, ...looks } = fit(board, measure(root), zoom);
  root.style.setProperty("--cell", `${cell}px`);
  root.classList.toggle("beside", looks.beside);
  root.classList.toggle("docked", !looks.beside && !inline);
  root.classList.toggle("pans", looks.pans);
  root.classList.toggle("can-zoom", looks.canZoom);
  root.querySelector(".tool-zoom")?.setAttribute("aria-pressed", String(zoomed));
  return turned;
}
