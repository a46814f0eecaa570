/** @import { Frame } from "../../surface.js" */
/** @import { Puzzle, Run, Square } from "./puzzle.js" */
/** @import { Sheet } from "./sheet.js" */
import { colourOf } from "../../colours.js";
import { Pen } from "../../pen.js";

const INK = "#232b3a";
const PAPER = "#fffefb";
const RULE = "#9aa1ad";
const DIAGONAL = "#5d6779";
const CLUE = "#f4f1e8";
const CLUE_DONE = "#8892a4";
const IN_RUN = "#fdf3cf";
const SELECTED = "#ffdf7e";
const CONFLICT = "#d1242f";
const CONFLICT_PAPER = "#fde0dd";
const MARK = "#4d5668";

/**
 * What the page shows besides the state.
 * @typedef {object} Ui
 * @property {Square} [selected]
 * @property {string} [me]
 * @property {{player: string, name: string, square: Square}[]} cursors
 */

/**
 * Paints a Kakuro. It reads its arguments and nothing else.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {Ui} ui
 */
export function draw(context, frame, puzzle, sheet, { selected, me, cursors }) {
  const pen = new Pen(context, frame);
  const litRuns = selected?.runs ?? [];
  pen.board(puzzle.rows, puzzle.columns, INK);
  for (const square of puzzle.squares) {
    if (!pen.sees(square)) continue;
    if (square.white) drawWhite(pen, square, sheet, square === selected, litRuns);
    else drawBlack(pen, square, sheet, litRuns);
  }
  for (const { player, square } of cursors) pen.outline(square, colourOf(player));
  if (selected) pen.outline(selected, me ? colourOf(me) : INK);
  for (const { player, name, square } of cursors) pen.tag(square, name, colourOf(player));
}

/** @type {(pen: Pen, square: Square, sheet: Sheet, isSelected: boolean, litRuns: Run[]) => void} */
function drawWhite(pen, square, sheet, isSelected, litRuns) {
  const digit = sheet.digit(square);
  const { by, marks = [] } = sheet.written(square);
  const conflict = sheet.conflicts(square);
  const inRun = square.runs.some((run) => litRuns.includes(run));
  pen.tile(
    square,
    isSelected ? SELECTED : conflict ? CONFLICT_PAPER : inRun ? IN_RUN : PAPER,
    RULE,
  );
  if (digit) {
    const colour = conflict ? CONFLICT : by ? colourOf(by) : INK;
    pen.text(square, `${digit}`, 0.5, 0.5, { size: 0.6, colour, weight: by ? 500 : 800 });
    // A second sign, for those to whom red looks like any other colour.
    if (conflict) pen.line(square, [0.3, 0.83], [0.7, 0.83], CONFLICT, 0.05);
    return;
  }
  for (const mark of marks) {
    const x = 0.23 + 0.27 * ((mark - 1) % 3);
    const y = 0.23 + 0.27 * Math.floor((mark - 1) / 3);
    pen.text(square, `${mark}`, x, y, {
      size: pen.cramped ? 0.32 : 0.27,
      colour: MARK,
      weight: 500,
    });
  }
}

/** @type {(pen: Pen, square: Square, sheet: Sheet, litRuns: Run[]) => void} */
function drawBlack(pen, square, sheet, litRuns) {
  pen.tile(square, INK, "#394356");
  for (const run of square.runs) {
    const across = run.direction === "across";
    const lit = litRuns.includes(run);
    if (lit) pen.triangle(square, across ? [1, 0] : [0, 1], SELECTED);
    const colour = lit ? INK : sheet.tally(run).done ? CLUE_DONE : CLUE;
    const [x, y] = across ? [0.7, 0.28] : [0.3, 0.74];
    pen.text(square, `${run.sum}`, x, y, { size: pen.cramped ? 0.39 : 0.33, colour, weight: 600 });
  }
  if (square.runs.length > 0) pen.line(square, [0, 0], [1, 1], DIAGONAL, 0.015);
}
