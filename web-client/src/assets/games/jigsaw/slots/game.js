import { describe } from "./describe.js";
import { KEYS } from "./keys.js";
import { play } from "./play.js";
import { replay } from "./replay.js";

const FEWEST_PIECES = 4;

/** @type {import("../index.js").Mode} */
export const slots = {
  play,
  replay,
  describe,
  keys: KEYS,
  options: ({ board }) => ({
    mode: "slots",
    count: Math.max(FEWEST_PIECES, board.rows * board.cols),
  }),
  fixedPieces: 1,
};
