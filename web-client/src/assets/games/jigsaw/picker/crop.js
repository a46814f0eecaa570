/** @import { Box } from "../pieces/picture.js" */
import { placesIn } from "../../../canvas/cells.js";
import { keepFromFlinging } from "../../../canvas/gestures.js";
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { ARROWS, nameOfKey } from "../../../ui/keys.js";
import { Cut } from "../pieces/cut.js";
import { allOf, copyOf, coveredBy } from "../pieces/picture.js";

/** The server stores no more. */
const UPLOAD_PIXELS = 2560;
const SHOWN_PIXELS = 1100;

/** As shares of the picture's side. */
const SMALLEST_CROP = 0.12;
const KEY_STEP = 0.02;

/** Each handle, and the sides that it moves. */
const HANDLES = [
  { name: t("Move the crop"), sides: ["left", "top", "right", "bottom"] },
  { name: t("Top left corner"), sides: ["left", "top"] },
  { name: t("Top right corner"), sides: ["right", "top"] },
  { name: t("Bottom left corner"), sides: ["left", "bottom"] },
  { name: t("Bottom right corner"), sides: ["right", "bottom"] },
];

/** A picture with the cut drawn on it, and for a photo, handles to crop it with. */
export class Crop {
  #canvas = element("canvas", { role: "img", "aria-label": t("The picture, as it will be cut") });
  #frame = element("div", { class: "crop-frame" });
  element = element("div", { class: "crop" }, this.#canvas, this.#frame);
  /** @type {Record<string, number>} As shares of the picture. */
  #sides = {};
  /** @type {HTMLImageElement | HTMLCanvasElement} */
  #source = this.#canvas;
  #shown = this.#canvas;
  /** @type {{rows: number, cols: number} | undefined} */
  #grid;
  #onChange;

  /** @param {() => void} onChange is called when the crop has another shape */
  constructor(onChange) {
    this.#onChange = onChange;
    keepFromFlinging(this.#frame);
    for (const { name, sides } of HANDLES) this.#frame.append(this.#handle(name, sides));
  }

  /** @type {(source: HTMLImageElement | HTMLCanvasElement, canCrop: boolean) => void} */
  show(source, canCrop) {
    this.#source = source;
    this.#shown = copyOf(
      source,
      allOf(source),
      SHOWN_PIXELS / Math.max(source.width, source.height),
    );
    this.#sides = { left: 0, top: 0, right: 1, bottom: 1 };
    this.#grid = undefined;
    this.#frame.hidden = !canCrop;
    Object.assign(this.#canvas, { width: this.#shown.width, height: this.#shown.height });
    this.element.style.setProperty("--shape", `${source.width / source.height}`);
    this.#paint();
    this.#onChange();
  }

  /** @param {{rows: number, cols: number}} grid */
  showGrid(grid) {
    this.#grid = grid;
    this.#paint();
  }

  /** The part that is chosen, in the picture's own pixels. */
  get box() {
    return this.#boxIn(this.#source);
  }

  /** @returns {Promise<Blob>} The part that the grid covers. Pixels alone leave the device. */
  toJpeg() {
    const { rows = 1, cols = 1 } = this.#grid ?? {};
    const part = coveredBy(this.box, rows, cols);
    const canvas = copyOf(
      this.#source,
      part,
      Math.min(1, UPLOAD_PIXELS / Math.max(part.width, part.height)),
    );
    return new Promise((resolve, reject) =>
      canvas.toBlob(
        (blob) =>
          blob ? resolve(blob) : reject(new Error(t("this photo is too large for the browser"))),
        "image/jpeg",
        0.93,
      ),
    );
  }

  /** @type {(size: {width: number, height: number}) => Box} */
  #boxIn({ width, height }) {
    const { left, top, right, bottom } = this.#sides;
    return {
      x: left * width,
      y: top * height,
      width: (right - left) * width,
      height: (bottom - top) * height,
    };
  }

  /** @type {(name: string, sides: string[]) => HTMLElement} */
  #handle(name, sides) {
    const handle = element("button", {
      type: "button",
      "aria-label": name,
      "data-sides": sides.length > 2 ? "all" : sides.join(" "),
    });
    handle.addEventListener("pointerdown", (press) => {
      const from = this.#sides;
      const { clientWidth, clientHeight } = this.element;
      handle.setPointerCapture(press.pointerId);
      handle.onpointermove = ({ clientX, clientY }) =>
        this.#move(
          from,
          sides,
          (clientX - press.clientX) / clientWidth,
          (clientY - press.clientY) / clientHeight,
        );
    });
    handle.addEventListener("lostpointercapture", () => {
      handle.onpointermove = null;
      this.#onChange();
    });
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS.get(nameOfKey(event));
      if (!arrow) return;
      event.preventDefault();
      this.#move(this.#sides, sides, KEY_STEP * arrow.columns, KEY_STEP * arrow.rows);
      this.#onChange();
    });
    return handle;
  }

  /** @type {(from: Record<string, number>, moved: string[], dx: number, dy: number) => void} */
  #move(from, moved, dx, dy) {
    this.#sides = { ...from };
    for (const [low, high, wanted] of /** @type {const} */ ([
      ["left", "right", dx],
      ["top", "bottom", dy],
    ])) {
      const spare = from[high] - from[low] - SMALLEST_CROP;
      const least = moved.includes(low) ? -from[low] : -spare;
      const most = moved.includes(high) ? 1 - from[high] : spare;
      for (const side of [low, high].filter((each) => moved.includes(each)))
        this.#sides[side] += Math.max(least, Math.min(most, wanted));
    }
    if (moved.length === 2) this.#grid = undefined;
    this.#paint();
  }

  #paint() {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const { left, top, right, bottom } = this.#sides;
    this.#frame.style.inset = [top, 1 - right, 1 - bottom, left]
      .map((share) => `${100 * share}%`)
      .join(" ");
    const chosen = this.#boxIn(this.#shown);
    const { rows = 0, cols = 0 } = this.#grid ?? {};
    const { x, y, width, height } = this.#grid ? coveredBy(chosen, rows, cols) : chosen;
    context.drawImage(this.#shown, 0, 0);
    context.fillStyle = "#000a";
    context.fill(
      new Path2D(`M0 0H${SHOWN_PIXELS}V${SHOWN_PIXELS}H0ZM${x} ${y}h${width}v${height}h${-width}Z`),
      "evenodd",
    );
    const [cut, side] = [new Cut(rows, cols, 1), width / cols];
    for (const home of placesIn(rows, cols)) {
      context.setTransform(
        side,
        0,
        0,
        side,
        x + (home.column + 0.5) * side,
        y + (home.row + 0.5) * side,
      );
      context.lineWidth = Math.min(0.03, 2 / side);
      context.strokeStyle = "#fff7";
      context.stroke(cut.outline(home));
    }
    context.resetTransform();
  }
}
