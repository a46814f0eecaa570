/** @import { Hand } from "./hand.js" */
/** @import { Bounds } from "./layout.js" */
/** @import { TableView } from "./view.js" */
import { listenForGestures } from "../../../canvas/gestures.js";
import { isLocked, reaches } from "./layout.js";

const DRAG_SLOP = { mouse: 3, touch: 7 };

/** A finger may miss a piece by this many pixels. */
const TOUCH_SLACK = 6;

/** Smaller pieces are no target for a finger, which then pans, and zooms in with a tap. */
const SMALLEST_TOUCHED = 19;
const COMFORTABLE_PIECE = 46;
const ZOOMED_PIECE = 70;
const DOUBLE_TAP_MILLIS = 350;

/** A drag this near the canvas's rim pans it, by up to so many pixels a frame. */
const RIM = { pixels: 28, speed: 11 };

/** @typedef {{x: number, y: number}} Point */

/**
 * Lets mouse, pen and finger pan and zoom a table.
 * @param {TableView} view
 * @param {{isBusy?: () => boolean, onTap?: (x: number, y: number) => boolean}} [player] true takes a tap
 */
export function letPanAndZoom(view, { isBusy, onTap } = {}) {
  let tappedAt = -Infinity;
  listenForGestures(view.canvas, {
    wheelZooms: true,
    onPan: (dx, dy) => isBusy?.() || view.pan(dx, dy),
    onZoom: (factor, x, y) => view.zoom(factor, x, y),
    onTap(x, y) {
      if (onTap?.(x, y)) return;
      const isDouble = performance.now() - tappedAt < DOUBLE_TAP_MILLIS;
      tappedAt = isDouble ? -Infinity : performance.now();
      const { cell } = view.camera;
      // In, and then out again: one thumb cannot pinch.
      if (isDouble && cell > 0.9 * ZOOMED_PIECE) view.showAll();
      else if (isDouble) view.zoom(ZOOMED_PIECE / cell, x, y);
    },
  });
}

/** Turns presses on the table into drags, selections, pans and zooms. */
export class Pointer {
  /** Whether the next drag draws a box to select with, as it also does with Shift. */
  isSelecting = false;
  /** @type {Bounds | undefined} */
  selectionBox;
  #view;
  #hand;
  #onChange;
  /** @type {{id: number, from: Point, at: Point, hasMoved: boolean, follow: (point: Point) => void, end: (hasMoved: boolean) => void} | undefined} */
  #press;
  #isTouch = false;
  #wasOnPiece = false;

