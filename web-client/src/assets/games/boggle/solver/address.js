// A board in the page's address, such as ?board=QuIT-ESA-R._&language=en&minLength=3

import { LANGUAGES } from "../../../language/translate.js";
import { SIZES } from "../choices.js";
import { faceOf } from "../board/letters.js";

/** @typedef {string[][]} Tiles a square, with "" for one that is still to be typed and "." for a blank */
/** @typedef {{language?: string, minLength?: number | null}} Rules */

const LONGEST_MINIMUM = 12;

/** @type {(size: number, tileAt?: (row: number, column: number) => string | undefined) => Tiles} */
export const squareOf = (size, tileAt) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (__, column) => tileAt?.(row, column) ?? ""),
  );

/** @type {(rows: string[][]) => number} Of the smallest square that is offered and holds them. */
export const sizeFor = (rows) =>
  SIZES.find((size) => rows.length <= size && rows.every((row) => row.length <= size)) ??
  Math.max(...SIZES);

/** @type {(tiles: Tiles, rules: Rules) => string} */
export function queryOf(tiles, { language = "en", minLength }) {
  const board = tiles.map((row) => row.map((tile) => faceOf(tile) || "_").join("")).join("-");
  return `?${new URLSearchParams({ board, language, ...(minLength && { minLength: `${minLength}` }) })}`;
}

/** @type {(query: string) => Rules & {tiles: Tiles}} What it lacks or has wrong is left to the page. */
export function readQuery(query) {
  const { board = "", language, minLength } = Object.fromEntries(new URLSearchParams(query));
  // A capital begins each tile, unless the address was written without any.
  const rows = (/\p{Lu}/u.test(board) ? board : board.toUpperCase())
    .split(/[-/]/)
    .map((row) => row.match(/\p{Lu}\p{Ll}?|[._]/gu) ?? []);
  const shortest = Math.trunc(Number(minLength));
  return {
    tiles: squareOf(board ? sizeFor(rows) : 4, (row, column) =>
      rows[row]?.[column]?.toLowerCase().replace("_", ""),
    ),
    language: Object.hasOwn(LANGUAGES, language) ? language : undefined,
    minLength: shortest >= 1 && shortest <= LONGEST_MINIMUM ? shortest : undefined,
  };
}
