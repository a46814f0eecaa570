// A round as a ghost, and a round against one.

/** @import { DuelSide, Game, Outcome, State } from "../../types.js" */
/** @import { Words } from "./results/sides.js" */
import { pointsText } from "../../ui/format.js";
import { duelOutcome } from "../outcome.js";
import { wordsText } from "./amounts.js";
import { millisLeftIn } from "./round/clock.js";

/** @type {Game["attempts"]} */
export const attempts = ({ board, status }) =>
  Object.entries(status === "playing" ? {} : (board.results ?? {}))
    .sort(([, a], [, b]) => b.score - a.score)
    .map(([player, { words = {} }]) => ({ player, label: wordsText(Object.keys(words).length) }));

/** @type {Game["attemptMillis"]} The round's clock leaves out pauses, and time without a server. */
export const roundMillis = ({ board }, now) =>
  board.seconds > 0 ? board.seconds * 1000 - millisLeftIn(board, now) : undefined;

/** @type {(state: State, me?: string) => Partial<Outcome>} Nothing unless a ghost was played. */
export function againstGhost(state, me = "") {
  const { ghost, board } = state;
  const best = attempts(state)[0]?.player;
  if (!ghost?.result || !best) return {};
  const player = board.results[me] ? me : best;
  const { score = 0, words: theirs = {} } = ghost.result;
  /** @type {{score: number, words?: Words}} */
  const own = board.results[player];
  const mine = Object.fromEntries(
    Object.entries(own.words ?? {}).map(([word, { spelling = word, points = 0 }]) => [
      spelling,
      points,
    ]),
  );
  return duelOutcome(state, ghost, best, {
    player,
    own: side(own.score, mine, theirs),
    ghost: side(score, theirs, mine),
    ghostLabel: `${score}`,
    leadOf: (id) => (board.results[id]?.score ?? 0) - score,
  });
}

/** @type {(score: number, words: Record<string, number>, rivals: object) => DuelSide} */
const side = (score, words, rivals) => ({
  result: pointsText(score),
  detail: wordsText(Object.keys(words).length),

  words: Object.entries(words)
    .map(([word, points]) => ({ word, points, both: Object.hasOwn(rivals, word) }))
    .sort((a, b) => b.points - a.points || a.word.localeCompare(b.word)),
});
