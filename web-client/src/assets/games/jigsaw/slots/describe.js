/** @import { Place } from "../../../canvas/cells.js" */
/** @import { Game, State } from "../../../types.js" */
import { nameOf } from "../../../canvas/cells.js";
import { t } from "../../../language/translate.js";
import { spokenCell } from "../../../ui/screen-reader.js";
import { edgeOf, edgesWanted, keyAt, piecesOf } from "./layout.js";

/** @type {((edge: string | number) => string)[]} */
const FACINGS = [
  (edge) => t("top {edge} // a side of a piece, then its number or “flat”", { edge }),
  (edge) => t("right {edge} // a side of a piece, then its number or “flat”", { edge }),
  (edge) => t("bottom {edge} // a side of a piece, then its number or “flat”", { edge }),
  (edge) => t("left {edge} // a side of a piece, then its number or “flat”", { edge }),
];

/** @param {(number | undefined)[]} edges clockwise from the top */
const spokenEdges = (edges) =>
  edges
    .flatMap((edge, facing) =>
      edge === undefined
        ? []
        : FACINGS[facing](edge ? edge % 1000 : t("flat // a straight edge of a piece")),
    )
    .join(", ");

/** @type {(sides: number[], turn: number) => string} By the numbers that the Numbers view shows. */
export const describeEdges = (sides, turn) =>
  spokenEdges(FACINGS.map((_, facing) => edgeOf(sides, facing, turn)));

/** @type {(state: State, place: Place) => string} What lies in a cell, or what would fit there. */
export function describePlace(state, place) {
  const key = keyAt(state, place);
  const piece = key && piecesOf(state)[key];
  const edges = piece
    ? describeEdges(piece.sides, piece.turn ?? 0)
    : spokenEdges(edgesWanted(state, "", place));
  const empty = edges
    ? t("empty, needs {edges} // a cell, and a list of edges", { edges })
    : t("empty, needs no edge yet // a cell");
  const content = key ? t("piece {number}, {edges}", { number: key.slice(1), edges }) : empty;
  return `${spokenCell(nameOf(place))}: ${content}.`;
}

/** @type {Game["describe"]} */
export function describe({ patch }) {
  const moved = Object.entries(patch.board?.pieces ?? {}).filter(([, piece]) => "cell" in piece);
  if (moved.length === 0) return undefined;
  if (moved.length > 1)
    return t("moved {count, plural, one {# piece} other {# pieces}} // follows a name", {
      count: moved.length,
    });
  const [[key, { cell }]] = moved;
  const number = key.slice(1);
  return cell
    ? t("put piece {number} in {cell} // follows a name", { number, cell: spokenCell(cell) })
    : t("lifted piece {number} // follows a name", { number });
}
