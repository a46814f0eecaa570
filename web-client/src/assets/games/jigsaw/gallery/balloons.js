/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, times, under, WIDTH } from "./brush.js";

const HORIZON = 470;
const ENVELOPE = "M-16 118C-40 84-100 56-100-10A100 100 0 0 1 100-10C100 56 40 84 16 118Z";

/** Where each is, its size, and its colours. */
const BALLOONS = /** @type {[number, number, number, string[]][]} */ ([
  [470, 400, 0.24, ["#e8473f", "#fff"]],
  [1150, 410, 0.28, ["#1f9d6b", "#ffe066"]],
  [60, 400, 0.3, ["#7a4fd0", "#ffd1ec"]],
  [790, 60, 0.34, ["#ff8a2b", "#fff3d6", "#20558f"]],
  [60, 70, 0.42, ["#f5c518", "#222c4a"]],
  [450, 90, 0.5, ["#18a6b8", "#fff", "#ef5b7b"]],
  [1120, 110, 0.62, ["#e2399b", "#ffd84d", "#5b2a9d"]],
  [840, 470, 0.56, ["#2a6fdb", "#fff", "#8fd3ff"]],
  [660, 250, 0.86, ["#1d8a5a", "#f7f0c8", "#f2a516", "#a5d64c"]],
  [960, 260, 1.02, ["#20346e", "#f6b73c", "#fff4de", "#d9482b"]],
  [260, 270, 1.42, ["#e5383b", "#ff8c1a", "#ffd60a", "#48b85c", "#1c9be6", "#7048c9"]],
]);

/** @param {Brush} brush Hot-air balloons over patchwork fields. */
export function balloons(brush) {
  const { box, fade, glow, fill, ridge, between, disc, line, at } = brush;
  box(
    0,
    0,
    WIDTH,
    HEIGHT,
    fade([1000, -100], [760, 560], "#1f63c4", "#62b4ee", "#c9ecf5", "#ffe9bd"),
  );
  glow(90, 330, 520, "#fff3c4cc", "#ffd0b055", "#ffd0b000");
  times(260, () =>
    line(
      `M${between(-60, WIDTH)} ${between(0, 440)}q40-14 ${between(60, 130)}-6`,
      hsl(between(180, 330), 90, 90, 0.2),
      between(2, 8),
    ),
  );
  times(26, (i) => {
    const [x, y, size] = [(i * 331) % WIDTH, 25 + ((i * 157) % 390), between(0.45, 1)];
    const puffs = Array.from({ length: 9 }, (_, n) => [
      n * 17 - 68,
      -between(0, 26) * Math.sin(n / 2.6),
      between(15, 22) + 9 * Math.sin(n / 2.6),
    ]);
    at({ x, y, size }, () => {
      for (const [left, top, radius] of puffs)
        disc(left, top + 7, radius, hsl(330 - x / 10, 70, 85));
      for (const [left, top, radius] of puffs) disc(left - 2, top, radius - 1, "#fffdf8");
    });
  });
  ["#a9b6e0", "#7f9bcb", "#5c8fa8"].forEach((colour, i) =>
    fill(under(ridge(415 + 24 * i, 26 - 6 * i, 60 + 20 * i)), colour),
  );
  fields(brush);
  BALLOONS.forEach(([x, y, size, colours], i) =>
    at({ x, y, size, angle: between(-0.07, 0.07) }, () => balloon(brush, colours, i % 3)),
  );
}

