import { nameOf } from "../../../canvas/cells.js";

/** @typedef {"across" | "down"} Direction */

/**
 * @typedef {object} Square
 * @property {string} name such as "r2c3"
 * @property {number} row from 0
 * @property {number} column from 0
 * @property {boolean} white
 * @property {number} given a printed digit, or 0
 * @property {Run[]} runs those through a white square, or those that a clue heads; across first
 */

/** @typedef {{direction: Direction, sum: number, squares: Square[]}} Run its sum is 0 if unclued */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {Record<Direction, [number, number]>} */
const STEPS = { across: [0, 1], down: [1, 0] };

/** A Kakuro as it is printed. */
export class Puzzle {
  /** @type {Run[]} */
  runs = [];
  /** @type {Square[][]} */
  #grid;
  /** @type {Map<string, Square>} */
  #byName;

  /** @param {string[]} lines grid notation, as the server writes it */
  constructor(lines) {
    const tokens = lines.map((line) => line.split(" "));
    this.#grid = tokens.map((line, row) =>
      line.map((token, column) => ({
        name: nameOf({ row, column }),
        row,
        column,
        white: /^[.1-9]$/.test(token),
        given: Number(token) || 0,
        runs: [],
      })),
    );
    this.rows = tokens.length;
    this.columns = tokens[0].length;
    this.squares = this.#grid.flat();
    /** The squares that players fill in. */
    this.blanks = this.squares.filter((square) => square.white && !square.given);
    this.#byName = new Map(this.squares.map((square) => [square.name, square]));
    this.#findRuns("across", tokens);
    this.#findRuns("down", tokens);
  }

  /** @type {(row: number, column: number) => Square | undefined} */
  at(row, column) {
    return this.#grid[row]?.[column];
  }

  /** @param {string} name */
  named(name) {
    return this.#byName.get(name);
  }

  /**
   * The nearest white square in a straight line, past any black ones.
   * @param {Square} from
   * @param {number} rowStep
   * @param {number} columnStep
   */
  nextWhite(from, rowStep, columnStep) {
    let square = this.at(from.row + rowStep, from.column + columnStep);
    while (square && !square.white) {
      square = this.at(square.row + rowStep, square.column + columnStep);
    }
    return square;
  }

  /** @type {(direction: Direction, tokens: string[][]) => void} */
  #findRuns(direction, tokens) {
    const [down, right] = STEPS[direction];
    for (const first of this.squares) {
      const clue = this.at(first.row - down, first.column - right);
      if (!first.white || clue?.white) continue;
      const sides = clue ? tokens[clue.row][clue.column].split("\\") : [];
      /** @type {Run} */
      const run = { direction, sum: Number(sides[right]) || 0, squares: [] };
      /** @type {Square | undefined} */
      let square = first;
      for (; square?.white; square = this.at(square.row + down, square.column + right)) {
        run.squares.push(square);
        square.runs.push(run);
      }
      if (run.sum) clue?.runs.push(run);
      this.runs.push(run);
    }
  }
}
