/** @import { Game } from "../../../types.js" */
import { locale, t } from "../../../language/translate.js";
import { lettersText } from "../amounts.js";

/** @param {number} multiplier */
export const timesText = (multiplier) => `×${multiplier.toLocaleString(locale)}`;

/** @type {Game["handicaps"]} */
export const handicaps = ({ board }) => [
  {
    name: "minLength",
    label: t("Shortest word // label of a choice; short"),
    offered: Array.from({ length: board.minLength - 1 }, (_, index) => index + 1),
    helps: (letters) => letters < board.minLength,
    amount: lettersText,
    text: (count) =>
      t("words from {count, plural, one {# letter} other {# letters}} // a handicap; short", {
        count,
      }),
  },
  {
    name: "multiplier",
    label: t("Score multiplier"),
    offered: [1.25, 1.5, 2, 3, 4, 5],
    helps: (multiplier) => multiplier > 1,
    amount: timesText,
    text: (multiplier) =>
      t("score {times} // a handicap, such as: score ×2; short", { times: timesText(multiplier) }),
  },
];
