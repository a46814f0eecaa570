/** @import { Game } from "../../types.js" */
import { KEYS } from "./intents.js";
import { play } from "./play.js";
import { outcome, progress } from "./score.js";
import { describe } from "./describe.js";
import { card } from "./card.js";
import { digitsWritten, explanationMillis, replay } from "./replay.js";

/** @type {Game} */
export const kakuro = {
  title: ({ board }) => `Kakuro ${board.grid.length}×${board.grid[0].split(" ").length}`,
  isShared: ({ board }) => board.mode !== "race",
  hasBoardEach: ({ board }) => board.mode === "race",
  card,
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
