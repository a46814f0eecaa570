/** @import { Place } from "../../../canvas/cells.js" */
import { isSamePlace } from "../../../canvas/cells.js";

/** A board of one repeated letter has more paths than can be tried between two keys. */
const MOST_STEPS = 50_000;

/** @type {(a: Place, b: Place) => boolean} */
const touches = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;

/** @type {(path: Place[], tiles: string[][]) => string} */
export const spelling = (path, tiles) => path.map(({ row, column }) => tiles[row][column]).join("");

/**
 * A path that spells the letters. Its last tile may run past them, as "qu" does while "q" is typed.
 *
 * @param {string} letters
 * @param {string[][]} tiles
 */
export function pathOf(letters, tiles) {
  const places = tiles.flatMap((line, row) =>
    line.flatMap((tile, column) => (tile ? { row, column } : [])),
  );
  let steps = 0;

  /** @type {(path: Place[], rest: string) => Place[] | undefined} */
  function extend(path, rest) {
    if (rest === "") return path;
    const last = path.at(-1);
    for (const place of places) {
      const tile = tiles[place.row][place.column];
      if (!rest.startsWith(tile) && !tile.startsWith(rest)) continue;
      if ((last && !touches(last, place)) || path.some((used) => isSamePlace(used, place)))
        continue;
      const found = ++steps < MOST_STEPS && extend([...path, place], rest.slice(tile.length));
      if (found) return found;
    }
    return undefined;
  }
  return extend([], letters);
}

/**
 * The path once a finger has reached a tile. Sliding back gives up the last one.
 *
 * @type {(path: Place[], place: Place) => Place[]}
 */
export function reach(path, place) {
  const [before, last] = [path.at(-2), path.at(-1)];
  if (before && isSamePlace(before, place)) return path.slice(0, -1);
  if (last && (!touches(last, place) || path.some((used) => isSamePlace(used, place)))) return path;
  return [...path, place];
}
