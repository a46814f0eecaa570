/** @import { State } from "../../../types.js" */
/** @import { PieceImages } from "./piece-images.js" */
import { fromServer, t } from "../../../language/translate.js";
import { edgeOf, piecesOf } from "./layout.js";

/**
 * The solver's words. Those of older games quote an edge's number, which only Numbers may show.
 * @type {(state: State, images: PieceImages) => string | undefined}
 */
export function hintText(state, images) {
  const { hint = {} } = state.board;
  const { piece, cell, other, text } = hint;
  const said = fromServer(hint, text);
  if (!cell && !other) return said;
  const words = /edge \d/.test(text)
    ? t("This piece carries on the picture of the one beside it.")
    : said;
  if (!images.isNumbered) return words;
  const { column, turn } = images.homeOf(piece);
  const edge = edgeOf(piecesOf(state)[piece].sides, column === 0 ? 0 : 3, turn);
  return `${words} ${t("It joins by the edge {number}. // a piece", { number: edge % 1000 })}`;
}

/** @type {(state: Pick<State, "board">) => string[]} The two pieces that a hint says join. */
export const litIn = ({ board: { hint } }) => (hint?.other ? [hint.piece, hint.other] : []);
