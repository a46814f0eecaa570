/** @import { GameCard, State } from "../../types.js" */
import { language, LANGUAGES, t } from "../../language/translate.js";
import { pointsText } from "../../ui/format.js";
import { lettersText } from "./amounts.js";
import { languageOf } from "./board/letters.js";

/** @typedef {NonNullable<GameCard["choices"]>[number]} Choice */

export const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const TARGETS = [10, 25, 50, 100, 200];

/** @type {(values: number[], label: (value: number) => string) => [unknown, string][]} */
const labelled = (values, label) => values.map((value) => [value, label(value)]);

/** @param {number} size */
export const usualMinLength = (size) => (size <= 4 ? 3 : 4);

/** @type {Choice[]} Those that decide which words a board holds. Null leaves it to the server. */
export const BOARD_CHOICES = [
  {
    name: "language",
    label: t("Words in // label of the choice of language for a Boggle's words; short"),
    usual: language,
    values: Object.entries(LANGUAGES),
  },
  {
    name: "size",
    label: t("Size"),
    usual: 4,
    values: labelled(SIZES, (side) => `${side} × ${side}`),
  },
  {
    name: "minLength",
    label: t("Shortest word // label of a choice; short"),
    values: [
      [null, t("By size // the shortest word depends on the board's size; at most 11 letters")],
      ...labelled([2, 3, 4, 5, 6], lettersText),
    ],
  },
];

/** @type {Choice[]} */
export const CHOICES = [
  ...BOARD_CHOICES,
  {
    name: "everyday",
    label: t("Allowed words // label of the choice: all, or everyday ones; short"),
    values: [
      [false, t("All // words")],
      [true, t("Everyday // only common words; at most 11 letters")],
    ],
  },
  {
    name: "seconds",
    label: t("Time // that a round lasts"),
    usual: 180,
    values: [
      ...labelled([60, 120, 180, 300], (seconds) => t("{minutes} min", { minutes: seconds / 60 })),
      [0, t("Untimed // short")],
    ],
  },
  { name: "rounds", label: t("Rounds"), values: labelled([1, 2, 3, 5, 10], String) },
  {
    name: "teams",
    label: t("Play // label of the choice: each alone, in teams, or together"),
    values: [
      [0, t("Each alone // a way to play; at most 11 letters")],
      ...labelled([2, 3, 4], (count) => t("{count} teams // never fewer than two", { count })),
      [1, t("Together // a way to play")],
    ],
  },
  {
    name: "cancelShared",
    label: t("Shared words // label of a choice: those that several players find; short"),
    values: [
      [true, t("Cancel // shared words score nothing; short")],
      [false, t("Count // shared words score; short")],
    ],
    applies: ({ teams }) => teams !== 1,
  },
  {
    name: "target",
    label: t("Target // the points to reach together; short"),
    values: [
      [null, t("By board // the target depends on the board's words; at most 11 letters")],
      ...labelled(TARGETS, pointsText),
    ],
    applies: ({ teams }) => teams === 1,
  },
];

/** @param {State} state what was chosen for it, as far as it shows */
export const chosenFor = ({ board }) => ({
  ...board,
  language: languageOf(board),
  minLength: board.minLength === usualMinLength(board.size) ? null : board.minLength,
  // Once a round is dealt, the target may be that board's own.
  target: board.round === 0 || TARGETS.includes(board.target) ? board.target : null,
});
