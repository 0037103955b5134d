// Hints as paragraphs, for the player until it shows them a line at a time.
import { sentenceOf } from "../wording/claims.js";
import { sorted } from "./grid.js";
import * as logic from "./hints.js";

/** @import {Position} from "./grid.js" */

/** @param {Position} position @param {object} _sentences @param {number | null} [near] */
export const hint = (position, _sentences, near) => told(logic.hint(position, near), position);

/** @param {Position} position @param {number} cell @param {object} _sentences */
export const why = (position, cell, _sentences) => told(logic.why(position, cell), position);

/** @param {import("./explanations.js").Explanation[] | null} steps @param {Position} position */
const told = (steps, { width }) =>
  steps && {
    stage: Math.max(...steps.map((step) => step.stage)),
    steps: steps.map((step) => ({ ...step, text: step.claims.map((claim) => sentenceOf(claim, width)).join(" ") })),
    safe: sorted(steps.flatMap((step) => step.safe)),
    mines: sorted(steps.flatMap((step) => step.mines)),
  };
