/** @import { Diff } from "../../../types.js" */
/** @import { Board, Lie } from "./layout.js" */
import { counted } from "../../../ui/format.js";
import { FRAME, isLocked } from "./layout.js";

const PARTS = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];

/** @type {(lie: Lie, board: Board) => string} For someone who cannot see it. */
export function describeLie(lie, { rows, cols }) {
  const { home, group, isEdge, turn, x, y } = lie;
  if (isLocked(lie)) return "a piece in its place in the frame";
  const isCorner = home.row % (rows - 1) === 0 && home.column % (cols - 1) === 0;
  const single = isCorner ? "a corner" : isEdge ? "an edge piece" : "a piece";
  const what = group.members.length > 1 ? `a group of ${group.members.length}` : single;
  const part =
    PARTS[Math.floor((3 * (home.row + 0.5)) / rows)][Math.floor((3 * (home.column + 0.5)) / cols)];
  const turned = turn ? `, turned ${counted(turn, "quarter")}` : "";
  const [row, column] = [y, x].map((at) => Math.round(4 * at) / 4 + 1);
  return `${what} from the ${part} of the picture${turned}, at row ${row}, column ${column}`;
}

/** @type {(diff: Diff) => string[]} What each of the groups that it has joined is now on. */
export const joinsIn = ({ patch }) =>
  Object.values(patch.board?.pieces ?? {}).flatMap(({ on }) => on ?? []);

/** @param {Diff} diff only a join is worth an interruption */
export function describe(diff) {
  const joins = joinsIn(diff);
  if (joins.length === 0) return undefined;
  return joins.includes(FRAME)
    ? "fitted a piece into the frame"
    : `joined ${joins.length + 1} pieces`;
}
