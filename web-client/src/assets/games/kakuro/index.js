/** @import { GameDefinition } from "../../types.js" */
import { describe } from "./describe.js";
import { KEYS } from "./intents.js";
import { play } from "./play.js";
import { digitsWritten, explanationMillis, replay } from "./replay.js";
import { outcome, progress } from "./score.js";

/** @type {GameDefinition} */
export const game = {
  title: ({ board }) => `Kakuro ${board.grid.length}×${board.grid[0].split(" ").length}`,
  isShared: ({ board }) => board.mode !== "race",
  hasBoardEach: ({ board }) => board.mode === "race",
  keys: KEYS,
  describe,
  progress,
  outcome,
  play,
  replay,
  partsWritten: digitsWritten,
  readingMillis: explanationMillis,
  helpEvents: ["hinted", "checked", "digit_deduced", "candidates_shown"],
};
