/** @import { State } from "../../../types.js" */
/** @import { PieceImages } from "./piece-images.js" */
import { edgeOf, piecesOf } from "./layout.js";

/**
 * The solver's words. Those of older games quote an edge's number, which only Numbers may show.
 * @type {(state: State, images: PieceImages) => string | undefined}
 */
export function hintText(state, images) {
  const { piece, cell, other, text } = state.board.hint ?? {};
  if (!cell && !other) return text;
  const words = /edge \d/.test(text)
    ? "This piece carries on the picture of the one beside it."
    : text;
  if (!images.isNumbered) return words;
  const { column, turn } = images.homeOf(piece);
  const edge = edgeOf(piecesOf(state)[piece].sides, column === 0 ? 0 : 3, turn);
  return `${words} It joins by the edge ${edge % 1000}.`;
}

/** @type {(state: Pick<State, "board">) => string[]} The two pieces that a hint says join. */
export const litIn = ({ board: { hint } }) => (hint?.other ? [hint.piece, hint.other] : []);
