/** @import { ReviewPage } from "../../../types.js" */
/** @import { ExplanationPage, Hint } from "../help/explanation.js" */
/** @import { Puzzle } from "../board/puzzle.js" */
import { Camera } from "../../../canvas/camera.js";
import { keepPainted } from "../../../canvas/surface.js";
import { t } from "../../../language/translate.js";
import { element, iconButton } from "../../../ui/dom.js";
import { duration } from "../../../ui/format.js";
import { momentLink, part } from "../../../ui/review/parts.js";
import { spokenCell } from "../../../ui/screen-reader.js";
import { draw } from "../board/draw.js";
import { Entries } from "../board/entries.js";
import { pagesOf } from "../help/explanation.js";
import { wordsOf } from "../help/hint-panel.js";
import { missedLine } from "./digits.js";

/**
 * @typedef {object} Stuck
 * @property {number} seq
 * @property {number} millis how long it lasted
 * @property {Record<string, number>} digits the right ones on the grid then
 * @property {number} [mistakes] how many wrong ones stood
 * @property {Hint} [step]
 * @property {number} [digit]
 */

/** With more cells across, a phone's reader cannot make out the candidates. */
const READABLE_SIDE = 10;

/**
 * A player's longest pause, and on the grid of that moment, the step that was there to be seen.
 * @type {(puzzle: Puzzle, stuck: Stuck, page: ReviewPage) => HTMLElement}
 */
export function stuckPart(puzzle, { seq, millis, digits, mistakes, step, digit }, { replayAt }) {
  const link = momentLink({
    href: replayAt(seq),
    text: t("Stuck for {time}", { time: duration(millis) }),
    note: mistakes
      ? t(
          "{count, plural, one {# wrong digit was} other {# wrong digits were}} on the grid. Only the right ones are shown.",
          { count: mistakes },
        )
      : undefined,
  });
  const heading = t("The longest pause");
  if (!step) return part(heading, link);

  const cell = spokenCell(step.cell);
  const seen = digit
    ? t("There was a step to be seen: {digit} in {cell}.", { digit, cell })
    : undefined;
  const entries = new Entries(
    Object.fromEntries(Object.entries(digits).map(([name, it]) => [name, { digit: it }])),
  );
  return part(
    heading,
    link,
    seen && element("p", {}, seen),
    ...explained(puzzle, entries, pagesOf(step, puzzle)),
    missedLine({ missed: step.technique }),
  );
}

/** @type {(puzzle: Puzzle, entries: Entries, pages: ExplanationPage[]) => HTMLElement[]} */
function explained(puzzle, entries, pages) {
  let index = 0;
  const canvas = element("canvas", {
    class: "review-board",
    role: "img",
    "aria-label": t("Kakuro grid, as it was at this step."),
  });
  const whole = windowOn(puzzle, pages);
  canvas.style.setProperty("--rows", `${whole.rows}`);
  canvas.style.setProperty("--columns", `${whole.columns}`);
  const fits = Math.max(whole.rows, whole.columns) <= READABLE_SIDE;

  const repaint = keepPainted(canvas, new Camera(1, 1), (context, { pixelRatio }) => {
    const { top, left, rows, columns } = fits ? whole : windowOn(puzzle, [pages[index]]);
    const { width, height } = canvas;
    const border = rows === puzzle.rows && columns === puzzle.columns ? 3 * pixelRatio : 0;
    const cell = Math.floor(Math.min((width - 2 * border) / columns, (height - 2 * border) / rows));
    // It has no size while the dialog is closed.
    if (cell < 1) return;
    const x = Math.round((width - columns * cell) / 2) - left * cell;
    const y = Math.round((height - rows * cell) / 2) - top * cell;
    const ui = { explanation: pages[index] };
    draw(context, { x, y, cell, pixelRatio }, puzzle, entries, ui);
  });

  const words = element("div", { "aria-live": "polite" });
  const place = element("span");
  const back = iconButton(t("Earlier reason"), "back", () => turnTo(index - 1));
  const next = iconButton(t("Next reason"), "next", () => turnTo(index + 1));

  /** @param {number} wanted */
  function turnTo(wanted) {
    index = Math.max(0, Math.min(pages.length - 1, wanted));
    const page = pages[index];
    words.replaceChildren(element("h5", {}, page.title), element("p", {}, ...wordsOf(page)));
    place.textContent = t("{page} of {pages} // short", { page: index + 1, pages: pages.length });
    // A button that is really disabled would drop the focus.
    back.setAttribute("aria-disabled", `${index === 0}`);
    next.setAttribute("aria-disabled", `${index === pages.length - 1}`);
    repaint();
  }
  turnTo(0);
  const pager = pages.length > 1 && element("div", { class: "review-pager" }, back, place, next);
  return [canvas, element("div", { class: "review-reason" }, pager, words)];
}

/** @type {(puzzle: Puzzle, pages: ExplanationPage[]) => {top: number, left: number, rows: number, columns: number}} The part of the grid that they speak of. */
function windowOn(puzzle, pages) {
  const squares = pages.flatMap(({ runs, letters, target = "" }) => [
    ...runs.flatMap((run) => run.squares),
    ...[target, ...letters.keys()].flatMap((name) => puzzle.named(name) ?? []),
  ]);
  /** @type {(lines: number[], all: number) => [number, number]} */
  function span(lines, all) {
    if (lines.length === 0) return [0, all];
    // The line before the first holds the clues.
    const [first, last] = [Math.min(...lines) - 1, Math.max(...lines)];
    const count = Math.min(all, Math.max(READABLE_SIDE, last - first + 1));
    return [Math.max(0, Math.min(all - count, Math.ceil((first + last - count) / 2))), count];
  }
  const [top, rows] = span(
    squares.map(({ row }) => row),
    puzzle.rows,
  );
  const [left, columns] = span(
    squares.map(({ column }) => column),
    puzzle.columns,
  );
  return { top, left, rows, columns };
}
