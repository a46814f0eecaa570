/** @import { ReviewPage } from "../../../types.js" */
/** @import { Puzzle } from "../board/puzzle.js" */
/** @import { Digit } from "./digits.js" */
import { CellPainter } from "../../../canvas/cell-painter.js";
import { reviewMap } from "../../../canvas/review-map.js";
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { duration } from "../../../ui/format.js";
import { part } from "../../../ui/review/parts.js";
import { spokenCell } from "../../../ui/screen-reader.js";
import { lightDark } from "../../../ui/theme.js";
import { draw, INK } from "../board/draw.js";
import { Entries } from "../board/entries.js";
import { verdictOf } from "./digits.js";

const HEAT = lightDark("#f5821f", "#b85400");

/**
 * Where on the grid a player's time went.
 *
 * @param {Puzzle} puzzle
 * @param {Record<string, number>} heat milliseconds, by cell
 * @param {Digit[]} digits the player's
 * @param {ReviewPage} page
 */
export function heatPart(puzzle, heat, digits, { replayAt }) {
  const spent = puzzle.blanks.filter(({ name }) => heat[name] > 0);
  if (spent.length === 0) return undefined;
  const hottest = spent.reduce((a, b) => (heat[b.name] > heat[a.name] ? b : a));
  const most = heat[hottest.name];
  const lastIn = new Map(digits.map((digit) => [digit.cell, digit]));
  const label = t("Where the time went");

  const { canvas, readout } = reviewMap({
    label,
    rows: puzzle.rows,
    columns: puzzle.columns,
    first: hottest,
    draw(context, frame) {
      draw(context, frame, puzzle, new Entries({}));
      const painter = new CellPainter(context, frame);
      // By the root, or one long pause would leave every other cell pale.
      for (const square of spent) painter.tint(square, HEAT, Math.sqrt(heat[square.name] / most));
      for (const square of puzzle.blanks) {
        const digit = `${lastIn.get(square.name)?.digit ?? ""}`;
        painter.text(square, digit, 0.5, 0.5, { size: 0.55, colour: INK, weight: 500 });
      }
    },
    momentAt({ row, column }) {
      const square = puzzle.at(row, column);
      if (!square?.white) return undefined;
      const digit = lastIn.get(square.name);
      const time = duration(heat[square.name] ?? 0);
      return {
        href: digit && replayAt(digit.seq),
        millis: digit?.millis,
        text: t("{time} on {cell} // time spent", { time, cell: spokenCell(square.name) }),
        note: digit && verdictOf(digit),
      };
    },
  });
  const ramp = element("span");
  ramp.style.setProperty("--heat", HEAT);
  const key = element("p", { class: "review-ramp" }, duration(0), ramp, duration(most));
  return part(label, canvas, most >= 1000 && key, readout);
}
