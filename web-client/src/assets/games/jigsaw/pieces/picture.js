import { newCanvas } from "../../../canvas/surface.js";
import { pictureAddress } from "../../../net/api.js";
import { drawScene, GALLERY } from "../gallery/gallery.js";

const SCENE_PIXELS = 2400;
const RETRY_MILLIS = 2000;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {(box: Box, rows: number, columns: number) => Box} The most of a box that a grid covers. */
export function coveredBy({ x, y, width, height }, rows, columns) {
  const side = Math.min(width / columns, height / rows);
  const [across, down] = [side * columns, side * rows];
  return { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down };
}

/** @type {(source: CanvasImageSource, part: Box, scale: number) => HTMLCanvasElement} */
export function copyOf(source, { x, y, width, height }, scale) {
  const context = newCanvas(width * scale, height * scale);
  context.imageSmoothingQuality = scale < 0.5 ? "high" : "low";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.drawImage(source, x, y, width, height, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** @type {(source: {width: number, height: number}) => Box} */
export const allOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** A puzzle's picture, cropped to its rows and columns. An upload is grey until it has come. */
export class Picture {
  isLoaded = false;
  /** @type {HTMLCanvasElement[]} Each is half the size of the one before. */
  #sizes;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {string} name one of the gallery's, or an upload's id
   * @param {number} rows
   * @param {number} columns
   * @param {number} [scenePixels]
   */
  constructor(name, rows, columns, scenePixels = SCENE_PIXELS) {
    this.rows = rows;
    this.columns = columns;
    const grey = newCanvas(1, 1);
    grey.fillStyle = "#b9bec7";
    grey.fillRect(0, 0, 1, 1);
    this.#sizes = [grey.canvas];
    if (GALLERY.has(name)) this.#take(drawScene(name, scenePixels));
    else this.#fetch(name);
  }

  /** @param {() => void} listener is called if the picture comes later */
  onLoad(listener) {
    this.#listeners.add(listener);
  }

  /** @param {number} pixels of a piece's side. Scaling by less than a half would look rough. */
  sizedFor(pixels) {
    let level = 0;
    while (this.#sizes[level].width / 2 >= Math.max(1, pixels * this.columns)) {
      this.#sizes[level + 1] ??= copyOf(this.#sizes[level], allOf(this.#sizes[level]), 0.5);
      level++;
    }
    return this.#sizes[level];
  }

  /** @param {string} id */
  #fetch(id) {
    const image = new Image();
    image.onload = () => this.#take(image);
    image.onerror = () => setTimeout(() => this.#fetch(id), RETRY_MILLIS);
    image.src = pictureAddress(id);
  }

  /** @param {HTMLCanvasElement | HTMLImageElement} source */
  #take(source) {
    this.#sizes = [copyOf(source, coveredBy(allOf(source), this.rows, this.columns), 1)];
    this.isLoaded = true;
    for (const listener of this.#listeners) listener();
  }
}
