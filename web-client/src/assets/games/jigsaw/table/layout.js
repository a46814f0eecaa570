/** @import { Place } from "../../../canvas/cells.js" */
/** @import { Phrase } from "../../../language/translate.js" */
import { placeOf } from "../../../canvas/cells.js";

/**
 * The state's `board`, on a table.
 * @typedef {object} Board
 * @property {number} rows
 * @property {number} cols
 * @property {number} margin
 * @property {number} cut
 * @property {string} picture
 * @property {true} [rotation]
 * @property {Record<string, {home: string, x?: number, y?: number, turn?: number, on?: string, by?: string, deduced?: true}>} pieces
 * @property {{piece: string, other?: string, text: string} & Phrase} [hint]
 */

/** @typedef {{x: number, y: number, turn: number}} Pose */

/**
 * A piece, and where it lies.
 * @typedef {object} Piece
 * @property {string} key
 * @property {Place} home counted from 0
 * @property {number} x
 * @property {number} y
 * @property {number} turn
 * @property {boolean} isEdge
 * @property {Group} group
 * @property {string} [mark] a colour to outline it in
 */

/** @typedef {{head: string, members: Piece[]}} Group */
/** @typedef {Map<string, Piece>} Layout */

/** The head of all the pieces that are locked. */
export const FRAME = "frame";

/** @type {WeakMap<object, Layout>} */
const layouts = new WeakMap();

/** @type {(board: Board) => Layout} Follows each piece's `on` to the head of its group. */
export function layoutOf(board) {
  const known = layouts.get(board.pieces);
  if (known) return known;
  const { pieces, rows, cols } = board;
  /** @type {Map<string, Group>} */
  const groups = new Map([[FRAME, { head: FRAME, members: [] }]]);

  /** @type {(key: string) => Group} */
  function groupOf(key) {
    let group = groups.get(key);
    if (!group) {
      const { on } = pieces[key];
      group = on ? groupOf(on) : { head: key, members: [] };
      groups.set(key, group);
    }
    return group;
  }

  const homes = new Map(Object.keys(pieces).map((key) => [key, placeOf(pieces[key].home)]));
  /** @type {Layout} */
  const layout = new Map();
  for (const [key, home] of homes) {
    const group = groupOf(key);
    const { x = 0, y = 0, turn = 0 } = pieces[group.head] ?? {};
    const pose = beside({ x, y, turn }, homes.get(group.head) ?? { row: 0, column: 0 }, home);
    const isEdge = [0, rows - 1].includes(home.row) || [0, cols - 1].includes(home.column);
    const piece = { key, home, x: pose.x, y: pose.y, turn, isEdge, group };
    group.members.push(piece);
    layout.set(key, piece);
  }
  layouts.set(pieces, layout);
  return layout;
}

/**
 * The pose of the piece for one cell, in a group in which that for another has a known pose.
 * @type {(pose: Pose, from: Piece["home"], to: Piece["home"]) => Pose}
 */
export function beside({ x, y, turn }, from, to) {
  let [across, down] = [to.column - from.column, to.row - from.row];
  for (let i = 0; i < turn; i++) [across, down] = [-down, across];
  return { x: x + across, y: y + down, turn };
}

/** @type {(layout: Layout, key: string) => Piece} Of a piece that is known to exist. */
export const pieceOf = (layout, key) => /** @type {Piece} */ (layout.get(key));

/** @param {Piece} piece */
export const isLocked = ({ group }) => group.head === FRAME;

/** @type {(a: Pose, b: Pose) => boolean} */
export const isSamePose = (a, b) =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.02 && a.turn === b.turn;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds in pieces */

/** @type {(poses: {x: number, y: number}[], reach: number) => Bounds} So far around their middles. */
export function boundsOf(poses, reach) {
  const [xs, ys] = [poses.map(({ x }) => x + 0.5), poses.map(({ y }) => y + 0.5)];
  return {
    left: Math.min(...xs) - reach,
    top: Math.min(...ys) - reach,
    right: Math.max(...xs) + reach,
    bottom: Math.max(...ys) + reach,
  };
}

/** @type {(pose: {x: number, y: number}, bounds: Bounds, reach: number) => boolean} */
export const reaches = ({ x, y }, { left, top, right, bottom }, reach) =>
  x + 0.5 + reach > left &&
  x + 0.5 - reach < right &&
  y + 0.5 + reach > top &&
  y + 0.5 - reach < bottom;
