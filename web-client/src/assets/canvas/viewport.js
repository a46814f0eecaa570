/** @import { Place } from "./cells.js" */
/** @import { Frame } from "./surface.js" */
import { t } from "../language/translate.js";
import { element, iconButton } from "../ui/dom.js";
import { Camera, READABLE_CELL } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { keepPainted } from "./surface.js";

export const ZOOM_STEP = 1.35;

/** @param {(factor: number) => void} zoom */
export const zoomButtons = (zoom) =>
  element(
    "div",
    { class: "zoom" },
    iconButton(t("Zoom in"), "plus", () => zoom(ZOOM_STEP)),
    iconButton(t("Zoom out"), "minus", () => zoom(1 / ZOOM_STEP)),
  );

/**
 * Puts a grid in the board area that can be tapped, dragged and zoomed.
 * @param {HTMLElement} boardArea
 * @param {object} grid
 * @param {number} grid.rows
 * @param {number} grid.columns
 * @param {number} [grid.largestCell]
 * @param {(place: Place, event: PointerEvent) => boolean} [grid.onPress] true takes the gesture over
 * @param {string} grid.label for a screen reader
 * @param {(context: CanvasRenderingContext2D, frame: Frame) => void} grid.draw
 * @param {(place: Place, within: {x: number, y: number}) => void} [grid.onTap] where in the cell, from 0 to 1
 */
export function mountViewport(
  boardArea,
  { rows, columns, largestCell, label, draw, onTap, onPress },
) {
  const camera = new Camera(rows, columns, largestCell, READABLE_CELL);
  const canvas = element("canvas", { tabindex: "0", role: "application", "aria-label": label });
  boardArea.replaceChildren(
    canvas,
    zoomButtons((factor) => {
      camera.zoom(factor);
      repaint();
    }),
  );
  new ResizeObserver(([{ contentRect }]) => {
    boardArea.dataset.zoom = camera.placeForZoom(contentRect.width, contentRect.height);
  }).observe(boardArea);

  /** @type {Place | undefined} */
  let focus;
  const repaint = keepPainted(canvas, camera, draw, () => {
    if (focus) camera.reveal(focus);
  });

  /** @param {MouseEvent} event */
  function placeUnder({ clientX, clientY }) {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) return undefined;
    const { row, column } = camera.placeAt(clientX - left, clientY - top, devicePixelRatio);
    return { row, column };
  }

  canvas.addEventListener("pointerdown", (event) => {
    const place = event.button === 0 && placeUnder(event);
    if (place && onPress?.(place, event)) event.stopImmediatePropagation();
  });
  listenForGestures(canvas, {
    onTap(x, y) {
      const { within, ...place } = camera.placeAt(x, y, devicePixelRatio);
      onTap?.(place, within);
    },
    onPan(dx, dy) {
      camera.pan(dx, dy);
      repaint();
    },
    onZoom(factor, x, y) {
      camera.zoom(factor, x, y);
      repaint();
    },
  });

  return {
    canvas,
    repaint,
    placeUnder,
    cellPixels: () => camera.cell,
    /** @param {Place} place is brought into view, and kept there when the view changes shape */
    reveal(place) {
      focus = place;
      camera.reveal(place);
      repaint();
    },
  };
}
