/** @import { PiecePainter, Placing } from "../pieces/painter.js" */
/** @import { Layout, Piece, Pose } from "./layout.js" */
import { newCanvas } from "../../../canvas/surface.js";
import { REACH } from "../pieces/cut.js";
import { paintPieces } from "./layer.js";
import { boundsOf, isSamePose, pieceOf } from "./layout.js";

/** Each so long, what is moving covers two thirds of the way that is left. */
const EASING_MILLIS = 55;
const LARGEST_SPRITE_PIXELS = 1600;
const LIFT = 0.075;

/** A change of more than this is shown at once. */
const MOST_GLIDING = { groups: 30, pieces: 120 };

/**
 * Pieces that a player has picked up.
 * @typedef {object} Drag
 * @property {string} player
 * @property {string} key the one that they hold
 * @property {Piece[]} pieces
 * @property {Pose} to where that one is now
 * @property {string} [name] of another player
 */

/** Some pieces above the table. They are painted once, and then moved and turned as a whole. */
class Lifted {
  /** @type {{canvas: HTMLCanvasElement, scale: number, left: number, top: number} | undefined} */
  #sprite;

  /**
   * @param {Piece[]} pieces
   * @param {Piece} anchor the one whose pose `at` and `to` are
   * @param {Pose} at
   */
  constructor(pieces, anchor, at) {
    this.pieces = pieces;
    this.anchor = anchor;
    this.at = { x: at.x, y: at.y, turn: at.turn };
    /** @type {Pose} */
    this.to = anchor;
  }

  /** @param {number} share of the way that is left @returns {boolean} whether it has arrived */
  advance(share) {
    const { at, to } = this;
    // The short way round.
    const quarters = ((((to.turn - at.turn + 2) % 4) + 4) % 4) - 2;
    const hasArrived = Math.hypot(to.x - at.x, to.y - at.y, quarters) * (1 - share) < 0.02;
    const step = hasArrived ? 1 : share;
    this.at = {
      x: at.x + step * (to.x - at.x),
      y: at.y + step * (to.y - at.y),
      turn: at.turn + step * quarters,
    };
    return hasArrived;
  }

  /** @type {(context: CanvasRenderingContext2D, placing: Placing, painter: PiecePainter) => void} */
  paint(context, { x, y, scale }, painter) {
    const { canvas, left, top, scale: own } = (this.#sprite ??= this.#makeSprite(scale, painter));
    context.translate(x + (this.at.x + 0.5) * scale, y + (this.at.y + 0.5) * scale);
    context.rotate(((this.at.turn - this.anchor.turn) * Math.PI) / 2);
    context.scale(scale / own, scale / own);
    context.drawImage(canvas, left, top);
    context.resetTransform();
  }

  /** @type {(wanted: number, painter: PiecePainter) => {canvas: HTMLCanvasElement, scale: number, left: number, top: number}} */
  #makeSprite(wanted, painter) {
    const { left, top, right, bottom } = boundsOf(this.pieces, REACH + LIFT);
    const scale = Math.min(wanted, LARGEST_SPRITE_PIXELS / Math.max(right - left, bottom - top));
    const context = newCanvas((right - left) * scale, (bottom - top) * scale);
    paintPieces(context, { x: -left * scale, y: -top * scale, scale }, painter, this.pieces, LIFT);
    const { x, y } = this.anchor;
    return {
      canvas: context.canvas,
      scale,
      left: (left - x - 0.5) * scale,
      top: (top - y - 0.5) * scale,
    };
  }
}

/** The pieces that are being dragged, or are gliding to where a move has put them. */
export class MovingPieces {
  /** @type {Map<string, {drag: Drag, lifted: Lifted}>} By player. */
  #dragged = new Map();
  /** @type {Lifted[]} */
  #gliding = [];
  /** @type {Layout | undefined} */
  #layout;
  #advancedAt = 0;

  /** Those that are not lying still. */
  get all() {
    return [...this.#gliding, ...[...this.#dragged.values()].map(({ lifted }) => lifted)];
  }

  /** Where other players' names go. */
  get names() {
    return [...this.#dragged.values()].flatMap(({ drag: { name, player }, lifted }) =>
      name ? { name, player, at: lifted.at } : [],
    );
  }

  /** @type {(layout: Layout, drags: Drag[]) => void} */
  set(layout, drags) {
    if (this.#layout && layout !== this.#layout) this.#glide(this.#layout, layout);
    this.#layout = layout;
    const before = this.#dragged;
    this.#dragged = new Map();
    for (const drag of drags) {
      const anchor = pieceOf(layout, drag.key);
      const old = before.get(drag.player)?.lifted;
      const isSame = old?.anchor.key === drag.key && old.pieces.length === drag.pieces.length;
      const lifted = isSame ? old : new Lifted(drag.pieces, anchor, anchor);
      lifted.to = drag.to;
      // My own follows the pointer with no easing.
      if (!drag.name) lifted.at = { ...drag.to, turn: lifted.at.turn };
      this.#dragged.set(drag.player, { drag, lifted });
      if (!isSame) this.#stopGliding(drag.pieces);
    }
  }

  /** @type {(before: Layout, after: Layout) => void} */
  #glide(before, after) {
    const moved = [...after.values()].filter(
      (piece) => !isSamePose(piece, pieceOf(before, piece.key)),
    );
    this.#stopGliding(moved);
    // What was dragged has been seen to get there.
    const dragged = new Set(
      [...this.#dragged.values()].flatMap(({ drag }) => drag.pieces.map(({ key }) => key)),
    );
    /** @type {Map<string, Piece[]>} */
    const together = new Map();
    for (const piece of moved.length > MOST_GLIDING.pieces ? [] : moved) {
      const heads = `${pieceOf(before, piece.key).group.head} ${piece.group.head}`;
      if (!dragged.has(piece.key)) together.set(heads, [...(together.get(heads) ?? []), piece]);
    }
    if (together.size > MOST_GLIDING.groups || matchMedia("(prefers-reduced-motion)").matches)
      return;
    for (const pieces of together.values())
      this.#gliding.push(new Lifted(pieces, pieces[0], pieceOf(before, pieces[0].key)));
  }

  /** @param {Piece[]} pieces */
  #stopGliding(pieces) {
    const keys = new Set(pieces.map(({ key }) => key));
    this.#gliding = this.#gliding.filter(
      (lifted) => !lifted.pieces.some(({ key }) => keys.has(key)),
    );
  }

  /** @returns {boolean} whether anything is still on its way */
  advance() {
    const now = performance.now();
    const share = 1 - Math.exp(-Math.min(now - this.#advancedAt, 34) / EASING_MILLIS);
    this.#advancedAt = now;
    this.#gliding = this.#gliding.filter((lifted) => !lifted.advance(share));
    const arrivals = [...this.#dragged.values()].map(({ lifted }) => lifted.advance(share));
    return this.#gliding.length > 0 || arrivals.includes(false);
  }
}