/** @param {Brush} brush */
function fields({ fill, line, inside, between, pick, chance, disc, box, at }) {
  /** @type {(column: number, row: number) => number[]} In perspective, over rolling ground. */
  function corner(column, row) {
    const x = 600 + column * (46 + 13 * row) + 24 * Math.sin(row * 1.7 + column);
    return [x, HORIZON + 5 * row ** 2.05 + 9 * row + (4 + 3 * row) * Math.sin(x / 150 + row / 2)];
  }
  /** @type {(from: number[], to: number[], share: number) => number[]} */
  const along = (from, to, share) => from.map((start, axis) => start + share * (to[axis] - start));
  const crops = [
    [52, 88, 60],
    [88, 52, 52],
    [110, 42, 42],
    [74, 60, 60],
    [38, 66, 62],
    [135, 38, 46],
    [272, 42, 64],
    [8, 74, 58],
  ];
  times(8, (row) => {
    const plots = Array.from({ length: 30 }, (_, i) => [
      corner(i - 15, row),
      corner(i - 14, row),
      corner(i - 14, row + 1),
      corner(i - 15, row + 1),
    ]);
    for (const plot of plots) {
      const [hue, saturation, lightness] = pick(crops);
      const [a, b, c, d] = chance(0.5) ? plot : [...plot.slice(1), plot[0]];
      fill(plot, hsl(hue, saturation, lightness + between(-4, 6)));
      inside(plot, () =>
        times(9, (i) =>
          line(
            [along(a, b, i / 8), along(d, c, i / 8)],
            hsl(hue - 8, saturation, lightness - 13, 0.6),
            0.6 + row * 0.45,
          ),
        ),
      );
      line(plot, "#2f6b3c", 1 + row * 0.5);
    }
    for (const [a, b] of plots) {
      const size = 0.25 + row * 0.15;
      times(pick([0, 1, 3, 5]), () => {
        const [x, y] = along(a, b, between(0, 1));
        disc(x, y - 7 * size, 11 * size, hsl(between(95, 160), 46, 26));
        disc(x - 3 * size, y - 10 * size, 7 * size, hsl(between(70, 130), 50, 42));
      });
      if (chance(0.2))
        at({ x: a[0] + 20 * size, y: a[1] + 8 * size, size }, () => {
          box(-16, -16, 32, 18, "#fff6e6");
          fill("M-20-15-10-29H12L20-15Z", pick(["#c8402f", "#3c4f7d"]));
          times(3, (i) => box(-12 + 9 * i, -11, 5, 7, "#42506b"));
        });
    }
  });
}

/** @type {(brush: Brush, colours: string[], pattern: number) => void} */
function balloon({ fill, line, inside, box, fade, disc }, colours, pattern) {
  const [gores, bands] = [12, 9];
  /** @type {(gore: number, band: number) => number[]} */
  function point(gore, band) {
    const y = -112 + (232 * (1 - Math.cos((Math.PI * band) / bands))) / 2;
    const half = y < 30 ? Math.sqrt(Math.max(0, 106 ** 2 - (y + 10) ** 2)) : 98 - 0.88 * (y - 30);
    return [-half * Math.cos((Math.PI * gore) / gores), y];
  }
  line("M-16 118-11 146M16 118 11 146M-5 118-4 146M5 118 4 146", "#4a3526", 1.4);
  inside(ENVELOPE, () => {
    times(gores * bands, (i) => {
      const [gore, band] = [i % gores, Math.floor(i / gores)];
      const panel = [
        point(gore, band),
        point(gore + 1, band),
        point(gore + 1, band + 1),
        point(gore, band + 1),
      ];
      const colour = colours[[gore, gore + band, band + (gore % 2)][pattern] % colours.length];
      fill(panel, colour);
      line(panel, colour, 1);
    });
    times(gores, (gore) =>
      line(
        Array.from({ length: bands + 1 }, (_, band) => point(gore, band)),
        "#0003",
        0.8,
      ),
    );
    box(-100, -112, 200, 232, fade([-100, -40], [100, 20], "#fff6", "#fff0", "#10184a66"));
  });
  disc(0, 126, 4, "#ffb02e");
  disc(-5, 141, 3.4, "#7a3b2e");
  disc(5, 141, 3.4, "#f0c39b");
  fill("M-14 145H14L11 165H-11Z", "#a56a34");
  line("M-14 146H14M-12 153H12M-11 159H11", "#6b411e", 1.4);
}
