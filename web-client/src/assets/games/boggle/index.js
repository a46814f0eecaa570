/** @import { GameDefinition } from "../../types.js" */
import { t } from "../../language/translate.js";
import { chosenFor } from "./choices.js";
import { roundMillis, attempts } from "./ghost.js";
import { play } from "./play.js";
import { replay } from "./replay.js";
import { outcome, progress } from "./results/score.js";
import { handicaps } from "./round/handicaps.js";

const RESULTS_MILLIS = 6000;

/** @type {GameDefinition} */
export const game = {
  play,
  replay,
  progress,
  outcome,
  takesBots: true,
  handicaps,
  hasReview: true,
  attempts,
  attemptMillis: roundMillis,
  options: chosenFor,
  isShared: () => false,
  keys: [
    [t("A to Z // the keys"), t("Spell a word")],
    [t("Enter // the key"), t("Hand it in // a word")],
    [t("Backspace // the key"), t("Take a letter back")],
    [t("Tab // the key"), t("Go through the buttons and the words")],
  ],
  nameMove: ({ type, word }) => (type === "word" ? `“${word}”` : undefined),
  describe({ event, by = "" }, { players }) {
    if (event === "word_found")
      return t("has {count, plural, one {# word} other {# words}} // follows a player's name", {
        count: players[by].found,
      });
    if (event !== "round_ended") return undefined;
    return by ? t("ended the round // follows a player's name") : t("Time is up");
  },
  readingMillis: (_, { event }) => (event === "round_ended" ? RESULTS_MILLIS : 0),
};
