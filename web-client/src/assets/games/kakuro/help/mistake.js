/** @import { CellEntry } from "../board/entries.js" */
import { fetchState } from "../../../net/api.js";

/**
 * The digits that were written by the step after the last good one. A check names only the step.
 *
 * @param {string} id
 * @param {Record<string, CellEntry>} good the cells as they were at that step
 * @param {number} lastGood
 * @returns {Promise<Record<string, number>>} by cell
 */
export async function firstMistake(id, good, lastGood) {
  /** @type {Record<string, CellEntry>} */
  const after = (await fetchState(id, lastGood + 1)).state.board.cells;
  return Object.fromEntries(
    Object.entries(after).flatMap(([cell, { digit }]) =>
      digit && digit !== good[cell]?.digit ? [[cell, digit]] : [],
    ),
  );
}
