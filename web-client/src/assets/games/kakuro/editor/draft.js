/** @import { Direction, Square } from "../board/puzzle.js" */
import { Puzzle } from "../board/puzzle.js";

/**
 * A place to type: one side of a clue, or without a direction, a cell as a whole.
 *
 * @typedef {{row: number, column: number, direction?: Direction}} Slot
 */

/** A puzzle that is being typed in. Each change makes a new one, so undo is a list of them. */
export class Draft {
  /** @param {string[]} grid in grid notation */
  constructor(grid) {
    this.grid = grid;
    this.puzzle = new Puzzle(grid);
    /** Where a sum belongs, in reading order, each with the run that it is for. */
    this.slots = this.puzzle.runs
      .map((run) => {
        const [{ row, column }] = run.squares;
        const across = run.direction === "across";
        return {
          row: across ? row : row - 1,
          column: across ? column - 1 : column,
          direction: run.direction,
          run,
        };
      })
      .filter(({ row, column }) => row >= 0 && column >= 0)
      .sort((a, b) => a.row - b.row || a.column - b.column || (a.direction === "down" ? -1 : 1));
    /** The slots whose sum has yet to be typed. */
    this.untyped = this.slots.filter(({ run }) => !run.sum);
  }

  /** @type {(rows: number, columns: number) => Draft} */
  static blank(rows, columns) {
    return new Draft(["#"]).resized(rows, columns);
  }

  /** Whether it holds any work, or is a blank grid. */
  get isBegun() {
    return `${this.grid}` !== `${Draft.blank(this.puzzle.rows, this.puzzle.columns).grid}`;
  }

  /** @type {(rows: number, columns: number) => Draft} */
  resized(rows, columns) {
    const old = this.#tokens();
    return tidy(
      Array.from({ length: rows }, (_, row) =>
        Array.from(
          { length: columns },
          (__, column) => old[row]?.[column] ?? (row && column ? "." : "#"),
        ),
      ),
    );
  }

  /**
   * Turns a cell from white to black or back. The clue border stays black.
   *
   * @param {Square} square
   * @param {boolean} mirrored whether the cell opposite follows
   */
  toggled({ row, column, white }, mirrored) {
    const tokens = this.#tokens();
    if (!white && (row === 0 || column === 0)) return this;
    tokens[row][column] = white ? "#" : ".";
    const opposite = this.puzzle.at(this.puzzle.rows - row, this.puzzle.columns - column);
    if (mirrored && opposite?.white === white)
      tokens[opposite.row][opposite.column] = white ? "#" : ".";
    return tidy(tokens);
  }

  /** @param {Slot} slot its sum or its given digit, or 0 */
  numberAt({ row, column, direction }) {
    const sides = this.#tokens()[row][column].split("\\");
    return Number(sides[direction === "across" ? 1 : 0]) || 0;
  }

  /** @type {(slot: Slot, number: number) => Draft} With 0, the slot is emptied. */
  withNumber({ row, column, direction }, number) {
    const tokens = this.#tokens();
    if (direction) {
      const sides = sidesOf(tokens[row][column]);
      sides[direction === "across" ? 1 : 0] = number ? `${number}` : "";
      tokens[row][column] = sides.join("\\");
    } else if (this.puzzle.at(row, column)?.white) {
      tokens[row][column] = number ? `${number}` : ".";
    }
    return tidy(tokens);
  }

  #tokens() {
    return this.grid.map((line) => line.split(" "));
  }
}

/** @param {string} token */
const sidesOf = (token) => (token.includes("\\") ? token.split("\\") : ["", ""]);

/** @param {string[][]} tokens loses the sums that no longer have a run */
function tidy(tokens) {
  /** @type {(row: number, column: number) => boolean} */
  const isWhite = (row, column) => /^[.1-9]$/.test(tokens[row]?.[column] ?? "");
  /** @type {(row: number, column: number) => string} */
  const kept = (row, column) => {
    if (isWhite(row, column)) return tokens[row][column];
    const [down, across] = sidesOf(tokens[row][column]);
    const clue = `${isWhite(row + 1, column) ? down : ""}\\${isWhite(row, column + 1) ? across : ""}`;
    return clue === "\\" ? "#" : clue;
  };
  return new Draft(tokens.map((line, row) => line.map((_, column) => kept(row, column)).join(" ")));
}
