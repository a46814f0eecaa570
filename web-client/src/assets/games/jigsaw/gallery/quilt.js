/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, ring, star, times, TURN, WIDTH } from "./brush.js";

/** @typedef {(shape: import("./brush.js").Shape, cloth: number) => void} Sew in one of four cloths */

const [COLUMNS, ROWS] = [6, 4];
const SIDE = WIDTH / COLUMNS;

/** Each is a quarter of a block, from its middle out to 88, and is sewn four times round. */
const QUARTERS = /** @type {((sew: Sew) => void)[]} */ ([
  (sew) => {
    sew("M0 0H44V44H0Z", 1);
    sew("M0 44H44V88ZM44 0V44H88Z", 2);
    sew("M0 0H44L0 44Z", 3);
  },
  (sew) => {
    sew("M0 0H88V88Z", 1);
    sew("M0 0 44 44H0Z", 2);
    sew("M0 88 22 66 44 88Z", 3);
  },
  (sew) => times(4, (i) => sew(`M${-88 + 22 * i} ${88 - 22 * i}H${88 - 22 * i}L0 0Z`, (i + 1) % 4)),
  (sew) => {
    sew("M0 0Q70 10 84 84Q10 70 0 0Z", 2);
    sew("M0 10Q26 48 0 84Q-26 48 0 10Z", 1);
    sew("M0 0H20A20 20 0 0 1 0 20Z", 3);
  },
  (sew) =>
    times(3, (i) =>
      sew(`M88 88H${4 + 26 * i}A${84 - 26 * i} ${84 - 26 * i} 0 0 1 88 ${4 + 26 * i}Z`, i + 1),
    ),
  (sew) => {
    times(3, (i) => sew(`M-26 ${88 - 24 * i}H26L0 ${64 - 24 * i}Z`, 2));
    sew("M34 34H88V88H34Z", 1);
    sew("M61 38 84 61 61 84 38 61Z", 3);
  },
  (sew) => {
    sew("M0 8C-50 40-34 84-12 78Q0 74 0 62Q0 74 12 78C34 84 50 40 0 8Z", 2);
    sew("M88 48V88H48Z", 1);
  },
]);

/** @param {Brush} brush A sampler quilt, in which no two blocks are alike. */
export function quilt(brush) {
  const { box, at, fill, disc, between } = brush;
  box(0, 0, WIDTH, HEIGHT, "#26304f");
  times(COLUMNS * ROWS, (i) => {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    at({ x: SIDE * (column + 0.5), y: SIDE * (row + 0.5) }, () => {
      block(brush, 350 + 47 * column + 24 * row + between(-8, 8), i);
      times(4, (side) =>
        at({ angle: (side * TURN) / 4 }, () =>
          times(9, (n) =>
            at({ x: 20 * n - 80, y: -94.5 }, () =>
              fill(star(2, 4.5, 4.5), hsl(47 * column + 40 * n, 72, 72)),
            ),
          ),
        ),
      );
    });
  });
  times((COLUMNS + 1) * (ROWS + 1), (i) => {
    const [x, y] = [SIDE * (i % (COLUMNS + 1)), SIDE * Math.floor(i / (COLUMNS + 1))];
    disc(x, y, 14, hsl(61 * i, 74, 62));
    brush.line(ring(x, y, 10), "#0003", 1.4);
    times(4, (hole) =>
      disc(x - 3 + 6 * (hole % 2), y - 3 + 6 * Math.floor(hole / 2), 1.6, "#26304f"),
    );
  });
}

/** @type {(brush: Brush, hue: number, number: number) => void} */
function block(brush, hue, number) {
  const { fill, line, inside, at, pick, glow } = brush;
  const isDark = (number + Math.floor(number / COLUMNS)) % 2 === 1;
  const cloths = [
    isDark ? [hue, 52, 32] : [hue + 20, 66, 88],
    [hue, 72, isDark ? 70 : 50],
    [hue + pick([40, 150, 190]), 76, isDark ? 60 : 42],
    [45, 92, isDark ? 86 : 62],
  ].map((colour) => ({ colour, print: pick([0, 1, 2, 3]) }));

  /** @type {Sew} */
  function sew(shape, cloth) {
    const [ownHue, saturation, lightness] = cloths[cloth].colour;
    fill(shape, hsl(ownHue, saturation, lightness));
    inside(shape, () =>
      print(
        brush,
        cloths[cloth].print,
        hsl(ownHue, saturation, lightness + (lightness > 65 ? -16 : 19), 0.8),
      ),
    );
    line(shape, "#2a1c2e55", 1.3);
  }
  sew("M-88-88H88V88H-88Z", 0);
  times(4, (side) =>
    at({ angle: (side * TURN) / 4 }, () => QUARTERS[(number * 3) % QUARTERS.length](sew)),
  );
  inside("M-88-88H88V88H-88Z", () => glow(-12, -12, 150, "#ffffff22", "#ffffff00", "#1a103044"));
}

/** Dots, stripes, checks and crosses, each as one path. */
const PRINTS = [
  (/** @type {number} */ x, /** @type {number} */ y) => `M${x + (y % 22 ? 5 : 0)} ${y}h.1`,
  (/** @type {number} */ x, /** @type {number} */ y) =>
    y === -88 ? `M${2 * x - 88}-88l176 176` : "",
  (/** @type {number} */ x, /** @type {number} */ y) => (x === y ? `M${x}-88V88M-88 ${y}H88` : ""),
  (/** @type {number} */ x, /** @type {number} */ y) =>
    (x + y) % 22 ? "" : `M${x - 3} ${y}h6m-3-3v6`,
].map((mark) =>
  Array.from({ length: 17 * 17 }, (_, i) =>
    mark(11 * (i % 17) - 88, 11 * Math.floor(i / 17) - 88),
  ).join(""),
);

/** @type {(brush: Brush, kind: number, colour: string) => void} */
const print = ({ line }, kind, colour) => line(PRINTS[kind], colour, [4, 3, 1.6, 1.6][kind]);
