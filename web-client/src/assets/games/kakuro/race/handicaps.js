/** @import { HandicapPart } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { duration } from "../../../ui/format.js";

/** @param {number} seconds */
const timeText = (seconds) =>
  seconds % 60 ? duration(seconds * 1000) : t("{minutes} min", { minutes: seconds / 60 });

/** @type {HandicapPart[]} */
export const HANDICAPS = [
  {
    name: "headStart",
    label: t("Head start"),
    offered: [10, 20, 30, 45, 60, 90, 120, 180, 300, 600],
    amount: timeText,
    text: (seconds) =>
      t("{duration} head start // a handicap; short", { duration: timeText(seconds) }),
  },
  {
    name: "given",
    label: t("Digits given"),
    offered: [1, 2, 3, 5, 8, 12, 20, 30, 50],
    amount: String,
    text: (count) =>
      t("{count, plural, one {# digit} other {# digits}} given // a handicap; short", { count }),
  },
];
