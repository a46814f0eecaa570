/** @import { Entries } from "../board/entries.js" */
/** @import { Notice } from "../help/hint-panel.js" */
/** @import { Run, Square } from "../board/puzzle.js" */
/** @import { Position } from "./positions.js" */
import { t } from "../../../language/translate.js";
import { sentence } from "../../../ui/format.js";
import { openCombinations } from "../board/combinations.js";
import { DIGITS } from "../board/puzzle.js";

export const DEAD_END = t("It breaks no rule yet, but the puzzle cannot be finished with it.");

/** @param {string} text no line then ends in the middle of a sum */
export const withWholeSums = (text) => text.replace(/ ([+−=]) /g, "\u00a0$1\u00a0");

/** @param {Run} run as the solver names it in a sentence */
export const runName = ({ sum, direction }) =>
  direction === "across" ? t("{sum} across", { sum }) : t("{sum} down", { sum });

/** @type {(run: Run, digit: number, entries: Entries) => boolean} */
const allows = (run, digit, entries) =>
  openCombinations(run, entries).some((set) => set.includes(digit));

/** @type {(square: Square, entries: Entries) => number[]} Of an empty square. */
export const candidatesOf = ({ runs }, entries) =>
  DIGITS.filter((digit) => runs.every((run) => allows(run, digit, entries)));

/**
 * Why a digit cannot go in an empty square, if one of its runs shows that.
 *
 * @type {(square: Square, digit: number, entries: Entries) => string | undefined}
 */
export function objection({ runs }, digit, entries) {
  const repeats = runs.find((run) => entries.tally(run).digits.includes(digit));
  const run = repeats ?? runs.find((it) => !allows(it, digit, entries));
  if (!run) return undefined;
  const { left, empty } = entries.tally(run);
  const values = { run: runName(run), digit, left, count: empty, total: run.sum - left + digit };
  if (repeats) return sentence(t("{run} has that digit already", values));
  return sentence(
    empty === 1
      ? t("with {digit} here, {run} would add up to {total}", values)
      : t("{run} needs {left} from {count} cells, and no way to make that uses {digit}", values),
  );
}

/** @type {(position: Position, square: Square, digit: number, entries: Entries) => Notice} */
export function judge({ answers, solution }, square, digit, entries) {
  const isDecided = square.name in answers;
  if (digit === solution[square.name]) {
    return isDecided
      ? { tone: "good", title: t("Yes, it is {digit}", { digit }), text: "" }
      : {
          title: t("Right, but not by this technique"),
          text: t(
            "{digit} does belong there, but this technique’s next step is in another cell. Can you find it?",
            { digit },
          ),
        };
  }
  const cause = objection(square, digit, entries) ?? DEAD_END;
  const advice = isDecided
    ? t("You have the right cell, so try again.")
    : t("The next step is in another cell.");
  return { tone: "bad", title: t("Not {digit}", { digit }), text: `${cause} ${advice}` };
}
