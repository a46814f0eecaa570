/** @import { Handicap, State } from "../../types.js" */
import { locale, t } from "../../language/translate.js";
import { duration } from "../format.js";

/**
 * @typedef {object} Part
 * @property {keyof Handicap} name
 * @property {string} label
 * @property {(state: State) => boolean} applies
 * @property {(state: State) => number[]} offered
 * @property {(value: number, state: State) => boolean} [helps] false for one that changes nothing
 * @property {(value: number) => string} amount under its label
 * @property {(value: number) => string} text beside a name
 */

/** @param {State} state */
const hasWords = ({ game }) => game === "boggle";

/** @param {State} state */
const isRace = ({ game, board }) => game === "kakuro" && board.mode === "race";

/** @param {number} multiplier */
export const timesText = (multiplier) => `×${multiplier.toLocaleString(locale)}`;

/** @param {number} seconds */
const timeText = (seconds) =>
  seconds % 60 ? duration(seconds * 1000) : t("{minutes} min", { minutes: seconds / 60 });

/** @type {Part[]} A seat keeps them all for the evening, and each game uses some. */
const PARTS = [
  {
    name: "minLength",
    label: t("Shortest word // label of a choice; short"),
    applies: hasWords,
    offered: ({ board }) => Array.from({ length: board.minLength - 1 }, (_, index) => index + 1),
    helps: (letters, { board }) => letters < board.minLength,
    amount: (count) => t("{count, plural, one {# letter} other {# letters}}", { count }),
    text: (count) =>
      t("words from {count, plural, one {# letter} other {# letters}} // a handicap; short", {
        count,
      }),
  },
  {
    name: "multiplier",
    label: t("Score multiplier"),
    applies: hasWords,
    offered: () => [1.25, 1.5, 2, 3, 4, 5],
    helps: (multiplier) => multiplier > 1,
    amount: timesText,
    text: (multiplier) =>
      t("score {times} // a handicap, such as: score ×2; short", { times: timesText(multiplier) }),
  },
  {
    name: "headStart",
    label: t("Head start"),
    applies: isRace,
    offered: () => [10, 20, 30, 45, 60, 90, 120, 180, 300, 600],
    amount: timeText,
    text: (seconds) =>
      t("{duration} head start // a handicap; short", { duration: timeText(seconds) }),
  },
  {
    name: "given",
    label: t("Digits given"),
    applies: isRace,
    offered: () => [1, 2, 3, 5, 8, 12, 20, 30, 50],
    amount: String,
    text: (count) =>
      t("{count, plural, one {# digit} other {# digits}} given // a handicap; short", { count }),
  },
];

/** @param {State} state the parts of a handicap that its game uses */
export const handicapParts = (state) => PARTS.filter(({ applies }) => applies(state));

/** @type {(handicap: Handicap | undefined, state: State) => string} Empty if none of it applies. */
export const handicapText = (handicap, state) =>
  handicapParts(state)
    .flatMap(({ name, helps = () => true, text }) => {
      const value = handicap?.[name];
      return value && helps(value, state) ? text(value) : [];
    })
    .join(" · ");
