/** @import { State } from "../../types.js" */
import { counted, listed } from "../../ui/format.js";

/**
 * What has happened to the digits between two states.
 *
 * @param {State} then
 * @param {State} now
 * @returns {{cells: Set<string>, text: string}}
 */
export function changesBetween(then, now) {
  const names = Object.keys({ ...then.board.cells, ...now.board.cells });
  const cells = names.filter(
    (name) => then.board.cells[name]?.digit !== now.board.cells[name]?.digit,
  );
  /** @type {Map<string | undefined, number>} */
  const counts = new Map();
  for (const name of cells) {
    const by = now.board.cells[name]?.by;
    counts.set(by, (counts.get(by) ?? 0) + 1);
  }
  const actions = [...counts].map(([by, count]) =>
    by
      ? `${now.players[by].name} wrote ${counted(count, "digit")}`
      : `${counted(count, "digit")} ${count === 1 ? "was" : "were"} erased`,
  );
  return {
    cells: new Set(cells),
    text: `${listed(actions)}. The changes are marked on the board.`,
  };
}
