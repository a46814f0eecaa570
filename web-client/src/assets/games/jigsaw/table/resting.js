/** @import { PiecePainter, Placing } from "../pieces/painter.js" */
/** @import { Piece } from "./layout.js" */
import { REACH } from "../pieces/cut.js";
import { Layer } from "./layer.js";
import { boundsOf, isLocked, isSamePose } from "./layout.js";

/** A zoom that has paused for this long is painted sharply. */
const SETTLE_MILLIS = 140;

/** With more changes than this, one box around them all is quicker than a box each. */
const MOST_AREAS = 80;

/** @param {Piece} piece Small groups lie on larger ones, so that none is lost under another. */
const heightOf = (piece) =>
  isLocked(piece) ? -Infinity : -Math.ceil(Math.log2(piece.group.members.length));

/**
 * The pieces that lie still. They are kept as two layers, the whole table and the part in view, so
 * that a frame only copies pixels, and a zoom stretches them until it rests.
 */
export class RestingPieces {
  /** @type {Piece[]} From the bottom up. */
  pieces = [];
  #painter;
  #repaint;
  /** @type {Map<string, Piece>} */
  #byKey = new Map();
  /** @type {Map<string, number>} When each was last put down. */
  #putDown = new Map();
  #changes = 0;
  /** @type {Layer | undefined} */
  #whole;
  /** @type {Layer | undefined} */
  #inView;
  #zoom = { scale: 0, hasRested: true };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {PiecePainter} painter
   * @param {() => void} repaint
   */
  constructor(painter, repaint) {
    this.#painter = painter;
    this.#repaint = repaint;
  }

  /** For when the picture or the canvas has changed. */
  forgetPixels() {
    this.#whole = this.#inView = undefined;
  }

  /** @param {Piece[]} pieces */
  set(pieces) {
    const old = this.#byKey;
    this.#byKey = new Map(pieces.map((piece) => [piece.key, piece]));
    this.#changes++;
    const changed = [...old.values()].filter(({ key }) => !this.#byKey.has(key));
    for (const piece of pieces) {
      const before = old.get(piece.key);
      const hasMoved = !before || !isSamePose(before, piece);
      if (hasMoved) this.#putDown.set(piece.key, this.#changes);
      if (before && hasMoved) changed.push(before);
      if (hasMoved || before.mark !== piece.mark || heightOf(before) !== heightOf(piece))
        changed.push(piece);
    }
    /** @param {Piece} piece */
    const age = ({ group }) => this.#putDown.get(group.head) ?? 0;
    this.pieces = pieces.sort((a, b) =>
      a.group === b.group
        ? 0
        : heightOf(a) - heightOf(b) || age(a) - age(b) || (a.group.head < b.group.head ? -1 : 1),
    );
    if (changed.length === 0) return;
    const areas =
      changed.length > MOST_AREAS
        ? [boundsOf(changed, REACH)]
        : changed.map((piece) => boundsOf([piece], REACH));
    for (const layer of [this.#whole, this.#inView]) layer?.repaint(areas, this.pieces);
  }

  /** @type {(context: CanvasRenderingContext2D, placing: Placing, ofWhole: Placing) => void} */
  paint(context, placing, ofWhole) {
    this.#noteZoom(placing.scale);
    if (placing.scale === ofWhole.scale) {
      this.#inView = undefined;
    } else if (this.#inView?.placing.scale === placing.scale) {
      this.#inView.moveTo(placing, this.pieces);
    } else if (this.#zoom.hasRested || !(this.#inView ?? this.#whole)) {
      this.#inView = new Layer(this.#painter, placing, context.canvas, this.pieces);
    }
    const sharp = this.#inView && boxOf(this.#inView, placing);
    const { width, height } = context.canvas;
    if (
      !sharp ||
      sharp[0] > 0 ||
      sharp[1] > 0 ||
      sharp[0] + sharp[2] < width ||
      sharp[1] + sharp[3] < height
    ) {
      this.#whole ??= new Layer(this.#painter, ofWhole, context.canvas, this.pieces);
      context.drawImage(this.#whole.canvas, ...boxOf(this.#whole, placing));
      if (sharp) context.clearRect(...sharp);
    }
    if (this.#inView && sharp) context.drawImage(this.#inView.canvas, ...sharp);
  }

  /** @param {number} scale */
  #noteZoom(scale) {
    if (scale === this.#zoom.scale) return;
    this.#zoom = { scale, hasRested: false };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#zoom.hasRested = true;
      this.#repaint();
    }, SETTLE_MILLIS);
  }
}

/** @type {(layer: Layer, placing: Placing) => [number, number, number, number]} Where it shows. */
function boxOf({ canvas, placing: own }, { x, y, scale }) {
  const stretch = scale / own.scale;
  return [
    x - own.x * stretch,
    y - own.y * stretch,
    canvas.width * stretch,
    canvas.height * stretch,
  ];
}
