/** @import { ReplayBoard } from "../../../types.js" */
import { surfaces } from "../../../canvas/surface.js";
import { byId, element } from "../../../ui/dom.js";

/** @typedef {{x: number, y: number}} Spot in the board's own units, so the same on any screen */

/** The server takes no larger number. */
const FURTHEST = 1000;

/** A board that is zoomed in pans to keep the pointer this many pixels inside its edges. */
const EDGE = 32;

/**
 * The presenter's pointer, as a ring over the board.
 * @param {ReplayBoard} board
 */
export function mountPointer(board) {
  const area = byId("board-area");
  const ring = element("div", { id: "pointer", hidden: "" });
  /** @type {Spot | undefined} */
  let spot;
  let isMine = false;

  /** Where the board's corner is in the window, and how large its unit is. */
  function measure() {
    const drawing = area.querySelector("canvas") ?? area.firstElementChild ?? area;
    const box = drawing.getBoundingClientRect();
    const surface = surfaces.get(drawing);
    const frame =
      board.frame?.() ?? (surface && inCssPixels(surface.camera.snapped(devicePixelRatio)));
    const { x, y } = frame ?? { x: 0, y: 0 };
    const [across, down] = frame ? [frame.cell, frame.cell] : [box.width, box.height];
    return { box, surface, left: box.left + x, top: box.top + y, across, down };
  }

  /** @param {boolean} [reveals] whether the board may be panned for it */
  function place(reveals = false) {
    if (!spot) return void (ring.hidden = true);
    const { box, surface, left, top, across, down } = measure();
    const [x, y] = [left + spot.x * across, top + spot.y * down];
    if (surface) surface.afterPaint = place;
    const [dx, dy] = [shift(x, box.left, box.right), shift(y, box.top, box.bottom)];
    if (reveals && surface && (dx || dy)) {
      surface.camera.pan(dx, dy);
      surface.repaint();
      return place();
    }
    const origin = area.getBoundingClientRect();
    ring.hidden = x < box.left || x > box.right || y < box.top || y > box.bottom;
    ring.style.transform = `translate(${x - origin.left}px, ${y - origin.top}px)`;
    if (!ring.isConnected) area.append(ring);
  }

  /** @type {(event: PointerEvent) => Spot | undefined} */
  function spotUnder({ clientX, clientY }) {
    const { left, top, across, down } = measure();
    const [x, y] = [(clientX - left) / across, (clientY - top) / down].map(
      (at) => Math.round(at * 1000) / 1000,
    );
    return Math.abs(x) <= FURTHEST && Math.abs(y) <= FURTHEST ? { x, y } : undefined;
  }

  new ResizeObserver(() => place(!isMine)).observe(area);
  return {
    /** @param {Spot | undefined} next */
    show(next) {
      if (next?.x === spot?.x && next?.y === spot?.y) return;
      spot = next;
      place(!isMine);
    },
    /**
     * @param {(spot: Spot | undefined, byTouch: boolean) => void} onPoint a finger that lifts goes on pointing
     * @returns {() => void} stops it
     */
    track(onPoint) {
      const tracking = new AbortController();
      const options = { capture: true, signal: tracking.signal };
      /** @param {PointerEvent} event */
      const point = (event) => {
        const { target, type, pointerType, isPrimary } = event;
        const byTouch = pointerType === "touch";
        if (!isPrimary || (byTouch && type === "pointerout")) return;
        const isOnBoard =
          type !== "pointerout" &&
          target instanceof Element &&
          area.contains(target) &&
          !target.closest(".zoom");
        onPoint(isOnBoard ? spotUnder(event) : undefined, byTouch);
      };
      for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerout"]))
        document.addEventListener(type, point, options);
      ring.classList.toggle("mine", (isMine = true));
      return () => {
        tracking.abort();
        ring.classList.toggle("mine", (isMine = false));
      };
    },
  };
}

/** @param {{x: number, y: number, cell: number}} frame in device pixels */
const inCssPixels = ({ x, y, cell }, ratio = devicePixelRatio) => ({
  x: x / ratio,
  y: y / ratio,
  cell: cell / ratio,
});

/** @type {(at: number, start: number, end: number) => number} What brings it inside the edges. */
const shift = (at, start, end) => Math.max(start + EDGE, Math.min(end - EDGE, at)) - at;
