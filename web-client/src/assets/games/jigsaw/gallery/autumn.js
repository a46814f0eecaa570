/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, times, TURN, under, WIDTH } from "./brush.js";

const SHORE = 470;

/** @param {Brush} brush A mountain lake between birches, in dabs of colour. */
export function autumn(brush) {
  const { box, fade, oval, line, fill, between, at } = brush;
  box(0, 0, WIDTH, SHORE, fade([0, 0], [0, 360], "#4f9bd9", "#bfe2ee", "#fdebc8"));
  times(600, () => {
    const [x, y] = [between(0, WIDTH), between(0, 330)];
    const isCloud = Math.sin(x / 110 + y / 26) + Math.sin(y / 41 - x / 300) > 0.7;
    oval(
      x,
      y,
      between(12, 34),
      between(3, 8),
      isCloud ? "#fffaf0bb" : hsl(190 + x / 30, 70, between(66, 84), 0.4),
    );
  });
  for (const [x, y, hue] of [
    [330, 190, 250],
    [880, 170, 215],
    [610, 95, 232],
  ])
    mountain(brush, x, y, hue);
  times(420, (i) => {
    const x = between(0, WIDTH);
    at({ x, y: 372 + i / 4.2 - 45 * (1 - i / 420) * Math.cos(x / 190), size: 0.5 + i / 800 }, () =>
      tree(brush, x),
    );
  });
  box(0, SHORE, WIDTH, HEIGHT, fade([0, SHORE], [0, HEIGHT], "#2c6670", "#4aa3bd", "#1d5f8f"));
  times(1900, () => {
    const [x, y] = [between(-10, WIDTH), between(SHORE + 2, HEIGHT)];
    const isTrees = y < between(SHORE, 620);
    const isPeak = Math.abs(x - 610) < (770 - y) * 1.2;
    const colour = isTrees
      ? hsl(leafHue(x) + between(-12, 22), 78, between(34, 58), 0.75)
      : hsl(isPeak ? 238 : 180 + x / 40, isPeak ? 44 : 62, between(46, 88), 0.6);
    line(`M${x} ${y}h${between(8, 34)}`, colour, 2 + (y - SHORE) / 90);
  });
  at({ x: 790, y: SHORE + 2 }, () => cabin(brush));
  at({ x: 520, y: 640 }, () => canoe(brush));
  /** @param {number} x */
  const bank = (x) => 775 - 125 * ((x - 620) / 600) ** 2;
  fill(under(bank), "#5d3a22");
  times(1300, () => {
    const x = between(0, WIDTH);
    oval(
      x,
      between(bank(x) - 6, HEIGHT),
      between(5, 11),
      between(3, 5),
      hsl(between(0, 40) + x / 26, 80, between(32, 62)),
      between(0, TURN),
    );
  });
  for (const [x, width, lean] of [
    [205, 17, 0.05],
    [120, 30, -0.01],
    [36, 22, -0.03],
    [1060, 20, -0.05],
    [1150, 32, 0.01],
  ])
    at({ x, y: bank(x) + 46, angle: lean }, () => birch(brush, width));
  times(2300, () => {
    const x = between(0, WIDTH);
    const y = between(0, 1) ** 1.5 * (300 * ((x - 600) / 600) ** 2 + 34 + 30 * Math.sin(x / 31));
    oval(
      x,
      y,
      between(6, 12),
      between(3, 6),
      hsl(54 - x / 24 + between(-9, 9), 92, between(42, 66)),
      between(0, TURN),
    );
  });
}

/** @param {number} x */
const leafHue = (x) => 26 + 20 * Math.sin(x / 85);

/** @type {(brush: Brush, x: number, y: number, hue: number) => void} */
function mountain({ fill, inside, between }, x, y, hue) {
  /** @param {number} side */
  const slope = (side) =>
    Array.from({ length: 9 }, (_, i) => [
      x + side * (48 * (i + 1) + between(-13, 13)),
      y + 40 * (i + 1) + between(-12, 12),
    ]);
  const outline = [...slope(-1).reverse(), [x, y], ...slope(1)];
  fill(outline, hsl(hue, 28, 52));
  inside(outline, () =>
    times(420, () => {
      const down = between(-10, 330);
      const across = between(-1.3, 1.3) * (down + 12);
      const isSnow = down < between(50, 150);
      const [left, top, side] = [x + across, y + down, Math.sign(across)];
      fill(
        [
          [left, top],
          [left + side * between(14, 34), top + between(24, 44)],
          [left - side * 8, top + between(18, 40)],
        ],
        hsl(hue + (side < 0 ? 50 : 0), 32, (isSnow ? 88 : 50) - 8 * side + between(-6, 6)),
      );
    }),
  );
}

/** @type {(brush: Brush, x: number) => void} */
function tree({ fill, disc, between, chance }, x) {
  if (chance(0.3))
    return fill(
      "M0-74 12-46H6L18-22H10L23 2H-23L-10-22H-18L-6-46H-12Z",
      hsl(between(135, 175), 42, between(17, 32)),
    );
  const hue = leafHue(x) + between(-14, 16);
  disc(0, -20, 21, hsl(hue - 6, 76, 34));
  times(9, () =>
    disc(
      between(-15, 11),
      between(-38, -12),
      between(4, 9),
      hsl(hue + between(-4, 8), 88, between(44, 62)),
    ),
  );
}

/** @param {Brush} brush */
function cabin({ box, fill, line }) {
  box(22, -78, 10, 26, "#6d6470");
  box(-44, -38, 88, 38, "#b5322b");
  times(5, (i) => box(-44, -33 + 7 * i, 88, 1, "#0003"));
  fill("M-52-36-34-66H34L52-36Z", "#37394d");
  for (const x of [-33, 17]) {
    box(x - 2, -30, 20, 19, "#fff");
    box(x, -28, 16, 15, "#ffd86b");
  }
  box(-7, -28, 14, 28, "#f6efe2");
  line("M-10 3-70 16M-66 16v10M-40 10v10", "#d9b98a", 5);
}

/** @param {Brush} brush */
function canoe({ fill, line, disc, oval }) {
  oval(0, 13, 76, 6, "#12385566");
  for (const [x, colour] of /** @type {const} */ ([
    [-28, "#ffcf3d"],
    [26, "#1f4f9c"],
  ])) {
    line(`M${x} 0v-20`, colour, 14);
    disc(x, -35, 7, "#e9b48c");
    oval(x, -40, 11, 3, "#5a3820");
  }
  fill("M-80-14Q0 2 80-14Q72 12 44 12H-44Q-72 12-80-14Z", "#d8372b");
  line("M-16-26-44 24M38-26 10 24", "#f0d9a8", 3);
}

/** @type {(brush: Brush, width: number) => void} */
function birch({ box, fade, line, between }, width) {
  box(
    -width / 2,
    -820,
    width,
    820,
    fade([-width / 2, 0], [width / 2, 0], "#fffdf5", "#efe8da", "#a9a5b3"),
  );
  times(48, () =>
    line(
      `M${between(-width / 2 + 2, 0)} ${-between(0, 800)}h${between(2, width / 2 - 2)}`,
      "#2e2a30",
      between(1, 4.5),
    ),
  );
}
