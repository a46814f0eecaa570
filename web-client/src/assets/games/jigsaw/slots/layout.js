/** @import { Place } from "../../../canvas/cells.js" */
/** @import { State } from "../../../types.js" */
import { isInside, nameOf } from "../../../canvas/cells.js";

/** @typedef {{sides: number[], cell?: string, turn?: number, by?: string, deduced?: true}} Piece */

/** Top, right, bottom and left, as steps down and across. */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** @type {(state: Pick<State, "board">) => Record<string, Piece>} */
export const piecesOf = (state) => state.board.pieces;

/** @type {(sides: number[], facing: number, turn: number) => number} */
export const edgeOf = (sides, facing, turn) => sides[(facing - turn + 4) % 4];

/**
 * Where each piece belongs, which decides its part of the picture.
 *
 * @param {Record<string, Piece>} pieces
 */
export function homesOf(pieces) {
  /** @type {Map<number, string[]>} */
  const owners = new Map();
  for (const [key, { sides }] of Object.entries(pieces)) {
    for (const edge of sides.filter(Boolean)) owners.set(edge, [...(owners.get(edge) ?? []), key]);
  }
  const homes = new Map([["k1", { row: 0, column: 0, turn: pieces.k1.turn ?? 0 }]]);
  // A Map's iteration takes in what is added on the way.
  for (const [key, { row, column, turn }] of homes) {
    STEPS.forEach(([down, across], facing) => {
      const edge = edgeOf(pieces[key].sides, facing, turn);
      for (const mate of owners.get(edge)?.filter((other) => !homes.has(other)) ?? []) {
        const mateTurn = (facing + 6 - pieces[mate].sides.indexOf(edge)) % 4;
        homes.set(mate, { row: row + down, column: column + across, turn: mateTurn });
      }
    });
  }
  return homes;
}

/**
 * The edges that a cell's neighbours and the border ask for, clockwise from the top.
 * @type {(state: Pick<State, "board">, ignored: string, place: Place) => (number | undefined)[]}
 */
export function edgesWanted(state, ignored, { row, column }) {
  const { rows, cols } = state.board;
  return STEPS.map(([down, across], facing) => {
    const beside = { row: row + down, column: column + across };
    if (!isInside(beside, rows, cols)) return 0;
    const neighbour = piecesOf(state)[keyAt(state, beside, ignored) ?? ""];
    return neighbour && edgeOf(neighbour.sides, (facing + 2) % 4, neighbour.turn ?? 0);
  });
}

/** @type {(state: Pick<State, "board">, place: Place, ignored?: string) => string | undefined} Of the piece that lies there. */
export function keyAt(state, place, ignored) {
  const [pieces, cell] = [piecesOf(state), nameOf(place)];
  return Object.keys(pieces).find((key) => pieces[key].cell === cell && key !== ignored);
}

/**
 * Whether a piece can lie there, by the server's rule.
 * @type {(state: Pick<State, "board">, key: string, place: Place, turn: number) => boolean}
 */
export const fits = (state, key, place, turn) =>
  !keyAt(state, place, key) &&
  edgesWanted(state, key, place).every((wanted, facing) => {
    const edge = edgeOf(piecesOf(state)[key].sides, facing, turn);
    return wanted === undefined ? edge !== 0 : edge === wanted;
  });
