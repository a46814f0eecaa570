/** @import { Phrase } from "../../../language/translate.js" */
/** @import { Puzzle, Run } from "../board/puzzle.js" */
import { fromServer, t } from "../../../language/translate.js";
import { techniqueName } from "./techniques.js";

/**
 * One piece of the solver's reasoning.
 *
 * @typedef {object} Reason
 * @property {string} technique
 * @property {string} text
 * @property {Phrase["key"]} [key]
 * @property {Phrase["values"]} [values]
 * @property {{from: string, direction: string}[]} runs
 * @property {Record<string, number[]>} candidates
 */
/** @typedef {Reason & {cell: string, earlier: Reason[]}} Hint a state's `board.hint` */

/**
 * A reason as it is shown. The board has no coordinates, so cells that it names get letters.
 *
 * @typedef {object} ExplanationPage
 * @property {string} title
 * @property {(string | {letter: string})[]} words
 * @property {Run[]} runs
 * @property {Record<string, number[]>} candidates
 * @property {Map<string, string>} letters by cell
 * @property {string} [target] the cell that the last page decides
 * @property {string[]} [wrong] the cells of a mistake
 * @property {number} readingMillis
 */

const CELL_NAME = /\b(r\d+c\d+)\b/;
const MILLIS_A_WORD = 230;

/** @param {Reason} reason */
const textOf = (reason) => fromServer(reason, reason.text);

/** @type {(hint: Hint, puzzle: Puzzle) => ExplanationPage[]} The eliminations in order, then the digit. */
export function pagesOf(hint, puzzle) {
  /** @type {Map<string, string>} A cell keeps its letter from page to page. */
  const assigned = new Map();
  return [...hint.earlier, hint].map((reason) => {
    /** @type {Map<string, string>} */
    const letters = new Map();
    const words = textOf(reason)
      .split(CELL_NAME)
      .map((part, index) => {
        if (index % 2 === 0) return part;
        const letter = assigned.get(part) ?? letterFor(assigned.size);
        assigned.set(part, letter);
        letters.set(part, letter);
        return { letter };
      });
    return {
      title: techniqueName(reason.technique),
      words,
      runs: reason.runs.flatMap(
        ({ from, direction }) =>
          puzzle.named(from)?.runs.filter((run) => run.direction === direction) ?? [],
      ),
      candidates: reason.candidates,
      letters,
      target: reason === hint ? hint.cell : undefined,
      readingMillis: readingMillis(reason),
    };
  });
}

/**
 * Where the first mistake was, once it has been taken back.
 *
 * @param {Record<string, number>} digits by cell; an undo or a rewind can have written several
 * @returns {ExplanationPage}
 */
export function mistakePage(digits) {
  const wrong = Object.keys(digits);
  const cause =
    wrong.length === 1
      ? t("The {digit} in the marked cell led to no solution.", { digit: digits[wrong[0]] })
      : t("One move wrote the marked cells, and led to no solution.");
  return {
    title: t("The mistake was here"),
    words: [`${cause} ${t("The board is back to just before it. // the mistake")}`],
    runs: [],
    candidates: {},
    letters: new Map(),
    wrong,
    readingMillis: 0,
  };
}

/** @param {Reason} reason The commonest sentence is known by heart after a few times. */
export const readingMillis = (reason) =>
  reason.technique === "last_cell" ? 1500 : textOf(reason).split(" ").length * MILLIS_A_WORD;

/** @param {number} index */
const letterFor = (index) => String.fromCharCode(65 + (index % 26)) + "′".repeat(index / 26);
