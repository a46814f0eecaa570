/** @import { Place } from "./cells.js" */

const LARGEST_CELL = 96;
/** Below this, clues cannot be read, so a big board starts zoomed in. */
export const READABLE_CELL = 26;
const MARGIN = 4;

/** Which part of a grid is in view, and how large. All lengths are CSS pixels. */
export class Camera {
  /** The side of a cell. */
  cell = 0;
  /** Where the grid's top left corner is in the view. */
  x = 0;
  y = 0;
  #rows;
  #columns;
  #largestCell;
  #width = 0;
  #height = 0;
  /** A cell is this large, unless the whole grid fits at a larger size. */
  #chosenCell;

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {number} [largestCell]
   * @param {number} [startingCell] the least that a cell starts at, in a grid that can be panned
   */
  constructor(rows, columns, largestCell = LARGEST_CELL, startingCell = 0) {
    this.#chosenCell = startingCell;
    this.#largestCell = largestCell;
    this.#rows = rows;
    this.#columns = columns;
  }

  /** The cell size at which the whole grid is in view. */
  get fittingCell() {
    const { across, down } = this.#cellsFilling(this.#width, this.#height);
    return Math.max(1, Math.min(across, down, this.#largestCell));
  }

  /**
   * Where zoom buttons cost the grid least, if it is so big for an area that they earn their place.
   * @param {number} width
   * @param {number} height
   * @returns {"below" | "beside" | "none"}
   */
  placeForZoom(width, height) {
    const { across, down } = this.#cellsFilling(width, height);
    if (Math.min(across, down) >= READABLE_CELL) return "none";
    return across > down ? "beside" : "below";
  }

  /** @type {(width: number, height: number) => {across: number, down: number}} */
  #cellsFilling(width, height) {
    return {
      across: (width - 2 * MARGIN) / this.#columns,
      down: (height - 2 * MARGIN) / this.#rows,
    };
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.#width = width;
    this.#height = height;
    this.cell = Math.max(this.fittingCell, this.#chosenCell);
    this.pan(0, 0);
  }

  /**
   * @param {number} factor
   * @param {number} [x] the point that stays where it is; the middle by default
   * @param {number} [y]
   */
  zoom(factor, x = this.#width / 2, y = this.#height / 2) {
    const cell = clamp(this.cell * factor, this.fittingCell, this.#largestCell);
    this.x = x - ((x - this.x) * cell) / this.cell;
    this.y = y - ((y - this.y) * cell) / this.cell;
    this.cell = cell;
    this.#chosenCell = cell === this.fittingCell ? 0 : cell;
    this.pan(0, 0);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.x = keptInView(this.x + dx, this.#columns * this.cell, this.#width);
    this.y = keptInView(this.y + dy, this.#rows * this.cell, this.#height);
  }

  /**
   * Pans just enough to show a cell, with its neighbours.
   * @param {Place} place counted from 0
   */
  reveal({ row, column }) {
    /** @type {(start: number, view: number) => number} */
    const shift = (start, view) => clamp(start, this.cell, view - 2 * this.cell) - start;
    this.pan(
      shift(this.x + column * this.cell, this.#width),
      shift(this.y + row * this.cell, this.#height),
    );
  }

  /**
   * Where to draw, in whole device pixels, so that every line is sharp and every cell alike.
   * @param {number} pixelRatio
   */
  snapped(pixelRatio) {
    const cell = Math.max(1, Math.floor(this.cell * pixelRatio));
    /** @type {(start: number, count: number, view: number) => number} */
    const origin = (start, count, view) => {
      // Rounding shrinks the grid; shrink it towards the middle of the view.
      const scale = cell / (this.cell * pixelRatio);
      const fits = count * this.cell <= view;
      const middle = fits ? start + (count * this.cell) / 2 : view / 2;
      return Math.round((middle + (start - middle) * scale) * pixelRatio);
    };
    return {
      cell,
      x: origin(this.x, this.#columns, this.#width),
      y: origin(this.y, this.#rows, this.#height),
    };
  }

  /**
   * The place drawn at a point of the view, counted from 0. It may be outside the grid.
   * @param {number} x
   * @param {number} y
   * @param {number} pixelRatio
   */
  placeAt(x, y, pixelRatio) {
    const drawn = this.snapped(pixelRatio);
    const across = (x * pixelRatio - drawn.x) / drawn.cell;
    const down = (y * pixelRatio - drawn.y) / drawn.cell;
    return {
      row: Math.floor(down),
      column: Math.floor(across),
      within: { x: across % 1, y: down % 1 },
    };
  }
}

/**
 * A grid that fits is centred; a larger one cannot be dragged off its edges.
 * @param {number} start
 * @param {number} length
 * @param {number} view
 */
function keptInView(start, length, view) {
  if (length <= view - 2 * MARGIN + 0.5) return (view - length) / 2;
  return clamp(start, view - MARGIN - length, MARGIN);
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
