/** @import { Game, State } from "../../../types.js" */
/** @import { Entries } from "./entries.js" */
/** @import { Run, Square } from "./puzzle.js" */
import { t } from "../../../language/translate.js";
import { spokenCell } from "../../../ui/screen-reader.js";

/** @type {(square: Square, entries: Entries, players: State["players"]) => string} With its clues. */
export function describeSquare(square, entries, players) {
  const { by, marks } = entries.written(square);
  const digit = entries.digit(square);
  const candidates = entries.candidates(square);
  const content = [
    digit
      ? describeDigit(digit, entries.isGiven(square), by && players[by].name)
      : t("empty // a cell"),
    entries.conflicts(square) && t("in conflict // a digit"),
    !digit && marks && t("pencilled {digits} // the notes in a cell", { digits: marks.join(" ") }),
    candidates &&
      (candidates.length > 0
        ? t("candidates {digits}", { digits: candidates.join(" ") })
        : t("candidates none // no digit fits the cell")),
  ];
  const runs = square.runs
    .filter((run) => run.sum)
    .map((run) => `${nameOfRun(run)}, ${runStatus(run, entries).text}.`);
  return `${spokenCell(square.name)}: ${content.filter(Boolean).join(", ")}. ${runs.join(" ")}`;
}

/** @type {(digit: number, given: boolean, name?: string) => string} */
function describeDigit(digit, given, name) {
  if (given) return t("{digit}, given // printed in the puzzle", { digit });
  return name ? t("{digit} by {name} // who wrote it", { digit, name }) : `${digit}`;
}

/** @type {Game["describe"]} */
export function describe({ patch }, { status, board }) {
  if (patch.status === "playing" && board.mode === "race") return t("The race has begun");
  // A cell that is removed whole may have held marks alone, so it is only said to be cleared.
  const cells = Object.entries(patch.board?.cells ?? {}).filter(
    ([, cell]) => !cell || "digit" in cell,
  );
  if (cells.length === 0) return undefined;
  if (cells.length > 1)
    return t("changed {count, plural, one {# cell} other {# cells}} // follows a name", {
      count: cells.length,
    });
  const [[name, cell]] = cells;
  const action = cell?.digit
    ? t("wrote {digit} in {cell} // follows a name", { digit: cell.digit, cell: spokenCell(name) })
    : t("cleared {cell} // follows a name", { cell: spokenCell(name) });
  return status === "finished" ? t("{action}, which solves it // the puzzle", { action }) : action;
}

/**
 * Says how a run stands, in a few words.
 * @param {Run} run
 * @param {Entries} entries
 * @returns {{text: string, tone: "open" | "done" | "wrong"}}
 */
export function runStatus(run, entries) {
  const { left, empty, wrongSum, repeated, done } = entries.tally(run);
  if (repeated)
    return { text: t("{digit} is repeated // short", { digit: repeated }), tone: "wrong" };
  if (wrongSum) {
    const text =
      left < 0
        ? t("{amount} too many // short, a run’s sum is too high", { amount: -left })
        : t("{amount} short // short, a run’s sum is too low", { amount: left });
    return { text, tone: "wrong" };
  }
  if (done) return { text: t("complete // short, of a run"), tone: "done" };
  const text = run.sum
    ? t("{amount} left in {count, plural, one {# cell} other {# cells}} // short, of a run’s sum", {
        amount: left,
        count: empty,
      })
    : t("{count, plural, one {# cell} other {# cells}} left // short", { count: empty });
  return { text, tone: "open" };
}

/** @param {Run} run one with a clue */
export const nameOfRun = ({ sum, direction }) =>
  direction === "across"
    ? t("{sum} across // short, a clue", { sum })
    : t("{sum} down // short, a clue", { sum });
