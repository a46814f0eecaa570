/** @import { State } from "../../types.js" */
import { homesOf, piecesOf } from "./layout.js";
import { seededRandom, paintPicture } from "./picture.js";

/** A piece's bitmap is this many cells across, to hold its knobs. */
export const SPAN = 1.6;

const PICTURE_PIXELS = 2000;
const LARGEST_PIECE_PIXELS = 260;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * An edge's curve, as Bézier points along and out of a side. The piece that does not own the knob
 * gets the same curve, backwards and inwards.
 *
 * @type {(edge: number, hasKnob: boolean) => number[][]}
 */
function curveOf(edge, hasKnob) {
  const random = seededRandom(edge);
  const middle = 0.4 + 0.2 * random();
  const [neck, head, height, lean] = [
    0.04 + 0.04 * random(),
    0.17 + 0.1 * random(),
    0.24 + 0.09 * random(),
    0.12 * random() - 0.06,
  ];
  const points = [
    [0, 0],
    [0.2, 0.08 * random() - 0.04],
    [middle + neck, -0.07],
    [middle - neck, 0.07],
    [middle - head + lean, height],
    [middle + head + lean, height],
    [middle + neck, 0.07],
    [middle - neck, -0.07],
    [0.8, 0.08 * random() - 0.04],
    [1, 0],
  ];
  return hasKnob ? points : points.map(([along, out]) => [1 - along, -out]).reverse();
}

/** The pieces' bitmaps, each drawn once, unturned. */
export class PieceImages {
  #pieces;
  #homes;
  #owners;
  #pixels;
  #picture;
  #numbered = false;
  /** @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();

  /** @param {Pick<State, "board">} state */
  constructor(state) {
    const { rows, cols } = state.board;
    this.#pieces = piecesOf(state);
    ({ homes: this.#homes, owners: this.#owners } = homesOf(this.#pieces));
    this.#pixels = Math.min(
      LARGEST_PIECE_PIXELS,
      Math.floor(PICTURE_PIXELS / Math.max(rows, cols)),
    );
    const context = newCanvas(cols * this.#pixels, rows * this.#pixels);
    context.scale(this.#pixels, this.#pixels);
    paintPicture(
      context,
      rows,
      cols,
      this.#pieces.k1.sides.reduce((a, b) => a + b),
    );
    this.#picture = context.canvas;
  }

  /** @param {boolean} shown */
  showNumbers(shown) {
    this.#numbered = shown;
    this.#bitmaps.clear();
  }

  /** @param {string} key */
  bitmap(key) {
    const bitmap = this.#bitmaps.get(key) ?? this.#cut(key);
    this.#bitmaps.set(key, bitmap);
    return bitmap;
  }

  /** @param {string} key */
  #cut(key) {
    const side = Math.round(SPAN * this.#pixels);
    const context = newCanvas(side, side);
    const { row = 0, column = 0, turn = 0 } = this.#homes.get(key) ?? {};
    const outline = this.#outline(key);
    context.setTransform(side / SPAN, 0, 0, side / SPAN, side / 2, side / 2);
    context.save();
    context.clip(outline);

    context.save();
    context.rotate((-turn * Math.PI) / 2);
    const [left, top] = [column, row].map((at) => (at + 0.5 - SPAN / 2) * this.#pixels);
    context.drawImage(this.#picture, left, top, side, side, -SPAN / 2, -SPAN / 2, SPAN, SPAN);
    context.restore();

    for (const [width, colour] of /** @type {const} */ ([
      [0.05, "rgb(255 255 255 / 35%)"],
      [0.02, "rgb(20 24 34 / 80%)"],
    ])) {
      context.lineWidth = width;
      context.strokeStyle = colour;
      context.stroke(outline);
    }
    context.restore();
    if (this.#numbered) this.#number(context, key);
    return context.canvas;
  }

  /** @param {string} key */
  #outline(key) {
    const outline = new Path2D("M-0.5 -0.5");
    this.#pieces[key].sides.forEach((edge, facing) => {
      const turn = new DOMMatrix().rotate(90 * facing);
      const hasKnob = this.#owners.get(edge)?.[edge % 2] === key;
      const curve = edge
        ? curveOf(edge, hasKnob)
        : [
            [0, 0],
            [0, 0],
            [1, 0],
            [1, 0],
          ];
      const points = curve.map(([along, out]) =>
        turn.transformPoint({ x: along - 0.5, y: -0.5 - out }),
      );
      for (let i = 1; i < points.length; i += 3) {
        const [a, b, c] = points.slice(i);
        outline.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
      }
    });
    return outline;
  }

  /** @type {(context: CanvasRenderingContext2D, key: string) => void} Three digits fit beside a knob. */
  #number(context, key) {
    context.scale(0.01, 0.01);
    Object.assign(context, {
      font: "700 16px sans-serif",
      textAlign: "center",
      lineWidth: 4,
      lineJoin: "round",
    });
    Object.assign(context, { strokeStyle: "#fff", fillStyle: "#232b3a" });
    for (const edge of this.#pieces[key].sides) {
      const text = `${edge}`.slice(-3);
      context.strokeText(text, -27, -31);
      context.fillText(text, -27, -31);
      context.rotate(Math.PI / 2);
    }
  }
}
