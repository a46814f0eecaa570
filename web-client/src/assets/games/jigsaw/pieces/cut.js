/** @import { Place } from "../../../canvas/cells.js" */
import { seededRandom } from "./random.js";

/** With its knobs and its shadow, a piece reaches this far from its middle. */
export const REACH = 0.9;

const CORNER_JITTER = 0.035;

/**
 * An edge with a knob, as the points of Bézier curves: along it from 0 to 1, and out of it.
 * @param {() => number} random
 */
function knob(random) {
  /** @param {number} by */
  const vary = (by) => by * (2 * random() - 1);
  const [middle, size, lean] = [0.5 + vary(0.07), 1 + vary(0.11), vary(0.035)];
  const [height, way] = [0.235 + vary(0.02), random() < 0.5 ? 1 : -1];
  /** @param {number} side From the shoulder's start up to the top of the knob. */
  function half(side) {
    const [dip, neck] = [-0.04 + vary(0.02), 0.05 + vary(0.012)];
    return [
      [0.5 + side * 0.4, vary(0.02)],
      ...[
        [0.25, dip, 0],
        [0.15, dip, 0],
        [0.07, dip, 0],
        [neck - 0.012, 0.005, 0],
        [neck + 0.04, 0.062, 0.3],
        [0.19, 0.165, 1],
        [0.1, height, 1],
      ].map(([across, out, leans]) => [middle + side * across * size + leans * lean, out]),
    ];
  }
  const points = [[0, 0], ...half(-1), [middle + lean, height], ...half(1).reverse(), [1, 0]];
  return points.map(([along, out]) => [along, way * out]);
}

const STRAIGHT = [
  [0, 0],
  [0, 0],
  [1, 0],
  [1, 0],
];

/** The outlines of one puzzle's pieces. Each is one unit across, about its middle, and unturned. */
export class Cut {
  #rows;
  #columns;
  #seed;
  /** @type {Path2D[]} */
  #outlines = [];

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {number} seed
   */
  constructor(rows, columns, seed) {
    this.#rows = rows;
    this.#columns = columns;
    this.#seed = seed;
  }

  /** @param {Place} home counted from 0 */
  outline({ row, column }) {
    return (this.#outlines[row * this.#columns + column] ??= this.#trace(row, column));
  }

  /** @type {(row: number, column: number) => Path2D} */
  #trace(row, column) {
    const edges = [
      this.#edge(row, column, false),
      this.#edge(row, column + 1, true),
      this.#edge(row + 1, column, false).reverse(),
      this.#edge(row, column, true).reverse(),
    ];
    const [start, ...rest] = edges
      .flatMap((points, side) => points.slice(side && 1))
      .map(([x, y]) => [x - column - 0.5, y - row - 0.5]);
    const outline = new Path2D();
    outline.moveTo(start[0], start[1]);
    for (let i = 0; i < rest.length; i += 3) {
      const [a, b, c] = [rest[i], rest[i + 1], rest[i + 2]];
      outline.bezierCurveTo(a[0], a[1], b[0], b[1], c[0], c[1]);
    }
    outline.closePath();
    return outline;
  }

  /** @type {(row: number, column: number, goesDown: boolean) => number[][]} From that corner. */
  #edge(row, column, goesDown) {
    const [x, y] = this.#corner(row, column);
    const [toX, toY] = goesDown ? this.#corner(row + 1, column) : this.#corner(row, column + 1);
    const isBorder = goesDown ? column % this.#columns === 0 : row % this.#rows === 0;
    const shape = isBorder ? STRAIGHT : knob(this.#randomAt(row, column, goesDown ? 1 : 2));
    const [dx, dy] = [toX - x, toY - y];
    return shape.map(([along, out]) => [x + along * dx - out * dy, y + along * dy + out * dx]);
  }

  /** @type {(row: number, column: number) => number[]} */
  #corner(row, column) {
    const random = this.#randomAt(row, column, 0);
    /** @type {(at: number, last: number) => number} */
    const jittered = (at, last) => at + (at % last && CORNER_JITTER * (2 * random() - 1));
    return [jittered(column, this.#columns), jittered(row, this.#rows)];
  }

  /** @type {(row: number, column: number, part: number) => () => number} */
  #randomAt(row, column, part) {
    return seededRandom(this.#seed + Math.imul(3 * (100 * row + column) + part, 0x2c1b3c6d));
  }
}
