/** @import { Place } from "./cells.js" */
/** @import { Frame } from "./surface.js" */
import { ON_COLOUR, inTheme } from "../ui/theme.js";

// eslint-disable-next-line no-restricted-syntax -- Names of fonts.
const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";
/** The height of a digit in most fonts, as a share of the font's size. */
const DIGIT_HEIGHT = 0.72;
const TAG_WIDTH = 0.62;

/** Draws in the cells of a grid. Positions and sizes are shares of a cell; edges fall on pixels. */
export class CellPainter {
  #context;
  #frame;
  #hairline;
  #font = "";

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Frame} frame
   */
  constructor(context, frame) {
    this.#context = context;
    this.#frame = frame;
    this.#hairline = Math.max(1, Math.round(Math.min(frame.pixelRatio, frame.cell / 30)));
    context.textAlign = "center";
    context.textBaseline = "alphabetic";
  }

  /** Whether cells are so small that their print needs to be larger in proportion. */
  get cramped() {
    return this.#frame.cell < 36 * this.#frame.pixelRatio;
  }

  /** @param {Place} place whether any of it is on the canvas */
  sees(place) {
    const { x, y } = this.#corner(place);
    const { width, height } = this.#context.canvas;
    return x > -this.#frame.cell && y > -this.#frame.cell && x < width && y < height;
  }

  /** @type {(rows: number, columns: number, colour: string) => void} The ground and its border. */
  board(rows, columns, colour) {
    const { x, y, cell, pixelRatio } = this.#frame;
    const border = Math.round(3 * pixelRatio);
    const [width, height] = [columns * cell + 2 * border, rows * cell + 2 * border];
    this.#rounded(x - border, y - border, width, height, 2 * border, colour);
  }

  /** @type {(place: Place, colour: string, rule: string) => void} Ruled above and on the left. */
  tile(place, colour, rule) {
    const { x, y } = this.#corner(place);
    const { cell } = this.#frame;
    const top = place.row === 0 ? 0 : this.#hairline;
    const left = place.column === 0 ? 0 : this.#hairline;
    this.#context.fillStyle = inTheme(rule);
    this.#context.fillRect(x, y, cell, cell);
    this.#context.fillStyle = inTheme(colour);
    this.#context.fillRect(x + left, y + top, cell - left, cell - top);
  }

  /** @type {(place: Place, colour: string) => void} A rounded tile, with a gap around it. */
  chip(place, colour) {
    const [x, y] = this.#point(place, [0.05, 0.05]);
    const side = 0.9 * this.#frame.cell;
    this.#rounded(x, y, side, side, side * 0.16, colour);
  }

  /** @type {(places: Place[], colour: string) => void} A faint line through the middles of cells. */
  trail(places, colour) {
    this.#context.save();
    Object.assign(this.#context, {
      strokeStyle: inTheme(colour),
      globalAlpha: 0.4,
      lineCap: "round",
      lineJoin: "round",
    });
    this.#context.lineWidth = 0.15 * this.#frame.cell;
    this.#context.beginPath();
    for (const place of places) this.#context.lineTo(...this.#point(place, [0.5, 0.5]));
    this.#context.stroke();
    this.#context.restore();
  }

  /** @type {(place: Place, colour: string, strength: number) => void} A tint over what is there. */
  tint(place, colour, strength) {
    const { x, y } = this.#corner(place);
    this.#context.globalAlpha = strength;
    this.#context.fillStyle = inTheme(colour);
    this.#context.fillRect(x, y, this.#frame.cell, this.#frame.cell);
    this.#context.globalAlpha = 1;
  }

  /** @type {(place: Place, text: string, colour: string) => void} A disc on the top right corner. */
  badge(place, text, colour) {
    const size = text ? (this.cramped ? 0.5 : 0.34) : 0.22;
    const [across, down] = text ? [0.9, place.row === 0 ? size / 2 : 0.03] : [0.84, 0.16];
    const [x, y] = this.#point(place, [across, down]);
    const side = size * this.#frame.cell;
    this.#rounded(x - side / 2, y - side / 2, side, side, side / 2, colour);
    this.text(place, text, across, down, { size: size * 0.72, colour: ON_COLOUR, weight: 700 });
  }

  /** @type {(place: Place, tip: number[], colour: string) => void} One side of the diagonal. */
  triangle(place, tip, colour) {
    this.#trace(place, [0, 0], tip, [1, 1]);
    this.#context.fillStyle = inTheme(colour);
    this.#context.fill();
  }

  /** @type {(place: Place, from: number[], to: number[], colour: string, width: number) => void} */
  line(place, from, to, colour, width) {
    this.#trace(place, from, to);
    this.#context.strokeStyle = inTheme(colour);
    this.#context.lineWidth = Math.max(this.#hairline, Math.round(width * this.#frame.cell));
    this.#context.stroke();
  }

  /** @type {(place: Place, colour: string) => void} */
  outline(place, colour) {
    const { x, y } = this.#corner(place);
    const width = Math.max(2, Math.round(this.#frame.cell * 0.055));
    const side = this.#frame.cell + this.#hairline - width;
    this.#context.strokeStyle = inTheme(colour);
    this.#context.lineWidth = width;
    this.#context.strokeRect(x + width / 2, y + width / 2, side, side);
  }

  /**
   * Writes digits centred on a point.
   * @param {Place} place
   * @param {string} text
   * @param {number} across
   * @param {number} down
   * @param {{size: number, colour: string, weight: number}} style
   */
  text(place, text, across, down, { size, colour, weight }) {
    const [x, y] = this.#point(place, [across, down]);
    const pixels = Math.round(size * this.#frame.cell);
    this.#useFont(weight, pixels);
    this.#context.fillStyle = inTheme(colour);
    this.#context.fillText(text, x, Math.round(y + (pixels * DIGIT_HEIGHT) / 2));
  }

  /**
   * A name on a cell's top edge, kept to the right and cut short so that it hides no clue.
   * @type {(place: Place, name: string, colour: string) => void}
   */
  tag(place, name, colour) {
    if (!this.sees(place)) return;
    const { cell, pixelRatio } = this.#frame;
    const pixels = Math.round(Math.min(11 * pixelRatio, cell * 0.26));
    this.#useFont(600, pixels);
    const letters = [...name];
    const widthOf = () => this.#context.measureText(letters.join("")).width + pixels * 0.6;
    while (letters.length > 1 && widthOf() > cell * TAG_WIDTH) letters.pop();

    const [width, height] = [Math.ceil(widthOf()), Math.round(pixels * 1.35)];
    const corner = this.#corner(place);
    const x = corner.x + cell + this.#hairline - width;
    const y = Math.max(corner.y - Math.round(height * 0.6), this.#frame.y);
    this.#rounded(x, y, width, height, pixels * 0.25, colour);
    this.#context.fillStyle = inTheme(ON_COLOUR);
    this.#context.fillText(letters.join(""), x + width / 2, y + pixels);
  }

  /** @type {(x: number, y: number, w: number, h: number, radius: number, colour: string) => void} */
  #rounded(x, y, w, h, radius, colour) {
    this.#context.fillStyle = inTheme(colour);
    this.#context.beginPath();
    this.#context.moveTo(x + radius, y);
    this.#context.arcTo(x + w, y, x + w, y + h, radius);
    this.#context.arcTo(x + w, y + h, x, y + h, radius);
    this.#context.arcTo(x, y + h, x, y, radius);
    this.#context.arcTo(x, y, x + w, y, radius);
    this.#context.fill();
  }

  /** @type {(weight: number, pixels: number) => void} Setting a font is slow, even to the same. */
  #useFont(weight, pixels) {
    const font = `${weight} ${pixels}px ${FONT}`;
    if (font !== this.#font) this.#context.font = this.#font = font;
  }

  /** @type {(place: Place, ...points: number[][]) => void} */
  #trace(place, ...points) {
    this.#context.beginPath();
    for (const point of points) this.#context.lineTo(...this.#point(place, point));
  }

  /** @type {(place: Place, shares: number[]) => [number, number]} Within the cell's rules. */
  #point(place, [across, down]) {
    const { x, y } = this.#corner(place);
    const inner = this.#frame.cell - this.#hairline;
    return [x + this.#hairline + across * inner, y + this.#hairline + down * inner];
  }

  /** @param {Place} place */
  #corner({ row, column }) {
    const { x, y, cell } = this.#frame;
    return { x: x + column * cell, y: y + row * cell };
  }
}
