/** @import { Frame } from "../../../canvas/surface.js" */
/** @import { State } from "../../../types.js" */
/** @import { PieceImages } from "./piece-images.js" */
import { CellPainter } from "../../../canvas/cell-painter.js";
import { placeOf, placesIn } from "../../../canvas/cells.js";
import { colourOf } from "../../../ui/colours.js";
import { changeTest } from "../../../ui/dom.js";
import { lightDark } from "../../../ui/theme.js";
import { tableColour } from "../settings.js";
import { litIn } from "./hint.js";
import { piecesOf } from "./layout.js";
import { SPAN } from "./piece-images.js";

export const LARGEST_PIECE = 190;

const FRAME = lightDark("#232b3a", "#07090d");
const RULE = "#7f858f";
const HELD_SCALE = 0.7;

/**
 * @typedef {object} Ui
 * @property {string} [lifted] a placed piece that I am dragging
 * @property {{player: string, cell: string, name?: string, holding?: string}[]} cursors
 */

/**
 * Makes the function that paints a board. It keeps the placed pieces as one layer, since cursors
 * move far more often than pieces do.
 *
 * @param {PieceImages} images
 * @returns {(context: CanvasRenderingContext2D, frame: Frame, state: Pick<State, "board">, ui: Ui) => void}
 */
export function painterOf(images) {
  const layer = document.createElement("canvas");
  const hasChanged = changeTest();

  return (context, frame, state, { lifted, cursors }) => {
    const { width, height } = context.canvas;
    const sources = [
      piecesOf(state),
      lifted,
      tableColour(),
      state.board.hint,
      images.bitmap("k1"),
      width,
      height,
      frame.x,
      frame.y,
      frame.cell,
    ];
    if (hasChanged(...sources)) {
      Object.assign(layer, { width, height });
      drawPlaced(
        /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d")),
        frame,
        state,
        images,
        lifted,
      );
    }
    if (width > 0 && height > 0) context.drawImage(layer, 0, 0);

    const painter = new CellPainter(context, frame);
    for (const { player, cell, name, holding } of cursors) {
      if (holding) put(context, frame, images.bitmap(holding), cell, 0, HELD_SCALE);
      painter.outline(placeOf(cell), colourOf(player));
      if (name) painter.tag(placeOf(cell), name, colourOf(player));
    }
  };
}

/** @type {(context: CanvasRenderingContext2D, frame: Frame, state: Pick<State, "board">, images: PieceImages, lifted?: string) => void} */
function drawPlaced(context, frame, state, images, lifted) {
  const { rows, cols } = state.board;
  const painter = new CellPainter(context, frame);
  painter.board(rows, cols, FRAME);
  for (const place of placesIn(rows, cols)) painter.tile(place, tableColour(), RULE);
  for (const [key, { cell, turn = 0 }] of Object.entries(piecesOf(state))) {
    if (cell && key !== lifted) put(context, frame, images.bitmap(key), cell, turn, 1);
  }
  for (const key of litIn(state)) {
    const { cell, turn = 0 } = piecesOf(state)[key];
    if (cell && key !== lifted) put(context, frame, images.litBitmap(key), cell, turn, 1);
  }
}

/** @type {(context: CanvasRenderingContext2D, frame: Frame, bitmap: HTMLCanvasElement, cell: string, turn: number, scale: number) => void} */
function put(context, frame, bitmap, cell, turn, scale) {
  const { row, column } = placeOf(cell);
  const size = SPAN * frame.cell * scale;
  context.translate(frame.x + (column + 0.5) * frame.cell, frame.y + (row + 0.5) * frame.cell);
  context.rotate((turn * Math.PI) / 2);
  context.drawImage(bitmap, -size / 2, -size / 2, size, size);
  context.resetTransform();
}
