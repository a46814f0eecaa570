/** @import { Game, State } from "../../../types.js" */
/** @import { Place } from "./layout.js" */
import { nameOf } from "../../../canvas/cells.js";
import { counted } from "../../../ui/format.js";
import { spokenCell } from "../../../ui/screen-reader.js";
import { edgeOf, edgesWanted, piecesOf } from "./layout.js";

const FACINGS = ["top", "right", "bottom", "left"];

/** @param {(number | undefined)[]} edges clockwise from the top */
const spokenEdges = (edges) =>
  edges
    .flatMap((edge, facing) =>
      edge === undefined ? [] : `${FACINGS[facing]} ${edge ? edge % 1000 : "flat"}`,
    )
    .join(", ");

/** @type {(sides: number[], turn: number) => string} By the numbers that the Numbers view shows. */
export const describeEdges = (sides, turn) =>
  spokenEdges(FACINGS.map((_, facing) => edgeOf(sides, facing, turn)));

/** @type {(state: State, place: Place) => string} What lies in a cell, or what would fit there. */
export function describePlace(state, place) {
  const [key, piece] =
    Object.entries(piecesOf(state)).find(([, { cell }]) => cell === nameOf(place)) ?? [];
  const content = piece
    ? `piece ${key?.slice(1)}, ${describeEdges(piece.sides, piece.turn ?? 0)}`
    : `empty, needs ${spokenEdges(edgesWanted(state, "", place)) || "no edge yet"}`;
  return `${spokenCell(nameOf(place))}: ${content}.`;
}

/** @type {Game["describe"]} */
export function describe({ patch }) {
  const moved = Object.entries(patch.board?.pieces ?? {}).filter(([, piece]) => "cell" in piece);
  if (moved.length !== 1)
    return moved.length > 1 ? `moved ${counted(moved.length, "piece")}` : undefined;
  const [[key, { cell }]] = moved;
  return cell ? `put piece ${key.slice(1)} in ${spokenCell(cell)}` : `lifted piece ${key.slice(1)}`;
}
