/** @import { Frame } from "../../../canvas/surface.js" */
/** @import { Entries } from "./entries.js" */
/** @import { ExplanationPage } from "../help/explanation.js" */
/** @import { Direction, Puzzle, Run, Square } from "./puzzle.js" */
import { CellPainter } from "../../../canvas/cell-painter.js";
import { placeOf } from "../../../canvas/cells.js";
import { colourOf } from "../../../ui/colours.js";
import { lightDark } from "../../../ui/theme.js";

export const INK = lightDark("#232b3a", "#e9ecf2");
const BLACK = lightDark("#232b3a", "#07090d");
const BLACK_RULE = lightDark("#394356", "#1f2530");
const DIAGONAL = "#5d6779";
export const SELECTED = lightDark("#ffdf7e", "#6a5512");
const CONFLICT = lightDark("#d1242f", "#ff8f8a");
export const EXPLANATION = lightDark("#5b3fc4", "#b9a6ff");
const BACKGROUND = lightDark("#fffefb", "#2b3240");
const RULE = lightDark("#9aa1ad", "#586277");
const CLUE = "#f4f1e8";
const CLUE_DONE = "#8892a4";
const IN_RUN = lightDark("#fdf3cf", "#3e3f3a");
const CONFLICT_BACKGROUND = lightDark("#fde0dd", "#5a2229");
const MARK = lightDark("#4d5668", "#c3cad8");
const DEDUCED = lightDark("#6a7385", "#a9b1c2");
const CANDIDATE = lightDark("#1b7a86", "#7fd8e3");
const ONE_CANDIDATE = lightDark("#c9efd6", "#1b4a34");
const IN_EXPLANATION = lightDark("#e7e1fc", "#39345e");
const EXPLANATION_CLUE = lightDark("#c9bcfa", "#54459e");

/** A candidate takes a tap from this far away, as a share of the cell. */
const REACH = 0.2;

/**
 * What the page shows besides the state.
 *
 * @typedef {object} Ui
 * @property {Square} [selected]
 * @property {string} [me]
 * @property {{player: string, name: string, cell: string}[]} [cursors]
 * @property {Map<string, string>} [initials] by player
 * @property {ExplanationPage} [explanation]
 * @property {Set<string>} [changed] cells to mark as changed
 * @property {{cells: string[], colour: string, age: number}} [pulse] a change, aged 0 to 1
 */

/**
 * Paints a Kakuro. It reads its arguments and nothing else.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 * @param {Entries} entries
 * @param {Ui} [ui]
 */
export function draw(context, frame, puzzle, entries, ui = {}) {
  const { selected, me, cursors = [], explanation, changed, pulse } = ui;
  const painter = new CellPainter(context, frame);
  const litRuns = explanation?.runs ?? selected?.runs ?? [];
  painter.board(puzzle.rows, puzzle.columns, BLACK);
  for (const square of puzzle.squares.filter((each) => painter.sees(each))) {
    if (square.white) drawWhite(painter, square, entries, ui, litRuns);
    else drawBlack(painter, square, entries, litRuns, explanation ? EXPLANATION_CLUE : SELECTED);
    if (changed?.has(square.name)) painter.badge(square, "", EXPLANATION);
  }
  if (pulse) drawPulse(painter, puzzle, pulse);
  const pointers = cursors.filter(({ cell }) => puzzle.named(cell));
  for (const { player, cell } of pointers) painter.outline(placeOf(cell), colourOf(player));
  if (selected) painter.outline(selected, me ? colourOf(me) : INK);
  if (explanation) drawLabels(painter, puzzle, explanation);
  else
    for (const { player, name, cell } of pointers)
      painter.tag(placeOf(cell), name, colourOf(player));
}

/** @type {(painter: CellPainter, puzzle: Puzzle, pulse: NonNullable<Ui["pulse"]>) => void} */
function drawPulse(painter, puzzle, { cells, colour, age }) {
  for (const square of cells.flatMap((name) => puzzle.named(name) ?? [])) {
    painter.tint(square, colour, 0.55 * (1 - age));
    painter.outline(square, colour);
  }
}

/** @type {(painter: CellPainter, puzzle: Puzzle, explanation: ExplanationPage) => void} */
function drawLabels(painter, puzzle, { target = "", letters, wrong = [] }) {
  const decided = puzzle.named(target);
  if (decided) painter.outline(decided, EXPLANATION);
  for (const [name, letter] of letters) {
    const square = puzzle.named(name);
    if (square) painter.badge(square, letter, EXPLANATION);
  }
  for (const square of wrong.flatMap((name) => puzzle.named(name) ?? [])) drawFlag(painter, square);
}

