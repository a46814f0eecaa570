/** @import { Entries } from "./entries.js" */
/** @import { Run } from "./puzzle.js" */
import { DIGITS } from "./puzzle.js";

/**
 * The sets of digits that can still fill a run's empty cells, in order.
 *
 * @param {Run} run one with a clue
 * @param {Entries} entries
 */
export function openCombinations(run, entries) {
  const { digits, left, empty, repeated } = entries.tally(run);
  if (repeated || empty === 0) return [];
  return choose(
    DIGITS.filter((digit) => !digits.includes(digit)),
    empty,
    left,
  );
}

/** @type {(sum: number, count: number) => number[][]} Those of a run with nothing in it. */
export const combinationsOf = (sum, count) => choose(DIGITS, count, sum);

/** @type {(digits: number[], count: number, sum: number) => number[][]} */
function choose(digits, count, sum) {
  if (count === 0) return sum === 0 ? [[]] : [];
  return digits.flatMap((first, index) =>
    choose(digits.slice(index + 1), count - 1, sum - first).map((rest) => [first, ...rest]),
  );
}
