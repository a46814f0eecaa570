/** @import { Place } from "../../../canvas/cells.js" */
import { isSamePlace } from "../../../canvas/cells.js";
import { shape } from "../../../ui/dom.js";
import { faceOf } from "./letters.js";
import { pathOf } from "./path.js";

const TILE = 20;
/** On a larger board, the picture is of the word's corner of it. */
const SIDE = 4;

/**
 * A small picture of where a word lies.
 *
 * @param {string[][]} tiles
 * @param {string} word
 * @param {string} [near] a word like it; the tiles that this one lacks stand out
 */
export function pathPicture(tiles, word, near = word) {
  const path = pathOf(word, tiles) ?? [];
  if (path.length === 0) return undefined;
  const known = pathOf(near, tiles) ?? path;
  const [rows, columns] = [path.map(({ row }) => row), path.map(({ column }) => column)];
  const spans = [rows, columns].map((it) => Math.max(...it) - Math.min(...it) + 1);
  const side = Math.max(Math.min(SIDE, Math.max(tiles.length, tiles[0].length)), ...spans);
  const top = Math.max(0, Math.min(...rows, tiles.length - side));
  const left = Math.max(0, Math.min(...columns, tiles[0].length - side));

  const dice = tiles
    .flatMap((line, row) => line.map((tile, column) => ({ tile, row, column })))
    .filter(({ row }) => row >= top && row < top + side)
    .filter(({ column }) => column >= left && column < left + side)
    .map((die) => ({ ...die, x: TILE * (die.column - left), y: TILE * (die.row - top) }));
  /** @param {Place} die */
  function toneOf(die) {
    if (!path.some((it) => isSamePlace(it, die))) return "";
    return known.some((it) => isSamePlace(it, die)) ? "used" : "new";
  }
  return shape(
    "svg",
    { class: "review-path", viewBox: `0 0 ${TILE * side} ${TILE * side}`, "aria-hidden": "true" },
    ...dice.map((die) =>
      shape(
        "g",
        { class: toneOf(die), transform: `translate(${die.x} ${die.y})` },
        shape("rect", { x: 1, y: 1, width: TILE - 2, height: TILE - 2, rx: 4 }),
        shape("text", { x: TILE / 2, y: TILE * 0.7 }, faceOf(die.tile)),
      ),
    ),
  );
}
