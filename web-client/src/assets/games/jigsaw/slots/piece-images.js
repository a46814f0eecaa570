/** @import { State } from "../../../types.js" */
import { newCanvas } from "../../../canvas/surface.js";
import { GALLERY } from "../gallery/gallery.js";
import { Cut } from "../pieces/cut.js";
import { LIT, PiecePainter } from "../pieces/painter.js";
import { Picture } from "../pieces/picture.js";
import { homesOf, piecesOf } from "./layout.js";

/** A piece's bitmap is this many cells across, to hold its knobs. */
export const SPAN = 1.7;

const PICTURE_PIXELS = 2000;
const LARGEST_PIECE_PIXELS = 260;

/** The pieces' bitmaps, each drawn once, unturned. */
export class PieceImages {
  isNumbered = false;
  #pieces;
  #homes;
  #pixels;
  #painter;
  /** @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();

  /** @param {Pick<State, "board">} state */
  constructor(state) {
    const { rows, cols, picture } = state.board;
    this.#pieces = piecesOf(state);
    this.#homes = homesOf(this.#pieces);
    this.#pixels = Math.min(
      LARGEST_PIECE_PIXELS,
      Math.floor(PICTURE_PIXELS / Math.max(rows, cols)),
    );
    const seed = this.#pieces.k1.sides.reduce((a, b) => a + b);
    this.picture = new Picture(picture ?? [...GALLERY.keys()][seed % GALLERY.size], rows, cols);
    this.picture.onLoad(() => this.#bitmaps.clear());
    this.#painter = new PiecePainter(this.picture, new Cut(rows, cols, seed));
  }

  /** @param {boolean} shown */
  showNumbers(shown) {
    this.isNumbered = shown;
    this.#bitmaps.clear();
  }

  /** @param {string} key */
  bitmap(key) {
    const bitmap = this.#bitmaps.get(key) ?? this.#paint(key, undefined);
    this.#bitmaps.set(key, bitmap);
    return bitmap;
  }

  /** @param {string} key as a hint shows it */
  litBitmap(key) {
    return this.#paint(key, LIT);
  }

  /** @param {string} key */
  homeOf(key) {
    return this.#homes.get(key) ?? { row: 0, column: 0, turn: 0 };
  }

  /** @type {(key: string, mark: string | undefined) => HTMLCanvasElement} */
  #paint(key, mark) {
    const side = Math.round(SPAN * this.#pixels);
    const [upright, context] = [newCanvas(side, side), newCanvas(side, side)];
    const home = this.homeOf(key);
    const placing = { x: side / 2, y: side / 2, scale: side / SPAN };
    // It is lit as it will lie in its place.
    this.#painter.face(upright, placing, { home, x: -0.5, y: -0.5, turn: 0, mark });
    context.translate(side / 2, side / 2);
    context.rotate((-home.turn * Math.PI) / 2);
    context.drawImage(upright.canvas, -side / 2, -side / 2);
    if (this.isNumbered) {
      context.setTransform(placing.scale / 100, 0, 0, placing.scale / 100, side / 2, side / 2);
      this.#number(context, key);
    }
    return context.canvas;
  }

  /** @type {(context: CanvasRenderingContext2D, key: string) => void} Three digits fit beside a knob. */
  #number(context, key) {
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
