/** @import { GameDefinition } from "../../types.js" */
import { counted, listed } from "../../ui/format.js";
import { appealsNote } from "./appeals.js";
import { play } from "./play.js";
import { replay } from "./replay.js";

const RESULTS_MILLIS = 6000;

/** @type {GameDefinition} */
export const game = {
  play,
  replay,
  isShared: () => false,
  keys: [
    ["A to Z", "Spell a word"],
    ["Enter", "Hand it in"],
    ["Backspace", "Take a letter back"],
    ["Tab", "Go through the buttons and the words"],
  ],
  nameMove: ({ type, word }) => (type === "word" ? `“${word}”` : undefined),
  describe({ event, by = "" }, { players }) {
    if (event === "word_found") return `has ${counted(players[by].found, "word")}`;
    return event === "round_ended" ? `${by ? "ended the round" : "Time is up"}` : undefined;
  },
  readingMillis: (_, { event }) => (event === "round_ended" ? RESULTS_MILLIS : 0),

  progress({ board, players }, me) {
    const byPlayer = new Map(Object.entries(players).map(([id, { found = 0 }]) => [id, found]));
    const round = board.rounds > 1 && board.round > 0 ? `Round ${board.round}/${board.rounds}` : "";
    const words = board.wordCount === undefined ? "" : counted(board.wordCount, "word");
    const label = [words, round].filter(Boolean).join(" · ");
    return {
      done: byPlayer.get(me ?? "") ?? 0,
      total: board.wordCount || 1,
      unit: "word",
      byPlayer,
      label,
    };
  },

  outcome(state) {
    const { players, board } = state;
    const ranked = Object.entries(players)
      .filter(([, { left, score }]) => !left || score > 0)
      .sort(([, a], [, b]) => b.score - a.score);
    const best = ranked[0]?.[1].score ?? 0;
    const winners = ranked.filter(([, { score }]) => score === best).map(([, { name }]) => name);
    const verdict = winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} tie`;
    return {
      heading: ranked.length > 1 && best > 0 ? verdict : "Game over",
      summary: `${counted(best, "point")} in ${counted(board.round, "round")}`,
      note: appealsNote(state),
      shares: ranked.map(([player, { score }]) => ({
        player,
        share: score / (best || 1),
        label: `${score}`,
      })),
    };
  },
};
