/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, times, TURN, WIDTH } from "./brush.js";

const PETALS = [
  "M0 0C-34-30-30-100 0-100S34-30 0 0Z",
  "M0 0Q-36-56 0-104Q36-56 0 0Z",
  "M0 0C-70-50-44-112 0-92C44-112 70-50 0 0Z",
  "M0 0-11-88Q0-112 11-88Z",
];

/** @param {Brush} brush Folk-art flowers on a dark cloth. Their colours run round the picture. */
export function garden(brush) {
  const { box, fade, between, at, disc } = brush;
  box(0, 0, WIDTH, HEIGHT, fade([0, 0], [WIDTH, HEIGHT], "#0f3b3f", "#14244d", "#3d1642"));
  times(900, () =>
    disc(between(0, WIDTH), between(0, HEIGHT), between(1, 2.6), hsl(between(30, 60), 80, 80, 0.7)),
  );
  times(230, () => {
    const [x, y] = [between(0, WIDTH), between(0, HEIGHT)];
    at({ x, y, size: between(0.55, 1.1), angle: between(0, TURN) }, () =>
      sprig(brush, 75 + x / 13 + between(-20, 20)),
    );
  });
  /** @type {number[][]} */
  const taken = [];
  times(2600, (i) => {
    const [x, y, radius] = [
      between(0, WIDTH),
      between(0, HEIGHT),
      15 + 100 * Math.exp(-i / 22) + 26 * Math.exp(-i / 500),
    ];
    if (
      taken.some(
        ([otherX, otherY, other]) => Math.hypot(x - otherX, y - otherY) < radius + other + 7,
      )
    )
      return;
    taken.push([x, y, radius]);
    const around = (Math.atan2(y - HEIGHT / 2, x - WIDTH / 2) + Math.PI) / TURN;
    const hue = 205 + 215 * (1 - Math.abs(2 * around - 1)) + between(-22, 22);
    const draw = taken.length % 11 === 0 && radius > 24 ? butterfly : flower;
    at({ x, y, size: radius / 100, angle: between(-0.8, 0.8) }, () => draw(brush, hue, radius));
  });
}

/** @type {(brush: Brush, hue: number) => void} */
function sprig({ line, fill, at, disc, between, chance }, hue) {
  const [lightness, berries] = [between(28, 54), chance(0.2)];
  line("M0 0Q8-50 0-100", hsl(hue, 40, lightness), 2.4);
  times(9, (i) =>
    at({ x: 3, y: -12 - 11 * i, size: 1 - i / 18, angle: i === 8 ? 0 : i % 2 ? 0.9 : -0.9 }, () => {
      if (berries) {
        line("M0 0V-20", hsl(hue, 40, lightness), 2);
        return disc(0, -24, 7, hsl(hue - 110, 88, 60));
      }
      fill("M0 0Q-15-20 0-42Q15-20 0 0Z", hsl(hue, 48, lightness));
      line("M0-3V-32", hsl(hue, 48, lightness + 18), 1.2);
    }),
  );
}

/** @type {(brush: Brush, hue: number, radius: number) => void} */
function flower({ fill, line, disc, at, pick, between, fade }, hue, radius) {
  const kind = pick([0, 1, 2, 3]);
  const [petals, rings] = [[9, 8, 5, 18][kind], radius > 50 ? 3 : radius > 26 ? 2 : 1];
  const [lightness, shift] = [between(52, 76), pick([-22, 18, 30])];
  times(rings, (ring) =>
    times(petals, (i) =>
      at({ size: 1 - ring * 0.24, angle: (TURN * (i + ring / 2)) / petals }, () => {
        const own = hue + shift * ring;
        fill(
          PETALS[kind],
          fade(
            [0, 0],
            [0, -100],
            hsl(own, 80, lightness - 24),
            hsl(own, 90, lightness + 7 * ring + 6),
          ),
        );
        line(PETALS[kind], hsl(own, 60, 22, 0.55), 1.6);
        line("M0-38V-74", "#fff8", 2.4);
        if (radius > 36) disc(0, -84, 3, "#fffd");
      }),
    ),
  );
  const heart = pick(["#ffd23f", "#2b1738", "#fff3d1", "#f28c1b"]);
  disc(0, 0, 23, heart);
  times(radius > 26 ? 34 : 0, (i) =>
    disc(
      3.5 * Math.sqrt(i) * Math.cos(2.4 * i),
      3.5 * Math.sqrt(i) * Math.sin(2.4 * i),
      1.9,
      "#b4541b",
    ),
  );
}

/** @type {(brush: Brush, hue: number) => void} */
function butterfly({ fill, line, disc, oval, at }, hue) {
  const wings = "M0-4C20-80 104-96 96-36C92-8 50 2 30 4C96 14 76 92 36 74C14 62 4 30 0-4Z";
  for (const flip of [false, true])
    at({ flip }, () => {
      fill(wings, hsl(hue + 170, 88, 62));
      line(wings, "#fff4dc", 5);
      line("M4-4 70-56M4-2 78-26M4 6 50 56M2-34Q8-70 26-80", "#191631", 3);
      for (const [x, y, size] of [
        [66, -42, 14],
        [46, 42, 12],
      ]) {
        disc(x, y, size, "#191631");
        disc(x, y, size / 2, "#ffe066");
      }
    });
  oval(0, 6, 7, 42, "#fff4dc");
}
