// What a round's results add up to.

/** @import { Words } from "./sides.js" */
import { t } from "../../../language/translate.js";

/** @typedef {{results?: Record<string, {words: Words}>, missed: string[], wordCount: number}} Ended */

/** @param {Ended} board */
const findsOn = ({ results = {} }) =>
  Object.entries(results).flatMap(([player, { words }]) =>
    Object.entries(words).map(([word, found]) => ({ player, word, found })),
  );

/** @param {Ended} board a rude word scores, but is never held up */
export const bestWord = (board) =>
  findsOn(board)
    .filter(({ found }) => found.points && found.kind !== "rude")
    .sort((a, b) => (b.found.points ?? 0) - (a.found.points ?? 0) || b.word.length - a.word.length)
    .at(0);

/** @param {Ended} board says how found and missed words make its count, or why they do not */
export function tallyOf(board) {
  const kinds = [...new Map(findsOn(board).map(({ word, found }) => [word, found.kind])).values()];
  const [rude, accepted, short] = ["rude", "accepted", "short"].map(
    (kind) => kinds.filter((it) => it === kind).length,
  );
  const [total, missed] = [board.wordCount, board.missed.length];
  const found = kinds.length - rude - accepted - short;
  return [
    t(
      "{total, plural, one {# word} other {# words}} on the board: {found} found, {missed} missed.",
      { total, found, missed },
    ),
    rude > 0 &&
      t("That leaves out {count, plural, one {# rude find} other {# rude finds}}. // words", {
        count: rude,
      }),
    accepted > 0 &&
      t("That leaves out {count, plural, one {# word} other {# words}} that the host accepted.", {
        count: accepted,
      }),
    short > 0 &&
      t(
        "That leaves out {count, plural, one {# short word} other {# short words}} that a handicap allowed.",
        { count: short },
      ),
    found + missed !== total && t("The sum differs because of rude words or a changed word list."),
  ]
    .filter(Boolean)
    .join(" ");
}
