/** @import { Store } from "../../../state/store.js" */
/** @import { Drag } from "./moving.js" */
import { isLocked, layoutOf, pieceOf } from "./layout.js";

/** @type {(store: Store) => Drag[]} What the other players are carrying over the table. */
export const othersDrags = ({ drags, state }) =>
  [...drags].flatMap(([player, { piece: key, x, y, turn }]) => {
    const piece = pieceOf(layoutOf(state.board), key);
    if (isLocked(piece)) return [];
    const { name } = state.players[player];
    const to = { x, y, turn: turn ?? piece.turn };
    return { player, name, key, pieces: piece.group.members, to };
  });
