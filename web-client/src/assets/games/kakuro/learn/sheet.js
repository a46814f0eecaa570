/** @import { CellEntry } from "../board/entries.js" */
/** @import { ExplanationPage } from "../help/explanation.js" */
/** @import { Intent } from "../input/intents.js" */
/** @import { Puzzle, Square } from "../board/puzzle.js" */
import { t } from "../../../language/translate.js";
import { announcePosition } from "../../../ui/screen-reader.js";
import { describeSquare } from "../board/describe.js";
import { Entries } from "../board/entries.js";
import { makeFigure } from "./figure.js";

/** Digits that the learner writes are in the first player's colour. */
const ME = "p1";

/** A grid that the learner writes on: its cells, the selected one, and its picture. */
export class Sheet {
  /** @type {Record<string, CellEntry>} */
  cells = {};
  entries = new Entries(this.cells);
  /** @type {Square | undefined} */
  selected;
  /** @type {ExplanationPage | undefined} */
  #explanation;

  /**
   * @param {Puzzle} puzzle
   * @param {(intent: Intent) => void} act is told of taps
   */
  constructor(puzzle, act) {
    this.puzzle = puzzle;
    this.figure = makeFigure(puzzle, () => ({
      entries: this.entries,
      selected: this.selected,
      explanation: this.#explanation,
    }));
    const { canvas, placeUnder } = this.figure;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", t("Kakuro grid. Arrows move, and digits fill in."));
    canvas.addEventListener("click", (event) => act({ kind: "select", ...placeUnder(event) }));
  }

  /** @param {Extract<Intent, {kind: "select" | "step"}>} intent */
  move(intent) {
    const { puzzle, selected } = this;
    let square = puzzle.blanks.find((it) => !this.entries.digit(it));
    if (intent.kind === "select") square = puzzle.at(intent.row, intent.column);
    else if (selected) square = puzzle.nextWhite(selected, intent.rows, intent.columns);
    if (square?.white) this.selected = square;
  }

  /** @type {(square: Square, digit: number | undefined) => void} Its pencil marks stay under it. */
  write({ name }, digit) {
    this.cells[name] = { ...this.cells[name], digit, by: ME };
  }

  /** @param {ExplanationPage} [explanation] */
  show(explanation) {
    this.#explanation = explanation;
    this.figure.repaint();
    if (!this.selected) return;
    const entry = { ...this.cells[this.selected.name], by: undefined };
    const unsigned = new Entries({ ...this.cells, [this.selected.name]: entry });
    announcePosition(describeSquare(this.selected, unsigned, {}));
  }
}
