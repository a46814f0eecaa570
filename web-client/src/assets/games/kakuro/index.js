/** @import { Game } from "../../types.js" */
import { KEYS } from "./intents.js";
import { play } from "./play.js";
import { outcome, progress } from "./score.js";
import { describe } from "./spoken.js";
import { starter } from "./starter.js";
import { digitsWritten, lessonMillis, view } from "./view.js";

/** @type {Game} */
export const kakuro = {
  title: ({ board }) => `Kakuro ${board.grid.length}×${board.grid[0].split(" ").length}`,
  isShared: ({ board }) => board.mode !== "race",
  hasBoardEach: ({ board }) => board.mode === "race",
  starter,
  keys: KEYS,
  describe,
  progress,
  outcome,
  play,
  view,
  partsWritten: digitsWritten,
  readingMillis: lessonMillis,
  helpEvents: ["hinted", "checked", "digit_deduced", "candidates_shown"],
};
