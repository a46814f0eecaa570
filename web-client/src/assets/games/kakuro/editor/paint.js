/** @import { Frame } from "../../../canvas/surface.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Inspection } from "./report.js" */
import { Pen } from "../../../canvas/pen.js";
import { CONFLICT, draw, drawSum, INK, LESSON, SELECTED } from "../draw.js";
import { Sheet } from "../sheet.js";

const CURSOR = "#1d5fd1";
const UNTYPED = "#8892a4";

/** @type {(context: CanvasRenderingContext2D, frame: Frame, desk: Desk, report?: Inspection) => void} */
export function paint(context, frame, { draft, cursor }, report) {
  const { puzzle, slots } = draft;
  draw(context, frame, puzzle, new Sheet({}), { cursors: [] });
  const pen = new Pen(context, frame);

  for (const { row, column, direction, run } of slots) {
    const square = puzzle.at(row, column);
    if (!square) continue;
    if (row === cursor.row && column === cursor.column && direction === cursor.direction) {
      drawSum(pen, square, direction, `${run.sum || ""}`, INK, SELECTED);
      for (const member of run.squares) pen.wash(member, SELECTED, 0.35);
    } else if (!run.sum) {
      drawSum(pen, square, direction, "?", UNTYPED);
    }
  }
  // With clues still to type, the solutions differ anywhere, and the verdict does not mention them.
  const differences = draft.untyped.length === 0 ? (report?.differences ?? []) : [];
  for (const square of differences.flatMap((name) => puzzle.named(name) ?? [])) {
    pen.wash(square, LESSON, 0.2);
    pen.text(square, "?", 0.5, 0.5, { size: 0.5, colour: LESSON, weight: 600 });
  }
  pen.outline(cursor, CURSOR);
  for (const square of report?.flaws.flatMap(({ cell }) => puzzle.named(cell ?? "") ?? []) ?? []) {
    pen.outline(square, CONFLICT);
    pen.badge(square, "!", CONFLICT);
  }
}
