/** @import { Placing } from "../pieces/painter.js" */
/** @import { Board, Bounds, Piece } from "./layout.js" */
/** @import { Drag } from "./moving.js" */
import { Camera, READABLE_CELL } from "../../../canvas/camera.js";
import { keepPainted, newCanvas } from "../../../canvas/surface.js";
import { zoomButtons } from "../../../canvas/viewport.js";
import { changeTest, element } from "../../../ui/dom.js";
import { Cut } from "../pieces/cut.js";
import { PiecePainter } from "../pieces/painter.js";
import { Picture } from "../pieces/picture.js";
import { boundsOf, isLocked, layoutOf, pieceOf } from "./layout.js";
import { MovingPieces } from "./moving.js";
import { paintHint, paintName, paintSelectionBox, paintTableEdge } from "./overlay.js";
import { RestingPieces } from "./resting.js";

const LARGEST_PIECE = 220;
const TOUCHED_PIECE = 34;

/** What is left around the middles of pieces that fill the view. */
const CLOSE = 1;
const SELECTED = "#7fe7ff";

/**
 * All that is shown.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Drag[]} [drags]
 * @property {Set<string>} [selected] a change makes a new set
 * @property {boolean} [edgesOnly]
 * @property {Bounds} [selectionBox]
 */

/** The table on the page: a canvas, and the part of the table that it shows. */
export class TableView {
  #scene;
  #moving = new MovingPieces();
  #resting;
  #restingChanged = changeTest();
  /** From the table's edge to the frame, in pieces. */
  #inset;
  /** @type {(() => void) | undefined} */
  #waiting;
  #hitTest = newCanvas(1, 1);

