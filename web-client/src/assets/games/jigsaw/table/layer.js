/** @import { PiecePainter, Placing } from "../pieces/painter.js" */
/** @import { Bounds, Piece } from "./layout.js" */
import { newCanvas } from "../../../canvas/surface.js";
import { REACH } from "../pieces/cut.js";
import { isLocked, reaches } from "./layout.js";

/**
 * Paints pieces from the bottom up. A group's shadows go under all of its faces.
 * @type {(context: CanvasRenderingContext2D, placing: Placing, painter: PiecePainter, pieces: Piece[], height?: number) => void}
 */
export function paintPieces(context, placing, painter, pieces, height) {
  for (let start = 0, end = 0; start < pieces.length; start = end) {
    while (pieces[end]?.group === pieces[start].group) end++;
    const members = pieces.slice(start, end);
    if (!isLocked(pieces[start]))
      for (const piece of members) painter.shadow(context, placing, piece, height);
    for (const piece of members) painter.face(context, placing, piece);
  }
}

/** The frame and the pieces that lie still, as pixels. Only what changes is painted again. */
export class Layer {
  #context;
  #painter;

  /**
   * @param {PiecePainter} painter
   * @param {Placing} placing in whole pixels
   * @param {{width: number, height: number}} size
   * @param {Piece[]} pieces from the bottom up
   */
  constructor(painter, placing, { width, height }, pieces) {
    this.#painter = painter;
    this.#context = newCanvas(width, height);
    this.canvas = this.#context.canvas;
    this.placing = placing;
    this.repaint([this.#boundsOf(0, 0, width, height)], pieces);
  }

  /**
   * Pans, and paints only what comes into view.
   * @type {(placing: Placing, pieces: Piece[]) => void}
   */
  moveTo(placing, pieces) {
    const [dx, dy] = [placing.x - this.placing.x, placing.y - this.placing.y];
    if (!dx && !dy) return;
    const { width, height } = this.canvas;
    this.#context.globalCompositeOperation = "copy";
    this.#context.drawImage(this.canvas, dx, dy);
    this.#context.globalCompositeOperation = "source-over";
    this.placing = placing;
    if (dx)
      this.repaint([this.#boundsOf(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height)], pieces);
    if (dy)
      this.repaint([this.#boundsOf(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy))], pieces);
  }

  /** @type {(areas: Bounds[], pieces: Piece[]) => void} */
  repaint(areas, pieces) {
    const context = this.#context;
    const { x, y, scale } = this.placing;
    const all = this.#boundsOf(-1, -1, this.canvas.width + 2, this.canvas.height + 2);
    context.save();
    context.beginPath();
    for (const { left, top, right, bottom } of areas) {
      const [fromX, fromY] = [Math.round(x + left * scale), Math.round(y + top * scale)];
      context.rect(
        fromX,
        fromY,
        Math.round(x + right * scale) - fromX,
        Math.round(y + bottom * scale) - fromY,
      );
    }
    context.clip();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#paintFrame();
    const touched = pieces.filter(
      (piece) => reaches(piece, all, REACH) && areas.some((area) => reaches(piece, area, REACH)),
    );
    paintPieces(context, this.placing, this.#painter, touched);
    context.restore();
  }

  #paintFrame() {
    const context = this.#context;
    const { x, y, scale } = this.placing;
    const { rows, columns } = this.#painter.picture;
    const rim = Math.max(1.5, 0.04 * scale);
    context.fillStyle = "#0003";
    context.fillRect(x, y, columns * scale, rows * scale);
    context.lineWidth = rim;
    context.strokeStyle = "#ffffff4d";
    context.strokeRect(x - rim / 2, y - rim / 2, columns * scale + rim, rows * scale + rim);
  }

  /** @type {(left: number, top: number, width: number, height: number) => Bounds} From pixels. */
  #boundsOf(left, top, width, height) {
    const { x, y, scale } = this.placing;
    return {
      left: (left - x) / scale,
      top: (top - y) / scale,
      right: (left + width - x) / scale,
      bottom: (top + height - y) / scale,
    };
  }
}