/** @type {(painter: CellPainter, square: Square) => void} Marks a cell as the one to mend. */
export function drawFlag(painter, square) {
  painter.outline(square, CONFLICT);
  painter.badge(square, "!", CONFLICT);
}

/** @type {(painter: CellPainter, square: Square, entries: Entries, ui: Ui, litRuns: Run[]) => void} */
function drawWhite(painter, square, entries, { selected, explanation, initials }, litRuns) {
  const digit = entries.digit(square);
  const { by, deduced, marks = [] } = entries.written(square);
  const asked = entries.candidates(square);
  const conflict = entries.conflicts(square);

  let paper = BACKGROUND;
  if (square.runs.some((run) => litRuns.includes(run)))
    paper = explanation ? IN_EXPLANATION : IN_RUN;
  if (square === selected && !explanation) paper = SELECTED;
  if (asked?.length === 1) paper = ONE_CANDIDATE;
  if (square.name === explanation?.target) paper = SELECTED;
  if ((conflict && square !== selected) || asked?.length === 0) paper = CONFLICT_BACKGROUND;
  if (explanation?.wrong?.includes(square.name)) paper = CONFLICT_BACKGROUND;
  painter.tile(square, paper, RULE);

  if (digit) {
    const colour = conflict ? CONFLICT : deduced ? DEDUCED : by ? colourOf(by) : INK;
    painter.text(square, `${digit}`, 0.5, 0.5, { size: 0.6, colour, weight: by ? 500 : 800 });
    const initial = !deduced && initials?.get(by ?? "");
    if (initial) painter.text(square, initial, 0.85, 0.83, { size: 0.21, colour, weight: 700 });
    // A second sign, for those to whom red looks like any other colour.
    if (conflict) painter.line(square, [0.3, 0.83], [0.7, 0.83], CONFLICT, 0.05);
  } else if (explanation?.candidates[square.name]) {
    drawSmall(painter, square, explanation.candidates[square.name], EXPLANATION, 600);
  } else {
    if (asked?.length === 0)
      painter.text(square, "×", 0.5, 0.45, { size: 0.55, colour: CONFLICT, weight: 500 });
    drawSmall(
      painter,
      square,
      asked?.filter((each) => !marks.includes(each)) ?? [],
      CANDIDATE,
      asked?.length === 1 ? 800 : 500,
    );
    drawSmall(painter, square, marks, MARK, asked ? 800 : 500);
  }
}

/** @type {(painter: CellPainter, square: Square, digits: number[], colour: string, weight: number) => void} */
function drawSmall(painter, square, digits, colour, weight) {
  for (const digit of digits) {
    painter.text(square, `${digit}`, ...spotOf(digit), {
      size: painter.cramped ? 0.32 : 0.27,
      colour,
      weight,
    });
  }
}

/** @type {(digit: number) => [number, number]} A small digit has its own place in any cell. */
const spotOf = (digit) => [
  0.23 + 0.27 * ((digit - 1) % 3),
  0.23 + 0.27 * Math.floor((digit - 1) / 3),
];

/**
 * The candidate that a tap in a cell is meant for. A lone one takes the whole cell.
 *
 * @param {number[]} candidates
 * @param {{x: number, y: number}} point as shares of the cell
 */
export function candidateAt(candidates, { x, y }) {
  if (candidates.length === 1) return candidates[0];
  /** @param {number} digit */
  const distance = (digit) => Math.hypot(spotOf(digit)[0] - x, spotOf(digit)[1] - y);
  return candidates
    .filter((digit) => distance(digit) < REACH)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** @type {(painter: CellPainter, square: Square, entries: Entries, litRuns: Run[], light: string) => void} */
function drawBlack(painter, square, entries, litRuns, light) {
  painter.tile(square, BLACK, BLACK_RULE);
  for (const run of square.runs) {
    const lit = litRuns.includes(run);
    const colour = lit ? INK : entries.tally(run).done ? CLUE_DONE : CLUE;
    drawSum(painter, square, run.direction, `${run.sum}`, colour, lit ? light : undefined);
  }
}

/**
 * One half of a clue cell.
 *
 * @type {(painter: CellPainter, square: Square, direction: Direction, text: string, colour: string, ground?: string) => void}
 */
export function drawSum(painter, square, direction, text, colour, ground) {
  const across = direction === "across";
  if (ground) painter.triangle(square, across ? [1, 0] : [0, 1], ground);
  const [x, y] = across ? [0.7, 0.28] : [0.3, 0.74];
  painter.text(square, text, x, y, { size: painter.cramped ? 0.39 : 0.33, colour, weight: 600 });
  painter.line(square, [0, 0], [1, 1], DIAGONAL, 0.015);
}
