/** @import { Table } from "../../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Place } from "./layout.js" */
import { ARROWS, isTyping, shortcutOf } from "../../ui/keys.js";

export const KEYS = [
  ["Tab", "Go through the loose pieces"],
  ["Enter", "Pick a piece up, or put it down"],
  ["Arrows", "Choose a cell"],
  ["R", "Turn the piece"],
  ["Delete", "Put it back in the tray"],
  ["Esc", "Let go of it"],
  ["Ctrl/⌘ Z, Y", "Undo, redo"],
];

/**
 * Lets a player move pieces with the keyboard alone.
 *
 * @param {Table} table
 * @param {Hand} hand
 * @param {object} board
 * @param {(place: Place) => boolean} board.isOnBoard
 * @param {(place: Place) => string | undefined} board.pieceAt
 * @param {(place: Place) => void} board.reveal
 */
export function listenToKeys({ store, send }, hand, { isOnBoard, pieceAt, reveal }) {
  /** @param {{rows: number, columns: number}} arrow */
  function step({ rows, columns }) {
    const next = hand.over
      ? { row: hand.over.row + rows, column: hand.over.column + columns }
      : { row: 0, column: 0 };
    if (!isOnBoard(next)) return;
    hand.hover(next);
    reveal(next);
  }

  const putOrTake = () =>
    hand.over && (hand.key ? hand.drop(hand.over) : hand.take(pieceAt(hand.over) ?? "k1"));

  /** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  function actionOf(event) {
    if (event.ctrlKey || event.metaKey) {
      const type = shortcutOf(event);
      return type && (() => send({ type }));
    }
    const name = event.key.toLowerCase();
    const arrow = ARROWS.get(name);
    if (arrow) return () => step(arrow);
    return new Map([
      ["r", () => hand.turn()],
      ["escape", () => hand.release()],
      ["delete", () => hand.drop(undefined)],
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
