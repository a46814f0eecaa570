/** @import { GameDefinition, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { sharedOutcome } from "../outcome.js";
import { describe } from "./board/describe.js";
import { KEYS } from "./input/intents.js";
import { nameMove } from "./input/moves.js";
import { play } from "./play.js";
import { isRace, progress } from "./progress.js";
import { HANDICAPS } from "./race/handicaps.js";
import { playOnceStarted } from "./race/race.js";
import { raceOutcome, attempts } from "./race/results.js";
import { digitsWritten, explanationMillis, replay } from "./replay.js";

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
    help: isRace(state) ? undefined : state.board.help,
  }),
  nameMove,
  takesBots: true,
  handicaps: (state) => (isRace(state) ? HANDICAPS : []),
  hasReview: true,
  attempts,
  attemptMillis: ({ board }, now) => now - board.startedAt,
  isShared: (state) => !isRace(state),
  isSealed: ({ board }) => !board.grid,
  hasBoardEach: isRace,
  keys: KEYS,
  describe,
  progress,
  outcome: (state, me) =>
    isRace(state) ? raceOutcome(state, me) : sharedOutcome(state, progress(state)),
  play: (page) => playOnceStarted(page, play),
  replay,
  partsWritten: digitsWritten,
  readingMillis: explanationMillis,
  helpEvents: ["hinted", "checked", "digit_deduced", "candidates_shown"],
};
