/** @import { State } from "../../../types.js" */
import { t } from "../../../language/translate.js";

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
  const changes = [...counts].map(([by, count]) =>
    by
      ? t("{name} wrote {count, plural, one {# digit} other {# digits}}", {
          name: now.players[by].name,
          count,
        })
      : t("{count, plural, one {# digit was erased} other {# digits were erased}}", { count }),
  );
  return {
    cells: new Set(cells),
    text: t("{changes, and}. The changes are marked on the board.", { changes }),
  };
}
