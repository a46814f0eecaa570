/** @typedef {{row: number, column: number}} Place counted from 0 */

/** @param {Place} place as the protocol names it, such as "r2c3" */
export const nameOf = ({ row, column }) => `r${row + 1}c${column + 1}`;

/** @type {(cell: string) => Place} */
export function placeOf(cell) {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row: row - 1, column: column - 1 };
}

/** @type {(a: Place, b: Place) => boolean} */
export const isSamePlace = (a, b) => a.row === b.row && a.column === b.column;

/** @type {(place: Place, rows: number, columns: number) => boolean} */
export const isInside = ({ row, column }, rows, columns) =>
  row >= 0 && row < rows && column >= 0 && column < columns;

/** @type {(rows: number, columns: number) => Place[]} In reading order. */
export const placesIn = (rows, columns) =>
  Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }));
