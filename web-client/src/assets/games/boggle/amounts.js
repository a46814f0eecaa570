import { t } from "../../language/translate.js";

/** @param {number} count */
export const wordsText = (count) => t("{count, plural, one {# word} other {# words}}", { count });

/** @param {number} count */
export const lettersText = (count) =>
  t("{count, plural, one {# letter} other {# letters}}", { count });

/** @param {number} count */
export const everydayText = (count) =>
  t("{count, plural, one {# everyday word} other {# everyday words}} // common ones; short", {
    count,
  });

/** @type {(points: number, target: number) => string} */
export const towardsText = (points, target) =>
  t("{points} of {target, plural, one {# point} other {# points}}", { points, target });