  /**
   * @param {TableView} view
   * @param {Hand} hand
   * @param {() => void} onChange
   */
  constructor(view, hand, onChange) {
    this.#view = view;
    this.#hand = hand;
    this.#onChange = onChange;
    const { canvas } = view;
    letPanAndZoom(view, {
      isBusy: () => Boolean(this.#press),
      onTap: (x, y) => this.#wasOnPiece || this.#tapTable(x, y),
    });
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", () => this.#cancel());
    canvas.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const piece = view.pieceAt(view.pointAt(event.offsetX, event.offsetY), 0);
      // A finger that rests on a piece also asks for a menu.
      if (!this.#isTouch && (piece || hand.held)) hand.turn(piece?.key);
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#isTouch = event.pointerType === "touch";
    // A second finger makes it a pinch, whatever the first landed on.
    if (!event.isPrimary) return this.#cancel();
    if (event.button !== 0) return;
    const { cell } = this.#view.camera;
    const from = { x: event.offsetX, y: event.offsetY };
    const start = this.#view.pointAt(from.x, from.y);
    const isTooSmall = this.#isTouch && cell < SMALLEST_TOUCHED;
    const found = isTooSmall
      ? undefined
      : this.#view.pieceAt(start, this.#isTouch ? TOUCH_SLACK / cell : 0);
    const piece = found && !isLocked(found) ? found : undefined;
    const press = { id: event.pointerId, from, at: from, hasMoved: false };
    this.#hand.release();
    const dragsSelection = !event.shiftKey && piece && this.#hand.selected.has(piece.key);
    if ((this.isSelecting || event.shiftKey) && !dragsSelection)
      this.#press = { ...press, ...this.#selecting(start, piece?.key) };
    else if (piece && this.#hand.take(piece.key))
      this.#press = { ...press, ...this.#dragging(start, piece.key) };
    this.#wasOnPiece = Boolean(piece ?? this.#press);
  }

  /** @type {(start: Point, key: string) => {follow: (point: Point) => void, end: (hasMoved: boolean) => void}} */
  #dragging(start, key) {
    const hand = this.#hand;
    const from = hand.pieceOf(key);
    const wasSelected = hand.selected.has(key);
    if (!wasSelected) hand.select([]);
    return {
      follow: ({ x, y }) => hand.moveTo(from.x + x - start.x, from.y + y - start.y),
      end: (hasMoved) => {
        if (this.isSelecting && !hasMoved) return hand.toggle(key);
        this.isSelecting = false;
        const isTap = !hasMoved && hand.held?.to.turn === from.turn;
        const turns = isTap && wasSelected && hand.hasOneSelected;
        if (turns) hand.turn();
        const hasTurned = hand.held?.to.turn !== from.turn;
        if (!isTap && hand.hasOneSelected) hand.select([]);
        hand.drop();
        if (isTap && !hasTurned) hand.select(turns ? [] : [from]);
      },
    };
  }

  /** @type {(start: Point, key: string | undefined) => {follow: (point: Point) => void, end: (hasMoved: boolean) => void}} */
  #selecting(start, key) {
    return {
      follow: ({ x, y }) => {
        const [left, right] = [start.x, x].sort((a, b) => a - b);
        const [top, bottom] = [start.y, y].sort((a, b) => a - b);
        this.selectionBox = { left, top, right, bottom };
        this.#view.repaint();
      },
      end: () => {
        const box = this.selectionBox;
        const inside = box ? this.#view.visible.filter((piece) => reaches(piece, box, 0.2)) : [];
        if (box) this.#hand.select([...this.#hand.selectedPieces, ...inside]);
        else if (key) this.#hand.toggle(key);
        this.isSelecting &&= !box;
      },
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    press.at = { x: event.offsetX, y: event.offsetY };
    const distance = Math.hypot(press.at.x - press.from.x, press.at.y - press.from.y);
    if (!press.hasMoved && distance > DRAG_SLOP[this.#isTouch ? "touch" : "mouse"]) {
      press.hasMoved = true;
      this.#panAtRim(press);
    }
    if (press.hasMoved) press.follow(this.#view.pointAt(press.at.x, press.at.y));
  }

  /** @param {{from: Point, at: Point, follow: (point: Point) => void}} press for as long as it lasts */
  #panAtRim(press) {
    if (press !== this.#press) return;
    const { clientWidth, clientHeight } = this.#view.canvas;
    /** @type {(from: number, at: number, side: number) => number} Not as a piece is taken from the rim. */
    const speed = (from, at, side) => {
      const [near, far] = [Math.min(from - 1, RIM.pixels), Math.max(from + 1, side - RIM.pixels)];
      const depth = Math.max(0, near - at) - Math.max(0, at - far);
      return RIM.speed * Math.max(-1, Math.min(1, depth / RIM.pixels));
    };
    const dx = speed(press.from.x, press.at.x, clientWidth);
    const dy = speed(press.from.y, press.at.y, clientHeight);
    if (dx || dy) {
      this.#view.pan(dx, dy);
      press.follow(this.#view.pointAt(press.at.x, press.at.y));
    }
    requestAnimationFrame(() => this.#panAtRim(press));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#press?.id !== event.pointerId) return;
    this.#press.end(this.#press.hasMoved);
    this.#cancel();
  }

  #cancel() {
    this.#press = this.selectionBox = undefined;
    this.#hand.release();
    this.#onChange();
  }

  /** @type {(x: number, y: number) => boolean} A finger can send the piece that it chose to far away. */
  #tapTable(x, y) {
    const hand = this.#hand;
    const { cell } = this.#view.camera;
    const [piece] = hand.selectedPieces;
    if (this.#isTouch && cell < SMALLEST_TOUCHED) {
      this.#view.zoom(COMFORTABLE_PIECE / cell, x, y);
      return true;
    }
    if (this.#isTouch && hand.selected.size === 1 && hand.take(piece.key)) {
      const point = this.#view.pointAt(x, y);
      hand.moveTo(point.x - 0.5, point.y - 0.5);
      hand.drop();
    }
    hand.select([]);
    return Boolean(piece);
  }
}
