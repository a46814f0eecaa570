/** @import { Entries } from "./board/entries.js" */
/** @import { Puzzle, Square } from "./board/puzzle.js" */
import { shape } from "../../ui/dom.js";

const SIDE = 40;

/**
 * The whole grid as lines, which stay sharp on paper. Black cells are grey, to spare ink.
 * @type {(puzzle: Puzzle, entries: Entries) => SVGElement}
 */
export const printed = (puzzle, entries) =>
  shape(
    "svg",
    {
      viewBox: `-1 -1 ${puzzle.columns * SIDE + 2} ${puzzle.rows * SIDE + 2}`,
      width: `${puzzle.columns * 14}mm`,
      "text-anchor": "middle",
    },
    ...puzzle.squares.map((square) =>
      shape(
        "g",
        { transform: `translate(${square.column * SIDE} ${square.row * SIDE})` },
        shape("rect", {
          width: SIDE,
          height: SIDE,
          fill: square.white ? "#fff" : "#d4d4d4",
          stroke: "#000",
        }),
        ...(square.white ? digit(entries.digit(square)) : clues(square)),
      ),
    ),
  );

/** @param {number} value */
const digit = (value) =>
  value ? [shape("text", { x: 20, y: 28, "font-size": 22 }, `${value}`)] : [];

/** @param {Square} square */
const clues = ({ runs }) =>
  runs.flatMap(({ direction, sum }) => [
    shape("path", { d: `M0 0L${SIDE} ${SIDE}`, stroke: "#000" }),
    shape(
      "text",
      {
        ...(direction === "across" ? { x: 28, y: 16 } : { x: 12, y: 35 }),
        "font-size": 13,
        "font-weight": 600,
      },
      `${sum}`,
    ),
  ]);
