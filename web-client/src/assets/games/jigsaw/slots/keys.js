/** @import { PlayPage } from "../../../types.js" */
/** @import { HeldPiece } from "./held-piece.js" */
/** @import { Place } from "./layout.js" */
import { t } from "../../../language/translate.js";
import { ARROWS, isDelete, isTyping, nameOfKey, shortcutOf } from "../../../ui/keys.js";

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
export function listenToKeys({ store, send }, heldPiece, { isOnBoard, pieceAt, reveal }) {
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

  /** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  function actionOf(event) {
    if (event.ctrlKey || event.metaKey) {
      const type = shortcutOf(event);
      return type && (() => send({ type }));
    }
    if (isDelete(event)) return () => heldPiece.drop(undefined);
    const name = nameOfKey(event);
    const arrow = ARROWS.get(name);
    if (arrow) return () => step(arrow);
    return new Map([
      ["r", () => heldPiece.turn()],
      ["escape", () => heldPiece.release()],
      ["enter", event.target instanceof HTMLCanvasElement ? putOrTake : undefined],
    ]).get(name);
  }

  addEventListener("keydown", (event) => {
    const action = !isTyping(event) && store.me && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
