/** @import { GameDefinition, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { describe } from "./board/describe.js";
import { KEYS } from "./input/intents.js";
import { nameMove } from "./input/moves.js";
import { play } from "./play.js";
import { playOnceStarted } from "./race.js";
import { digitsWritten, explanationMillis, replay } from "./replay.js";
import { outcome, progress, runs } from "./score.js";

/** @type {(state: State) => string} A sealed race has no grid until it starts. */
const sizeOf = ({ board }) =>
  board.size ?? `${board.grid.length}x${board.grid[0].split(" ").length}`;

/** @param {string} size that of a pasted puzzle may be any */
const nearestGenerated = (size) =>
  size.replace(/\d+/g, (side) => `${Math.min(25, Math.max(5, Number(side)))}`);

/** @type {GameDefinition} */
export const game = {
  title: (state) => t("Kakuro {size}", { size: sizeOf(state).replace("x", "×") }),
  options: (state) => ({
    size: nearestGenerated(sizeOf(state)),
    level: state.board.level,
    mode: state.board.mode,
    help: state.board.mode === "race" ? undefined : state.board.help,
  }),
  nameMove,
  takesBots: true,
  hasReview: true,
  runs,
  runMillis: ({ board }, now) => now - board.startedAt,
  isShared: ({ board }) => board.mode !== "race",
  isSealed: ({ board }) => !board.grid,
  hasBoardEach: ({ board }) => board.mode === "race",
  keys: KEYS,
  describe,
  progress,
  outcome,
  play: (page) => playOnceStarted(page, play),
  replay,
  partsWritten: digitsWritten,
  readingMillis: explanationMillis,
  helpEvents: ["hinted", "checked", "digit_deduced", "candidates_shown"],
};
