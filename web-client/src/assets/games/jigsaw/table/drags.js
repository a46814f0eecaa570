/** @import { Store } from "../../../state/store.js" */
/** @import { Drag } from "./moving.js" */
import { isLocked, layoutOf, lieOf } from "./layout.js";

/** @type {(store: Store) => Drag[]} What the other players are carrying over the table. */
export const othersDrags = ({ drags, state }) =>
  [...drags].flatMap(([player, { piece, x, y, turn }]) => {
    const lie = lieOf(layoutOf(state.board), piece);
    if (isLocked(lie)) return [];
    const { name } = state.players[player];
    const to = { x, y, turn: turn ?? lie.turn };
    return { player, name, key: piece, lies: lie.group.members, to };
  });
