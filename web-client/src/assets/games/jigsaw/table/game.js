import { describe } from "./describe.js";
import { KEYS } from "./keys.js";
import { play } from "./play.js";
import { replay } from "./replay.js";

/** @type {import("../index.js").Mode} */
export const table = {
  play,
  replay,
  describe,
  keys: KEYS,
  options: ({ board }) => ({
    mode: "table",
    count: board.rows * board.cols,
    rotation: Boolean(board.rotation),
  }),
  fixedPieces: 0,
};
