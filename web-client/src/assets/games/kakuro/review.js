/** @import { ReviewPage } from "../../types.js" */
/** @import { Point } from "../../ui/review/chart.js" */
/** @import { Digit } from "./review/digits.js" */
/** @import { Stuck } from "./review/stuck.js" */
import { t } from "../../language/translate.js";
import { element } from "../../ui/dom.js";
import { duration } from "../../ui/format.js";
import { chartPart } from "../../ui/review/chart.js";
import {
  figures,
  growingList,
  lead,
  momentLink,
  part,
  percent,
  playerChooser,
  remark,
} from "../../ui/review/parts.js";
import { Puzzle } from "./board/puzzle.js";
import { techniqueNames } from "./help/techniques.js";
import { digitMoment, kindOf, lessonLink, missedLine } from "./review/digits.js";
import { heatPart } from "./review/heat.js";
import { stuckPart } from "./review/stuck.js";

/**
 * @typedef {object} KakuroReview
 * @property {string[]} grid
 * @property {boolean} solvable
 * @property {number} playedMillis
 * @property {Digit[]} digits
 * @property {Record<string, PlayerReview>} players those who wrote something
 */

/**
 * @typedef {object} PlayerReview
 * @property {Record<string, number>} [missed] how often, by technique
 * @property {Record<string, number>} [heat] milliseconds, by cell
 * @property {Point[]} [progress]
 * @property {Stuck} [stuck]
 */

const KINDS = {
  forced: t("By logic // digits that could be worked out; short"),
  guess: t("Guesses // short"),
  mistake: t("Mistakes // short"),
  helped: t("With help // digits from a hint or the solver; short"),
};

/** @type {(data: KakuroReview, page: ReviewPage) => HTMLElement[]} */
export function review(data, page) {
  const players = Object.keys(data.players);
  if (players.length === 0)
    return [remark(t("Nobody wrote a digit, so there is nothing to review."))];
  if (!data.solvable) return [remark(t("This puzzle has no solution, so no digit can be judged."))];
  const puzzle = new Puzzle(data.grid);

  return playerChooser(page, players, (player) => {
    const { missed = {}, heat = {}, stuck } = data.players[player];
    const digits = data.digits.filter(({ by }) => by === player);
    const [guesses, mistakes] = ["guess", "mistake"].map((kind) =>
      digits.filter((it) => kindOf(it) === kind),
    );
    /** @param {Digit} digit */
    const row = (digit) => [momentLink(digitMoment(digit, page)), missedLine(digit)];
    return [
      summary(digits),
      progressPart(data, page, player),
      mistakes.length > 0 &&
        part(t("Mistakes, the costliest first"), growingList(mistakes.sort(byCost), row)),
      guesses.length > 0 &&
        part(
          KINDS.guess,
          remark(t("These were right, but nothing near them showed that yet.")),
          growingList(guesses, row),
        ),
      stuck && stuckPart(puzzle, stuck, page),
      techniquesPart(digits, missed),
      heatPart(puzzle, heat, digits, page),
      digits.length > 0 && part(t("Every digit"), growingList(digits, row)),
    ];
  });
}

/** @type {(a: Digit, b: Digit) => number} */
const byCost = (a, b) => (b.cost?.millis ?? -1) - (a.cost?.millis ?? -1);

/** @param {Digit[]} digits one player's */
function summary(digits) {
  /** @param {string} kind */
  const count = (kind) => digits.filter((it) => kindOf(it) === kind).length;
  const counts = Object.entries(KINDS)
    .map(([tone, label]) => ({ tone, label, value: count(tone) }))
    .filter(({ tone, value }) => tone !== "helped" || value > 0);
  const bar = element("div", { class: "review-bar" });
  for (const { tone, value } of counts.filter((it) => it.value > 0))
    bar.appendChild(element("span", { "data-tone": tone })).style.flexGrow = `${value}`;

  const forced = count("forced");
  const lostMillis = digits.reduce((sum, { cost }) => sum + (cost?.millis ?? 0), 0);
  // Rounded down, so that one slip in a large grid is not 100%.
  const share = percent(Math.floor((100 * forced) / (digits.length || 1)) / 100);
  const verdict =
    forced > 0 && forced === digits.length
      ? t("Flawless: every digit followed by logic.")
      : t("{share} of the digits followed by logic. // a percentage", { share });
  const lost = lostMillis >= 1000 ? t("Mistakes cost {time}.", { time: duration(lostMillis) }) : "";
  if (digits.length === 0) return remark(t("Only pencil marks, no digits."));
  return element("div", { class: "review-part" }, lead(verdict, lost), bar, figures(counts));
}

/** @type {(data: KakuroReview, page: ReviewPage, player: string) => HTMLElement} */
function progressPart(data, page, player) {
  const written = new Map(
    data.digits.filter(({ by }) => by === player).map((digit) => [digit.seq, digit]),
  );

  // A mistake leaves the count as it was, and is worth a point on the line all the same.
  const counts = new Map(data.players[player].progress?.map((point) => [point.seq, point]));
  let soFar = 0;
  const own = [...new Map([...written, ...counts].map(([seq, it]) => [seq, it.millis]))]
    .sort(([a], [b]) => a - b)
    .map(([seq, millis]) => {
      const digit = written.get(seq);
      const kind = digit && kindOf(digit);
      soFar = counts.get(seq)?.count ?? soFar;
      const mark = kind === "guess" || kind === "mistake" ? kind : undefined;
      return { seq, millis, count: soFar, mark };
    });
  return chartPart(page, {
    label: t("Right digits over time"),
    players: { ...data.players, [player]: { progress: own } },
    player,
    millis: data.playedMillis,
    marks: { guess: KINDS.guess, mistake: KINDS.mistake },
    momentOf({ seq, count }) {
      const digit = written.get(seq);
      const text = t("{count, plural, one {# right digit} other {# right digits}}", { count });
      return { text, note: digit && digitMoment(digit, page).text };
    },
  });
}

/** @type {(digits: Digit[], missed: Record<string, number>) => HTMLElement | false} */
function techniquesPart(digits, missed) {
  const rows = [...techniqueNames.keys()].flatMap((technique) => {
    const used = digits.filter((it) => it.technique === technique && !it.help).length;
    if (!used && !missed[technique]) return [];
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, lessonLink(technique)),
      element("td", {}, `${used}`),
      element(
        "td",
        missed[technique] ? { "data-tone": "mistake" } : {},
        `${missed[technique] ?? 0}`,
      ),
    );
  });
  const headings = [
    t("Lesson // on a technique; a column's heading"),
    t("Used // a technique, so many times; short"),
    t("Missed // a technique, so many times; short"),
  ].map((text) => element("th", { scope: "col" }, text));
  return (
    rows.length > 0 &&
    part(
      t("Techniques"),
      element(
        "table",
        { class: "review-table" },
        element("thead", {}, element("tr", {}, ...headings)),
        element("tbody", {}, ...rows),
      ),
    )
  );
}
