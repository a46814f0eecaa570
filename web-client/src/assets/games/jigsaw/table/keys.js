/** @import { PlayPage } from "../../../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Piece } from "./layout.js" */
/** @import { TableView } from "./view.js" */
import { ZOOM_STEP } from "../../../canvas/viewport.js";
import { t } from "../../../language/translate.js";
import { announcePosition } from "../../../ui/screen-reader.js";
import { onKeys } from "../controls.js";
import { describePiece } from "./describe.js";
import { isLocked } from "./layout.js";

export const KEYS = [
  [t("Arrows // the keys"), t("Go from piece to piece, or move the one that you hold")],
  [t("Shift, arrows // the keys"), t("Select the next piece too, or move by a quarter")],
  [t("Enter // the key"), t("Pick a piece up, or put it down")],
  [t("Esc // the key"), t("Let go of it // a piece")],
  ["R", t("Turn it, if pieces turn")],
  ["+, −", t("Zoom // what a key does")],
  [t("Ctrl/⌘ Z, Y // the keys"), t("Undo, redo")],
];

/** Small enough that some step always brings a piece within snapping distance. */
const FINE_STEP = 0.25;

/** @type {(page: PlayPage, view: TableView, hand: Hand) => void} Lets the keyboard alone play. */
export function listenToKeys(page, view, hand) {
  const { store } = page;
  /** @type {string | undefined} The piece that the arrows have come to. */
  let current;

  /** @type {(arrow: {rows: number, columns: number}, isShifted: boolean) => void} */
  function step({ rows, columns }, isShifted) {
    if (hand.held) {
      const size = isShifted ? FINE_STEP : 1;
      // Whole steps go by the frame's grid.
      const [x, y] = [hand.held.to.x, hand.held.to.y].map((at) => Math.round(at / size) * size);
      hand.moveTo(x + size * columns, y + size * rows);
    } else {
      const next = nextPiece(rows, columns);
      if (!next) return;
      current = next.key;
      hand.select(isShifted ? [...hand.selectedPieces, next] : [next]);
    }
    follow();
  }

  /** @type {(down: number, across: number) => Piece | undefined} The nearest that way, but not far aside. */
  function nextPiece(down, across) {
    const from = current ? hand.pieceOf(current) : undefined;
    const middle = view.pointAt(view.canvas.clientWidth / 2, view.canvas.clientHeight / 2);
    /** @param {Piece} piece */
    function cost(piece) {
      const [dx, dy] = [piece.x - (from ?? middle).x, piece.y - (from ?? middle).y];
      const ahead = dx * across + dy * down;
      if (!from) return Math.hypot(dx, dy);
      return ahead > 0.3 ? ahead + 2.5 * Math.abs(dx * down + dy * across) : Infinity;
    }
    return view.visible
      .filter(
        (piece) =>
          !isLocked(piece) && piece.group.head !== from?.group.head && cost(piece) < Infinity,
      )
      .sort((a, b) => cost(a) - cost(b))[0];
  }

  function follow() {
    if (!current) return;
    const piece = { ...hand.pieceOf(current), ...hand.held?.to };
    view.reveal([piece]);
    const words = describePiece(piece, store.state.board);
    announcePosition(
      hand.held
        ? t("Holding {piece}. // the piece is not inflected, so a colon may help", { piece: words })
        : `${words}.`,
    );
  }

  function takeOrDrop() {
    if (!hand.selected.has(current ?? "")) [current] = hand.selected;
    if (hand.held) hand.drop();
    else if (current) hand.take(current);
    follow();
  }

  onKeys(page, step, (hasFocus) => ({
    r: () => hand.turn(),
    escape: () => (hand.held ? hand.release() : hand.select([])),
    enter: hasFocus ? takeOrDrop : undefined,
    "+": () => view.zoom(ZOOM_STEP),
    "=": () => view.zoom(ZOOM_STEP),
    "-": () => view.zoom(1 / ZOOM_STEP),
  }));
  // Or a piece would be kept from the others for as long as I am away.
  addEventListener("blur", () => hand.release());
  store.onDiff(({ by, patch }) => {
    if (by === store.me && current && patch.board?.pieces?.[current]?.on)
      announcePosition(
        t("Joined: {piece}.", { piece: describePiece(hand.pieceOf(current), store.state.board) }),
      );
  });
}
