/** @import { Frame } from "../../surface.js" */
/** @import { State } from "../../types.js" */
/** @import { Art } from "./art.js" */
import { colourOf } from "../../colours.js";
import { Pen } from "../../pen.js";
import { SPAN } from "./art.js";
import { piecesOf, placeOf } from "./layout.js";

export const LARGEST_PIECE = 190;

const FRAME = "#232b3a";
const FELT = "#e4dfd1";
const RULE = "#d3cdbc";

/**
 * @typedef {object} Ui
 * @property {string} [lifted] a placed piece that is in my hand
 * @property {{player: string, cell: string, name?: string, holding?: string}[]} cursors
 */

/** @type {(context: CanvasRenderingContext2D, frame: Frame, state: Pick<State, "board">, art: Art, ui: Ui) => void} */
export function draw(context, frame, state, art, { lifted, cursors }) {
  const { rows, cols } = state.board;
  const pen = new Pen(context, frame);
  pen.board(rows, cols, FRAME);
  for (let index = 0; index < rows * cols; index++) {
    pen.tile({ row: Math.floor(index / cols), column: index % cols }, FELT, RULE);
  }

  /** @type {(key: string, cell: string, turn: number, scale: number) => void} */
  const put = (key, cell, turn, scale) => {
    const { row, column } = placeOf(cell);
    const size = SPAN * frame.cell * scale;
    context.translate(frame.x + (column + 0.5) * frame.cell, frame.y + (row + 0.5) * frame.cell);
    context.rotate((turn * Math.PI) / 2);
    context.drawImage(art.bitmap(key), -size / 2, -size / 2, size, size);
    context.resetTransform();
  };
  for (const [key, { cell, turn = 0 }] of Object.entries(piecesOf(state))) {
    if (cell && key !== lifted) put(key, cell, turn, 1);
  }
  for (const { player, cell, name, holding } of cursors) {
    if (holding) put(holding, cell, 0, 0.7);
    pen.outline(placeOf(cell), colourOf(player));
    if (name) pen.tag(placeOf(cell), name, colourOf(player));
  }
}
