/** @import { Game, State } from "../../types.js" */
/** @import { Square } from "./puzzle.js" */
/** @import { Sheet } from "./sheet.js" */
import { spokenCell } from "../../ui/speech.js";
import { counted } from "../../words.js";
import { standing } from "./run-cards.js";

/** @type {(square: Square, sheet: Sheet, players: State["players"]) => string} With its clues. */
export function describeSquare(square, sheet, players) {
  const { by, marks } = sheet.written(square);
  const digit = sheet.digit(square);
  const candidates = sheet.candidates(square);
  const content = [
    digit ? `${digit}${square.given ? ", given" : by ? ` by ${players[by].name}` : ""}` : "empty",
    sheet.conflicts(square) && "in conflict",
    !digit && marks && `pencilled ${marks.join(" ")}`,
    candidates && `candidates ${candidates.join(" ") || "none"}`,
  ];
  const runs = square.runs
    .filter((run) => run.sum)
    .map((run) => `${run.sum} ${run.direction}, ${standing(run, sheet).text}.`);
  return `${spokenCell(square.name)}: ${content.filter(Boolean).join(", ")}. ${runs.join(" ")}`;
}

/** @type {Game["describe"]} */
export function describe({ patch }, { status, board }) {
  if (patch.status === "playing" && board.mode === "race") return "The race has begun";
  // A cell that is removed whole may have held marks alone, so it is only said to be cleared.
  const cells = Object.entries(patch.board?.cells ?? {}).filter(
    ([, cell]) => !cell || "digit" in cell,
  );
  if (cells.length === 0) return undefined;
  if (cells.length > 1) return `changed ${counted(cells.length, "cell")}`;
  const [[name, cell]] = cells;
  const deed = cell?.digit
    ? `wrote ${cell.digit} in ${spokenCell(name)}`
    : `cleared ${spokenCell(name)}`;
  return status === "finished" ? `${deed}, which solves it` : deed;
}
