/** @import { Place } from "../../../canvas/cells.js" */
/** @import { Cut } from "./cut.js" */
/** @import { Picture } from "./picture.js" */

/**
 * A piece to be painted.
 * @typedef {object} Painted
 * @property {Place} home counted from 0
 * @property {number} x in pieces, of its top left corner
 * @property {number} y
 * @property {number} turn
 * @property {string} [mark] a colour to outline it in
 */

/** @typedef {{x: number, y: number, scale: number}} Placing where 0, 0 is and a piece's side, in pixels */

/** The colour of a hint. */
export const LIT = "#ffe14d";

/** A piece of fewer pixels has no room for a bevel. */
const SMALL_PIXELS = 15;

/** Paints pieces as card that is lit from the top left. */
export class PiecePainter {
  /**
   * @param {Picture} picture
   * @param {Cut} cut
   */
  constructor(picture, cut) {
    this.picture = picture;
    this.cut = cut;
  }

  /**
   * Two fills stand in for a blur, which would cost ten times as much.
   * @type {(context: CanvasRenderingContext2D, placing: Placing, piece: Painted, height?: number) => void}
   */
  shadow(context, placing, piece, height = 0.035) {
    context.fillStyle = placing.scale < SMALL_PIXELS ? "#0007" : "#0004";
    for (const offset of placing.scale < SMALL_PIXELS ? [2 * height] : [height, 1.7 * height]) {
      goTo(context, placing, piece, 0.6 * offset, offset);
      context.fill(this.cut.outline(piece.home));
    }
    context.resetTransform();
  }

  /** @type {(context: CanvasRenderingContext2D, placing: Placing, piece: Painted) => void} */
  face(context, placing, piece) {
    const { home, mark } = piece;
    const { scale } = placing;
    const outline = this.cut.outline(home);
    const { rows, columns } = this.picture;
    /** @type {(colour: string, width: number, offset: number) => void} */
    function stroke(colour, width, offset) {
      goTo(context, placing, piece, offset, offset);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(outline);
    }

    context.save();
    goTo(context, placing, piece);
    context.clip(outline);
    context.drawImage(
      this.picture.sizedFor(scale),
      -home.column - 0.5,
      -home.row - 0.5,
      columns,
      rows,
    );
    if (scale >= SMALL_PIXELS) {
      const bevel = 0.014 + 0.5 / scale;
      stroke("#ffffff70", bevel, bevel * 0.6);
      stroke("#00000059", bevel, -bevel * 0.6);
    }
    stroke(scale < SMALL_PIXELS ? "#fff5" : "#0007", 1 / scale, 0);
    if (mark) stroke(mark, 0.09 + 2 / scale, 0);
    context.restore();
  }

  /** @type {(context: CanvasRenderingContext2D, placing: Placing, piece: Painted) => void} */
  glow(context, placing, piece) {
    context.save();
    goTo(context, placing, piece);
    context.lineJoin = "round";
    for (const [colour, width] of /** @type {const} */ ([
      [`${LIT}55`, 0.2 + 10 / placing.scale],
      [LIT, 0.06 + 4 / placing.scale],
    ])) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(this.cut.outline(piece.home));
    }
    context.restore();
    this.face(context, placing, piece);
  }
}

/** @type {(context: CanvasRenderingContext2D, placing: Placing, piece: Painted, dx?: number, dy?: number) => void} */
function goTo(context, { x, y, scale }, piece, dx = 0, dy = 0) {
  const angle = (piece.turn * Math.PI) / 2;
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  context.setTransform(
    cos,
    sin,
    -sin,
    cos,
    x + (piece.x + 0.5 + dx) * scale,
    y + (piece.y + 0.5 + dy) * scale,
  );
}
