/** @import { Game, GameCard, GameDefinition } from "../types.js" */
import { sharedOutcome } from "./outcome.js";

/**
 * Unless it says otherwise, a game is solved together on one board, with no help and no mistakes.
 * @type {(game: GameDefinition, card: GameCard) => Game}
 */
export const withDefaults = (game, card) => ({
  card,
  title: () => card.name,
  outcome: (state) => sharedOutcome(state, game.progress(state)),
  isShared: () => true,
  isSealed: () => false,
  hasBoardEach: () => false,
  takesBots: false,
  handicaps: () => [],
  hasReview: false,
  attempts: () => [],
  attemptMillis: () => undefined,
  keys: [],
  options: ({ board }) => board,
  nameMove: () => undefined,
  describe: () => undefined,
  partsWritten: () => [],
  isTimeLapse: () => false,
  helpEvents: [],
  readingMillis: () => 0,
  ...game,
});
