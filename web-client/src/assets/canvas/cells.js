/** @import { Place } from "./viewport.js" */

/** @param {Place} place as the protocol names it, such as "r2c3" */
export const nameOf = ({ row, column }) => `r${row + 1}c${column + 1}`;

/** @type {(cell: string) => Place} */
export function placeOf(cell) {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row: row - 1, column: column - 1 };
}
