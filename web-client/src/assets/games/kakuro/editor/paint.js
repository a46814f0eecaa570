/** @import { Frame } from "../../../canvas/surface.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Inspection } from "./report.js" */
import { CellPainter } from "../../../canvas/cell-painter.js";
import { draw, drawFlag, drawSum, INK, EXPLANATION, SELECTED } from "../board/draw.js";
import { Entries } from "../board/entries.js";

const CURSOR = "#1d5fd1";
const UNTYPED = "#8892a4";

/** @type {(context: CanvasRenderingContext2D, frame: Frame, editor: Editor, report?: Inspection) => void} */
export function paint(context, frame, { draft, cursor }, report) {
  const { puzzle, slots } = draft;
  draw(context, frame, puzzle, new Entries({}));
  const painter = new CellPainter(context, frame);

  for (const { row, column, direction, run } of slots) {
    const square = puzzle.at(row, column);
    if (!square) continue;
    if (row === cursor.row && column === cursor.column && direction === cursor.direction) {
      drawSum(painter, square, direction, `${run.sum || ""}`, INK, SELECTED);
      for (const member of run.squares) painter.tint(member, SELECTED, 0.35);
    } else if (!run.sum) {
      drawSum(painter, square, direction, "?", UNTYPED);
    }
  }
  // With clues still to type, the solutions differ anywhere, and the verdict does not mention them.
  const differences = draft.untyped.length === 0 ? (report?.differences ?? []) : [];
  for (const square of differences.flatMap((name) => puzzle.named(name) ?? [])) {
    painter.tint(square, EXPLANATION, 0.2);
    painter.text(square, "?", 0.5, 0.5, { size: 0.5, colour: EXPLANATION, weight: 600 });
  }
  painter.outline(cursor, CURSOR);
  for (const square of report?.flaws.flatMap(({ cell }) => puzzle.named(cell ?? "") ?? []) ?? []) {
    drawFlag(painter, square);
  }
}
