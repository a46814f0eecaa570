/** A finger wobbles this far in a tap. */
const TAP_SLOP = 8;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/**
 * Points are in CSS pixels from the element's top left corner.
 * @typedef {object} GestureListener
 * @property {boolean} [wheelZooms] as on a map. Otherwise it pans, unless Ctrl is held
 * @property {(x: number, y: number) => void} onTap
 * @property {(dx: number, dy: number) => void} onPan
 * @property {(factor: number, x: number, y: number) => void} onZoom
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * Turns mouse, pen, touch and wheel into taps, pans and zooms.
 * @param {HTMLElement} target
 * @param {GestureListener} listener
 */
export function listenForGestures(target, { onTap, onPan, onZoom, wheelZooms }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragging = false;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const box = target.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };

  keepFromFlinging(target);
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    dragging = pointers.size > 1;
  });

  target.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (!dragging && distance(from, to) < TAP_SLOP)) return;
    dragging = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      const factor = distance(other, to) / Math.max(1, distance(other, from));
      onZoom(factor, (other.x + from.x) / 2, (other.y + from.y) / 2);
    }
    onPan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
  });

  target.addEventListener("pointerup", (event) => {
    const pressed = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pressed && !dragging) onTap(pressed.x, pressed.y);
  });

  target.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  target.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { x, y } = pointOf(event);
      // A pinch on a trackpad arrives as the wheel with Ctrl.
      if (event.ctrlKey || (wheelZooms && event.deltaX === 0))
        onZoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), x, y);
      else onPan(-event.deltaX, -event.deltaY);
    },
    { passive: false },
  );
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {HTMLElement} target after a swipe, Chromium would spend the next tap on stopping it */
export const keepFromFlinging = (target) =>
  target.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
