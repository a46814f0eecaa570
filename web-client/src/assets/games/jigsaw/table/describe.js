/** @import { Diff } from "../../../types.js" */
/** @import { Board, Piece } from "./layout.js" */
import { t } from "../../../language/translate.js";
import { FRAME, isLocked } from "./layout.js";

const ORIGINS = [
  [
    t("from the top left of the picture"),
    t("from the top of the picture"),
    t("from the top right of the picture"),
  ],
  [
    t("from the left of the picture"),
    t("from the middle of the picture"),
    t("from the right of the picture"),
  ],
  [
    t("from the bottom left of the picture"),
    t("from the bottom of the picture"),
    t("from the bottom right of the picture"),
  ],
];

/** @type {(piece: Piece, board: Board) => string} For someone who cannot see it. */
export function describePiece(piece, { rows, cols }) {
  const { home, group, isEdge, turn, x, y } = piece;
  if (isLocked(piece)) return t("a piece in its place in the frame");
  const isCorner = home.row % (rows - 1) === 0 && home.column % (cols - 1) === 0;
  const single = isCorner
    ? t("a corner // a jigsaw piece")
    : isEdge
      ? t("an edge piece")
      : t("a piece // of a jigsaw");
  const count = group.members.length;
  const what = count > 1 ? t("a group of {count} // joined pieces", { count }) : single;
  const origin =
    ORIGINS[Math.floor((3 * (home.row + 0.5)) / rows)][
      Math.floor((3 * (home.column + 0.5)) / cols)
    ];
  const [row, column] = [y, x].map((at) => Math.round(4 * at) / 4 + 1);
  const values = { piece: what, origin, turn, row, column };
  return turn
    ? t(
        "{piece} {origin}, turned {turn, plural, one {# quarter} other {# quarters}}, at row {row}, column {column} // the piece may be of any gender",
        values,
      )
    : t(
        "{piece} {origin}, at row {row}, column {column} // such as: a corner from the top left of the picture",
        values,
      );
}

/** @type {(diff: Diff) => string[]} What each of the groups that it has joined is now on. */
export const joinsIn = ({ patch }) =>
  Object.values(patch.board?.pieces ?? {}).flatMap(({ on }) => on ?? []);

/** @param {Diff} diff only a join is worth an interruption */
export function describe(diff) {
  const joins = joinsIn(diff);
  if (joins.length === 0) return undefined;
  return joins.includes(FRAME)
    ? t("fitted a piece into the frame // follows a name")
    : t("joined {count} pieces // follows a name", { count: joins.length + 1 });
}
