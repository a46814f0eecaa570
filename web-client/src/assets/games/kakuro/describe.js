/** @import { Game, State } from "../../types.js" */
/** @import { Entries } from "./entries.js" */
/** @import { Square } from "./puzzle.js" */
import { counted } from "../../ui/format.js";
import { spokenCell } from "../../ui/screen-reader.js";
import { runStatus } from "./run-panels.js";

/** @type {(square: Square, entries: Entries, players: State["players"]) => string} With its clues. */
export function describeSquare(square, entries, players) {
  const { by, marks } = entries.written(square);
  const digit = entries.digit(square);
  const candidates = entries.candidates(square);
  const content = [
    digit ? `${digit}${square.given ? ", given" : by ? ` by ${players[by].name}` : ""}` : "empty",
    entries.conflicts(square) && "in conflict",
    !digit && marks && `pencilled ${marks.join(" ")}`,
    candidates && `candidates ${candidates.join(" ") || "none"}`,
  ];
  const runs = square.runs
    .filter((run) => run.sum)
    .map((run) => `${run.sum} ${run.direction}, ${runStatus(run, entries).text}.`);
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
  const action = cell?.digit
    ? `wrote ${cell.digit} in ${spokenCell(name)}`
    : `cleared ${spokenCell(name)}`;
  return status === "finished" ? `${action}, which solves it` : action;
}
