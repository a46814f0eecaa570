/** @import { PiecePainter, Placing } from "../pieces/painter.js" */
/** @import { Bounds, Piece, Pose } from "./layout.js" */
import { colourOf } from "../../../ui/colours.js";
import { ON_COLOUR, inTheme } from "../../../ui/theme.js";
import { LIT } from "../pieces/painter.js";

const LONGEST_NAME_PIXELS = 120;

/** @type {(context: CanvasRenderingContext2D, placing: Placing, painter: PiecePainter, lit: Piece[]) => void} */
export function paintHint(context, placing, painter, lit) {
  const { x, y, scale } = placing;
  const ends = lit.map((piece) => [x + (piece.x + 0.5) * scale, y + (piece.y + 0.5) * scale]);
  const length = ends.length === 2 ? Math.hypot(lit[0].x - lit[1].x, lit[0].y - lit[1].y) : 0;
  if (length > 2) {
    // From the rim of one to the rim of the other, since small pieces are hard to spot.
    context.save();
    context.beginPath();
    for (const share of [0.8 / length, 1 - 0.8 / length])
      context.lineTo(
        ends[0][0] + share * (ends[1][0] - ends[0][0]),
        ends[0][1] + share * (ends[1][1] - ends[0][1]),
      );
    context.setLineDash([7 * devicePixelRatio, 6 * devicePixelRatio]);
    for (const [colour, width] of /** @type {const} */ ([
      ["#0009", 4.5],
      [LIT, 2.5],
    ])) {
      context.strokeStyle = colour;
      context.lineWidth = width * devicePixelRatio;
      context.stroke();
    }
    context.restore();
  }
  for (const piece of lit) painter.glow(context, placing, piece);
}

/** @type {(context: CanvasRenderingContext2D, placing: Placing, tag: {name: string, player: string, at: Pose}) => void} */
export function paintName(context, { x, y, scale }, { name, player, at }) {
  context.setTransform(
    devicePixelRatio,
    0,
    0,
    devicePixelRatio,
    x + (at.x + 0.5) * scale,
    y + (at.y - 0.3) * scale,
  );
  Object.assign(context, {
    font: "600 13px system-ui, sans-serif",
    textAlign: "center",
    lineCap: "round",
    lineWidth: 22,
  });
  const half = Math.min(context.measureText(name).width, LONGEST_NAME_PIXELS) / 2;
  context.strokeStyle = inTheme(colourOf(player));
  context.stroke(new Path2D(`M${-half + 2}-12H${half - 2}`));
  context.fillStyle = inTheme(ON_COLOUR);
  context.fillText(name, 0, -7.5, LONGEST_NAME_PIXELS);
  context.resetTransform();
}

/** @type {(context: CanvasRenderingContext2D, placing: Placing, box: Bounds) => void} */
export function paintSelectionBox(context, { x, y, scale }, { left, top, right, bottom }) {
  const box = new Path2D();
  box.rect(x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale);
  Object.assign(context, {
    fillStyle: "#7fe7ff30",
    strokeStyle: "#7fe7ff",
    lineWidth: 1.5 * devicePixelRatio,
  });
  context.fill(box);
  context.stroke(box);
}

/** @type {(context: CanvasRenderingContext2D, placing: Placing, table: Bounds) => void} */
export function paintTableEdge(context, { x, y, scale }, { left, top, right, bottom }) {
  /** @type {[number, number, number, number]} */
  const table = [x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale];
  context.beginPath();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.rect(...table);
  Object.assign(context, { fillStyle: "#0005", strokeStyle: "#fff2", lineWidth: devicePixelRatio });
  context.fill("evenodd");
  context.strokeRect(...table);
}
