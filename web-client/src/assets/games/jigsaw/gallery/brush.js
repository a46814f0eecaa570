import { seededRandom } from "../pieces/random.js";

/** @typedef {string | CanvasGradient} Paint */
/** @typedef {string | number[][]} Shape an SVG path, or a polygon's corners */
/** @typedef {ReturnType<typeof brushOn>} Brush */

/** Every scene is drawn in this space. */
export const WIDTH = 1200;
export const HEIGHT = 800;

export const TURN = 2 * Math.PI;

/** @type {(hue: number, saturation: number, lightness: number, alpha?: number) => string} */
export const hsl = (hue, saturation, lightness, alpha = 1) =>
  `hsla(${hue}, ${saturation}%, ${lightness}%, ${alpha})`;

/** @type {(count: number, draw: (index: number) => unknown) => void} */
export function times(count, draw) {
  for (let index = 0; index < count; index++) draw(index);
}

/** @param {Shape} shape */
const pathOf = (shape) => new Path2D(typeof shape === "string" ? shape : `M${shape.join("L")}`);

/**
 * The strokes that scenes are made of. Its chance is seeded, so everyone sees the same picture.
 * @param {CanvasRenderingContext2D} context
 */
export function brushOn(context) {
  const random = seededRandom(7);
  context.lineCap = context.lineJoin = "round";

  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + (high - low) * random();

  /** @type {(gradient: CanvasGradient, colours: string[]) => CanvasGradient} */
  function blend(gradient, colours) {
    colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
    return gradient;
  }

  /** @type {(x: number, y: number, across: number, down: number, paint: Paint, angle?: number) => void} */
  function oval(x, y, across, down, paint, angle = 0) {
    context.fillStyle = paint;
    context.beginPath();
    context.ellipse(x, y, across, down, angle, 0, TURN);
    context.fill();
  }

  return {
    between,
    oval,
    /** @type {<T>(choices: T[]) => T} */
    pick: (choices) => choices[Math.floor(random() * choices.length)],
    /** @param {number} share */
    chance: (share) => random() < share,
    /** @type {(x: number, y: number, radius: number, paint: Paint) => void} */
    disc: (x, y, radius, paint) => oval(x, y, radius, radius, paint),
    /** @type {(x: number, y: number, width: number, height: number, paint: Paint) => void} */
    box(x, y, width, height, paint) {
      context.fillStyle = paint;
      context.fillRect(x, y, width, height);
    },
    /** @type {(shape: Shape, paint: Paint) => void} */
    fill(shape, paint) {
      context.fillStyle = paint;
      context.fill(pathOf(shape));
    },
    /** @type {(shape: Shape, paint: Paint, width: number) => void} */
    line(shape, paint, width) {
      context.strokeStyle = paint;
      context.lineWidth = width;
      context.stroke(pathOf(shape));
    },
    /** @type {(from: number[], to: number[], ...colours: string[]) => CanvasGradient} */
    fade: ([x, y], [toX, toY], ...colours) =>
      blend(context.createLinearGradient(x, y, toX, toY), colours),
    /** @type {(x: number, y: number, radius: number, ...colours: string[]) => void} From the middle out. */
    glow: (x, y, radius, ...colours) =>
      oval(
        x,
        y,
        radius,
        radius,
        blend(context.createRadialGradient(x, y, 0, x, y, radius), colours),
      ),
    /** @type {(place: {x?: number, y?: number, size?: number, angle?: number, flip?: boolean}, draw: () => void) => void} */
    at({ x = 0, y = 0, size = 1, angle = 0, flip = false }, draw) {
      context.save();
      context.translate(x, y);
      context.rotate(angle);
      context.scale(flip ? -size : size, size);
      draw();
      context.restore();
    },
    /** @type {(shape: Shape, draw: () => void) => void} */
    inside(shape, draw) {
      context.save();
      context.clip(pathOf(shape));
      draw();
      context.restore();
    },
    /** @type {(level: number, height: number, length: number) => (x: number) => number} A skyline. */
    ridge(level, height, length) {
      const phases = [between(0, TURN), between(0, TURN), between(0, TURN)];
      return (x) =>
        phases.reduce(
          (y, phase, i) => y + (height * Math.sin(phase + (x * 2.3 ** i) / length)) / 2.2 ** i,
          level,
        );
    },
  };
}

/** @type {(skyline: (x: number) => number) => number[][]} All that lies under it. */
export const under = (skyline) => [
  ...Array.from({ length: WIDTH / 8 + 1 }, (_, i) => [8 * i, skyline(8 * i)]),
  [WIDTH, HEIGHT],
  [0, HEIGHT],
];

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const ring = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** @type {(points: number, outer: number, inner: number) => number[][]} About the origin. */
export const star = (points, outer, inner) =>
  Array.from({ length: 2 * points }, (_, i) => {
    const [angle, radius] = [(i * TURN) / (2 * points), i % 2 ? inner : outer];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
