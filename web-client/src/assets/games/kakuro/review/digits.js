// A judged digit, in words.

/** @import { ReviewPage } from "../../../types.js" */
import { underBase } from "../../../base.js";
import { t, tNodes } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { duration } from "../../../ui/format.js";
import { spokenCell } from "../../../ui/screen-reader.js";
import { techniqueName } from "../help/techniques.js";

/**
 * @typedef {object} Digit
 * @property {number} seq
 * @property {number} millis
 * @property {string} by
 * @property {string} cell
 * @property {number} digit
 * @property {"forced" | "guess" | "mistake"} verdict
 * @property {string} [technique] the easiest that gave it
 * @property {"hint" | "solver"} [help]
 * @property {string} [missed] the technique that was there to be used
 * @property {number} [right]
 * @property {number} [stoodMillis]
 * @property {number} [until] the seq that removed it
 * @property {{digits: number, millis: number}} [cost]
 * @property {number} [follows] the seq of the mistake that it came from
 */

const WITHOUT_LESSON = ["search", "choice"];

/** @param {Digit} digit help does not excuse a mistake */
export const kindOf = ({ verdict, help }) => (help && verdict !== "mistake" ? "helped" : verdict);

/** @param {string} technique */
export const lessonLink = (technique) =>
  WITHOUT_LESSON.includes(technique)
    ? techniqueName(technique)
    : element(
        "a",
        { href: underBase(`/learn#${technique}`), target: "_blank" },
        techniqueName(technique),
      );

/** @param {{missed?: string}} digit */
export const missedLine = ({ missed }) =>
  missed &&
  element(
    "p",
    { class: "review-missed" },
    ...tNodes("Missed: {technique}", { technique: lessonLink(missed) }),
  );

/** @type {(digit: Digit, page: ReviewPage) => {href: string, millis: number, text: string, note: string}} */
export function digitMoment(judged, { replayAt }) {
  const { seq, millis, digit, right } = judged;
  const cell = spokenCell(judged.cell);
  const text = right
    ? t("{digit} instead of {right} in {cell}", { digit, right, cell })
    : t("{digit} in {cell} // a digit that was written", { digit, cell });
  return { href: replayAt(seq), millis, text, note: verdictOf(judged) };
}

/** @param {Digit} digit */
export function verdictOf(digit) {
  if (digit.verdict === "mistake") return t("{steps, sentences}", { steps: harmOf(digit) });
  if (digit.help === "solver") return t("By the solver // a digit or a piece");
  if (digit.help) return t("After a hint // a digit");
  if (digit.verdict === "guess") return t("A guess");
  return t("By logic: {technique}", { technique: techniqueName(digit.technique ?? "") });
}

/** @param {Digit} mistake */
function harmOf({ stoodMillis = 0, until, cost, follows }) {
  const stood = until
    ? t("this mistake stood for {time}", { time: duration(Math.max(1000, stoodMillis)) })
    : t("this mistake stood to the end");
  if (follows) return [stood, t("it came from an earlier one // a mistake")];
  if (!cost || (cost.digits === 0 && cost.millis < 1000)) return [stood];
  const price = t(
    "it cost {time}{count, plural, =0 {} one { and # other digit} other { and # other digits}} // a mistake; they had to be written again",
    { time: duration(cost.millis), count: cost.digits },
  );
  return [stood, price];
}
