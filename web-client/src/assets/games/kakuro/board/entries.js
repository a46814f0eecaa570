/** @import { Run, Square } from "./puzzle.js" */

/** @typedef {{digit?: number, by?: string, deduced?: true, given?: true, marks?: number[], candidates?: number[]}} CellEntry */

/**
 * What is written on a puzzle, and what follows from it. Conflicts are worked out here, by the
 * server's rule, so that they show in the same frame as my move.
 */
export class Entries {
  #cells;
  #inRace;

  /**
   * @param {Record<string, CellEntry>} cells a state's `board.cells`
   * @param {boolean} [inRace] it has no solver, so a deduced digit is one that a handicap gave
   */
  constructor(cells, inRace = false) {
    this.#cells = cells;
    this.#inRace = inRace;
  }

  /**
   * @param {Square} square
   * @returns {CellEntry}
   */
  written(square) {
    const entry = this.#cells[square.name] ?? {};
    return this.#inRace && entry.deduced ? { digit: entry.digit, given: true } : entry;
  }

  /** @param {Square} square whether its digit is not the player's to change */
  isGiven(square) {
    return Boolean(square.given || this.written(square).given);
  }

  /** @param {Square} square its digit, given or placed, or 0 */
  digit(square) {
    return square.given || (this.written(square).digit ?? 0);
  }

  /** @param {Square} square its candidates, if it is empty and they were asked for */
  candidates(square) {
    return this.digit(square) ? undefined : this.written(square).candidates;
  }

  /**
   * How a run stands: the part of its sum still to place, which is negative if it is over.
   * @param {Run} run
   */
  tally(run) {
    const digits = run.squares.map((square) => this.digit(square)).filter(Boolean);
    const left = run.sum - digits.reduce((total, digit) => total + digit, 0);
    const empty = run.squares.length - digits.length;
    const wrongSum = run.sum > 0 && (empty === 0 ? left !== 0 : left < 0);
    const repeated = digits.find((digit, index) => digits.indexOf(digit) !== index);
    return { digits, left, empty, wrongSum, repeated, done: !empty && !wrongSum && !repeated };
  }

  /** @param {Square} square a white one */
  conflicts(square) {
    const digit = this.digit(square);
    if (!digit) return false;
    return square.runs.some((run) => {
      const { digits, wrongSum } = this.tally(run);
      return wrongSum || digits.indexOf(digit) !== digits.lastIndexOf(digit);
    });
  }
}
