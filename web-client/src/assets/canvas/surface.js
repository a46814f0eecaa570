/** @import { Camera } from "./camera.js" */
import { oncePerFrame } from "../ui/dom.js";
import { onThemeChange } from "../ui/theme.js";

/**
 * Where a grid is drawn, in device pixels.
 * @typedef {{x: number, y: number, cell: number, pixelRatio: number}} Frame
 */

/**
 * Each canvas that is kept painted, for what a page lays over a board that it knows nothing of.
 * @type {WeakMap<Element, {camera: Camera, repaint: () => void, afterPaint?: () => void}>}
 */
export const surfaces = new WeakMap();

/**
 * Keeps a canvas at one pixel for each of the screen's, and paints it once a frame at most.
 * @param {HTMLCanvasElement} canvas sized by CSS
 * @param {Camera} camera
 * @param {(context: CanvasRenderingContext2D, frame: Frame) => void} draw
 * @param {() => void} [onResize] called before the paint that follows
 * @returns {() => void} asks for a paint
 */
export function keepPainted(canvas, camera, draw, onResize) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  const paint = () => {
    if (camera.cell === 0) return;
    context.clearRect(0, 0, canvas.width, canvas.height);
    draw(context, { ...camera.snapped(devicePixelRatio), pixelRatio: devicePixelRatio });
    surfaces.get(canvas)?.afterPaint?.();
  };

  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    /** @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact = NaN) =>
      // The exact size avoids a blur at fractional ratios, but emulated screens report it wrong.
      Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
    canvas.width = pixels(contentRect.width, devicePixelContentBoxSize?.[0].inlineSize);
    canvas.height = pixels(contentRect.height, devicePixelContentBoxSize?.[0].blockSize);
    camera.resize(contentRect.width, contentRect.height);
    onResize?.();
    paint();
  });

  // Observing anew reports the size again, as is needed on a move to a screen of another density.
  const observe = () => {
    observer.disconnect();
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
      once: true,
    });
  };
  observe();
  onThemeChange(paint);
  const repaint = oncePerFrame(paint);
  surfaces.set(canvas, { camera, repaint });
  return repaint;
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} One that is not on the page. */
export function newCanvas(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
