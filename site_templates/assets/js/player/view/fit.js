/** Chooses how a board sits on a screen. All lengths are CSS pixels. */

/** The names along the edge and the board's border. */
const EDGE = 21;
const SIDE_PANEL = 300;
const MARGIN_BELOW = 16;
const SMALLEST = 18;
const SMALLEST_BESIDE_PANEL = 24;
const EASY_TO_CLICK = 28;
const EASY_TO_TAP = 32;
const ZOOMED = 38;
const LARGEST = 48;
/** A board with more columns widens the page. */
const MOST_ON_A_NARROW_PAGE = 24;
/** Below this height, controls at the foot of the screen would leave too little for the board. */
const LOW_SCREEN = 480;

/**
 * @param {{width: number, height: number}} board
 * @param {{width: number, height: number, upright: boolean, low: boolean}} room
 * @param {boolean} zoom
 */
function fit(board, room, zoom) {
  const turned = room.upright && board.width > board.height && room.width - EDGE < board.width * SMALLEST_BESIDE_PANEL;
  const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
  const beside = room.width - SIDE_PANEL - EDGE >= Math.max(columns, 12) * SMALLEST_BESIDE_PANEL;
  const across = room.width - EDGE - (beside ? SIDE_PANEL : 0);
  const down = (room.height - EDGE) / rows;
  const byHeight = room.upright && !beside ? LARGEST : Math.max(room.low ? 0 : EASY_TO_CLICK, down);
  const whole = Math.floor(Math.max(SMALLEST, Math.min(LARGEST, across / columns, byHeight)));
  const canZoom = whole < EASY_TO_TAP;
  const zoomed = zoom && canZoom;
  const cell = zoomed ? ZOOMED : whole;
  return { turned, beside, cell, canZoom, zoomed, pans: cell * columns > across };
}

/** @param {HTMLElement} root */
function measure(root) {
  const screen = document.documentElement;
  const upright = screen.clientHeight > screen.clientWidth;
  const low = !upright && screen.clientHeight < LOW_SCREEN;
  // On a low screen the player scrolls the page's heading away.
  const top = low ? 0 : root.getBoundingClientRect().top + scrollY;
  return { width: root.clientWidth, height: screen.clientHeight - top - MARGIN_BELOW, upright, low };
}

/** Apply the fit to the player, and say whether the board is turned. @param {HTMLElement} root @param {{width: number, height: number}} board @param {boolean} zoom */
export function arrange(root, board, zoom) {
  root.classList.toggle("wide", board.width > MOST_ON_A_NARROW_PAGE);
  root.classList.remove("railed");
  const room = measure(root);
  root.classList.toggle("railed", room.low && !fit(board, room, zoom).beside);
  const { turned, cell, zoomed, ...looks } = fit(board, measure(root), zoom);
  root.style.setProperty("--cell", `${cell}px`);
  root.classList.toggle("beside", looks.beside);
  root.classList.toggle("pans", looks.pans);
  root.classList.toggle("can-zoom", looks.canZoom);
  root.querySelector(".tool-zoom")?.setAttribute("aria-pressed", String(zoomed));
  return turned;
}