  /**
   * @param {HTMLElement} boardArea
   * @param {string} label for a screen reader
   * @param {Board} board
   * @param {() => Scene} scene is asked at each paint
   * @param {number} [largestPiece]
   */
  constructor(boardArea, label, board, scene, largestPiece = LARGEST_PIECE) {
    const { rows, cols, margin, picture, cut } = board;
    this.#scene = scene;
    this.#inset = margin + 0.4;
    this.painter = new PiecePainter(new Picture(picture, rows, cols), new Cut(rows, cols, cut));
    this.camera = new Camera(rows + 2 * this.#inset, cols + 2 * this.#inset, largestPiece);
    this.canvas = element("canvas", {
      class: "jigsaw-table",
      tabindex: "0",
      role: "application",
      "aria-label": label,
    });
    boardArea.replaceChildren(
      this.canvas,
      zoomButtons((factor) => this.zoom(factor)),
    );
    boardArea.dataset.zoom = "beside";
    this.#resting = new RestingPieces(this.painter, () => this.repaint());
    this.repaint = keepPainted(
      this.canvas,
      this.camera,
      (context) => this.#paint(context),
      () => {
        this.#resting.forgetPixels();
        if (this.#waiting) this.#whenSized(this.#waiting);
      },
    );
    this.painter.picture.onLoad(() => {
      this.#resting.forgetPixels();
      this.repaint();
    });
  }

  /** The pieces that can be picked up or selected, from the bottom up. */
  get visible() {
    return this.#resting.pieces;
  }

  /** @type {(factor: number, x?: number, y?: number) => void} */
  zoom(factor, x, y) {
    this.camera.zoom(factor, x, y);
    this.repaint();
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.camera.pan(dx, dy);
    this.repaint();
  }

  /** @type {(x: number, y: number) => {x: number, y: number}} From the canvas's CSS pixels to pieces. */
  pointAt(x, y) {
    const { camera } = this;
    return {
      x: (x - camera.x) / camera.cell - this.#inset,
      y: (y - camera.y) / camera.cell - this.#inset,
    };
  }

  /**
   * The top piece at a point, or else the nearest within a distance of it.
   * @type {(point: {x: number, y: number}, slack: number) => Piece | undefined}
   */
  pieceAt({ x, y }, slack) {
    /** @param {Piece} piece */
    const distance = (piece) => Math.max(Math.abs(x - piece.x - 0.5), Math.abs(y - piece.y - 0.5));
    const near = [...this.visible, ...this.#moving.all.flatMap(({ pieces }) => pieces)]
      .filter((piece) => distance(piece) < 0.8 + slack)
      .reverse();
    const hit = near.find((piece) => {
      const own = new DOMMatrix()
        .rotate(-90 * piece.turn)
        .transformPoint({ x: x - piece.x - 0.5, y: y - piece.y - 0.5 });
      // A browser flattens the curves coarsely at a piece's own size.
      this.#hitTest.setTransform(100, 0, 0, 100, 0, 0);
      return this.#hitTest.isPointInPath(
        this.painter.cut.outline(piece.home),
        100 * own.x,
        100 * own.y,
      );
    });
    return (
      hit ??
      near
        .filter((piece) => distance(piece) < 0.5 + slack)
        .sort((a, b) => distance(a) - distance(b))[0]
    );
  }

  /**
   * Pans, and if need be zooms out, so that these pieces are in view.
   * @param {{x: number, y: number}[]} poses
   * @param {boolean} [closely] also zooms in on them
   */
  reveal(poses, closely = false) {
    const { camera } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { left, top, right, bottom } = boundsOf(poses, closely ? CLOSE : 1.5);
    const factor = Math.min(width / (right - left), height / (bottom - top)) / camera.cell;
    if (closely || factor < 1) camera.zoom(factor);
    /** @type {(from: number, to: number, start: number, view: number) => number} */
    const shift = (from, to, start, view) => {
      const [near, far] = [from, to].map((at) => start + (at + this.#inset) * camera.cell);
      return closely ? (view - near - far) / 2 : Math.max(-near, Math.min(0, view - far));
    };
    this.pan(shift(left, right, camera.x, width), shift(top, bottom, camera.y, height));
  }

  /** Fills the view with the frame and all the pieces. On a phone, those at the sides may not fit. */
  showAll() {
    this.#whenSized(() => {
      const { rows, columns } = this.painter.picture;
      const pieces = [...layoutOf(this.#scene().board).values()];
      const poses = [{ x: 0, y: 0 }, { x: columns - 1, y: rows - 1 }, ...pieces];
      this.reveal(poses, true);
      const { top, bottom } = boundsOf(poses, CLOSE);
      const { cell } = this.camera;
      const { clientWidth: width, clientHeight: height } = this.canvas;
      const filling = Math.min(height / (bottom - top), width / (columns + 1), TOUCHED_PIECE);
      const isLoose = !pieces.every(isLocked);
      if (
        isLoose &&
        matchMedia("(pointer: coarse)").matches &&
        cell < READABLE_CELL &&
        filling > cell
      )
        this.zoom(filling / cell);
    });
  }

  /** @param {() => void} action the canvas has no size until the page has first been shown */
  #whenSized(action) {
    const isSized = this.camera.cell > 0 && this.canvas.clientWidth > 0;
    this.#waiting = isSized ? undefined : action;
    if (isSized) action();
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    const scene = this.#scene();
    const layout = layoutOf(scene.board);
    const { hint } = scene.board;
    const lit = hint?.other ? [hint.piece, hint.other] : [];
    this.#moving.set(layout, scene.drags ?? []);
    if (this.#moving.advance()) this.repaint();
    const moving = this.#moving.all;
    if (this.#restingChanged(layout, scene.selected, scene.edgesOnly, `${lit}`, ...moving)) {
      this.#resting.set(
        restingIn(
          scene,
          lit,
          moving.flatMap(({ pieces }) => pieces),
        ),
      );
    }

    const { camera } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { rows, columns } = this.painter.picture;
    const fit = camera.fittingCell;
    const placing = this.#placing(camera.x, camera.y, camera.cell);
    const ofWhole = this.#placing(
      (width - columns * fit) / 2 - this.#inset * fit,
      (height - rows * fit) / 2 - this.#inset * fit,
      fit,
    );
    this.#resting.paint(context, placing, ofWhole);
    const inset = this.#inset;
    paintTableEdge(context, placing, {
      left: -inset,
      top: -inset,
      right: columns + inset,
      bottom: rows + inset,
    });
    const isHeld = (/** @type {string} */ key) =>
      moving.some(({ pieces }) => pieces.some((piece) => piece.key === key));
    paintHint(
      context,
      placing,
      this.painter,
      lit.filter((key) => !isHeld(key)).map((key) => pieceOf(layout, key)),
    );
    for (const lifted of moving) lifted.paint(context, placing, this.painter);
    for (const tag of this.#moving.names) paintName(context, placing, tag);
    if (scene.selectionBox) paintSelectionBox(context, placing, scene.selectionBox);
  }

  /** @type {(x: number, y: number, cell: number) => Placing} From a camera's numbers. */
  #placing(x, y, cell) {
    const [left, top] = [x, y].map((at) =>
      Math.round((at + this.#inset * cell) * devicePixelRatio),
    );
    return { x: left, y: top, scale: cell * devicePixelRatio };
  }
}

/** @type {(scene: Scene, lit: string[], moving: Piece[]) => Piece[]} */
function restingIn({ board, selected, edgesOnly }, lit, moving) {
  const lifted = new Set(moving.map(({ key }) => key));
  /** @param {Piece} piece */
  const isPutAway = (piece) =>
    edgesOnly &&
    !piece.isEdge &&
    piece.group.head === piece.key &&
    piece.group.members.length === 1 &&
    !lit.includes(piece.key);
  return [...layoutOf(board).values()]
    .filter((piece) => !lifted.has(piece.key) && !isPutAway(piece))
    .map((piece) => (selected?.has(piece.key) ? { ...piece, mark: SELECTED } : piece));
}
