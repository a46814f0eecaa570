/** @import { Place } from "../../../canvas/cells.js" */
/** @import { PlayPage } from "../../../types.js" */
/** @import { HeldPiece } from "./held-piece.js" */
import { t } from "../../../language/translate.js";
import { onKeys } from "../controls.js";

export const KEYS = [
  [t("Tab // the key"), t("Go through the loose pieces")],
  [t("Enter // the key"), t("Pick a piece up, or put it down")],
  [t("Arrows // the keys"), t("Choose a cell")],
  ["R", t("Turn the piece")],
  [t("Delete // the key"), t("Put it back in the tray // a piece")],
  [t("Esc // the key"), t("Let go of it // a piece")],
  [t("Ctrl/⌘ Z, Y // the keys"), t("Undo, redo")],
];

/**
 * Lets a player move pieces with the keyboard alone.
 *
 * @param {PlayPage} page
 * @param {HeldPiece} heldPiece
 * @param {object} board
 * @param {(place: Place) => boolean} board.isOnBoard
 * @param {(place: Place) => string | undefined} board.pieceAt
 * @param {(place: Place) => void} board.reveal
 */
export function listenToKeys(page, heldPiece, { isOnBoard, pieceAt, reveal }) {
  /** @param {{rows: number, columns: number}} arrow */
  function step({ rows, columns }) {
    const next = heldPiece.over
      ? { row: heldPiece.over.row + rows, column: heldPiece.over.column + columns }
      : { row: 0, column: 0 };
    if (!isOnBoard(next)) return;
    heldPiece.hover(next);
    reveal(next);
  }

  const putOrTake = () =>
    heldPiece.over &&
    (heldPiece.key
      ? heldPiece.drop(heldPiece.over)
      : heldPiece.take(pieceAt(heldPiece.over) ?? "k1"));

  const putBack = () => heldPiece.drop(undefined);

  onKeys(page, step, (hasFocus) => ({
    r: () => heldPiece.turn(),
    escape: () => heldPiece.release(),
    enter: hasFocus ? putOrTake : undefined,
    delete: putBack,
    backspace: putBack,
  }));
}
