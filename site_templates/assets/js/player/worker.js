/** Makes or proves a board away from the page, which stays responsive. */

import { makeBoard, rate } from "../logic/generator.js";

addEventListener("message", ({ data }) => {
  try {
    postMessage({ answer: data.job === "make" ? makeBoard(data.request) : rate(data.request) });
  } catch (error) {
    postMessage({ problem: /** @type {Error} */ (error).message });
  }
});
