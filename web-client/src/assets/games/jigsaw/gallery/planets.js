/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, ring, star, times, TURN, WIDTH } from "./brush.js";

/** Where each is, its radius and hue, and its kind. */
const PLANETS = /** @type {[number, number, number, number, string][]} */ ([
  [330, 130, 56, 350, "craters"],
  [420, 520, 96, 205, "lands"],
  [560, 410, 24, 230, "craters"],
  [800, 260, 124, 32, "rings"],
  [1080, 640, 150, 8, "bands"],
  [1100, 100, 52, 170, "rings"],
  [720, 690, 58, 275, "bands"],
  [110, 250, 38, 110, "bands"],
  [560, 60, 28, 50, "craters"],
]);

/** @param {Brush} brush The planets, as on a travel poster. */
export function planets(brush) {
  const { box, fade, glow, disc, fill, line, at, between } = brush;
  box(0, 0, WIDTH, HEIGHT, fade([0, HEIGHT], [WIDTH, 0], "#5b1d55", "#1d1a5a", "#0a2b4d"));
  times(46, () => {
    const [x, y] = [between(0, WIDTH), between(0, HEIGHT)];
    const hue = 345 - x / 7.5 + y / 16;
    glow(x, y, between(70, 190), hsl(hue, 85, 58, 0.36), hsl(hue, 85, 50, 0));
  });
  times(12, (i) => line(ring(20, 790, 290 + 92 * i), hsl(40 + 22 * i, 90, 78, 0.4), 1.6));
  times(2200, () =>
    disc(
      between(0, WIDTH),
      between(0, HEIGHT),
      0.5 + 1.9 * between(0, 1) ** 3,
      hsl(between(0, 360), 90, 88),
    ),
  );
  times(80, () =>
    at({ x: between(0, WIDTH), y: between(0, HEIGHT), size: between(0.4, 1.3) }, () =>
      fill(star(4, 11, 2.2), hsl(between(20, 220), 95, 84)),
    ),
  );
  times(240, () => {
    const [angle, reach] = [between(-1.5, 0.05), between(610, 680)];
    at(
      {
        x: 20 + reach * Math.cos(angle),
        y: 790 + reach * Math.sin(angle),
        angle: between(0, TURN),
        size: between(0.25, 1),
      },
      () => fill("M-8-3-2-8 6-6 9 2 2 8-6 6Z", hsl(between(10, 45), 34, between(40, 72))),
    );
  });
  at({ x: 20, y: 790 }, () => {
    glow(0, 0, 400, "#ffb02e", "#ff7a2e99", "#ff5a4e00");
    times(7, (i) =>
      fill(star(26 - 2 * i, 275 - 34 * i, 238 - 32 * i), hsl(8 + 8 * i, 98, 54 + 4 * i)),
    );
  });
  for (const [x, y, radius, hue, kind] of PLANETS)
    at({ x, y, size: radius / 100, angle: -0.35 }, () => planet(brush, hue, kind));
  for (const [x, y, size] of [
    [150, 70, 0.8],
    [1010, 400, 1],
    [520, 750, 0.6],
  ])
    at({ x, y, size, angle: -0.45 }, () => {
      fill("M0-10 170-22V22L0 10Z", fade([0, 0], [170, 0], "#bff6ffdd", "#7ad7ff00"));
      disc(0, 0, 11, "#fff");
    });
  at({ x: 500, y: 250, angle: 0.85 }, () => rocket(brush));
}

/** @type {(brush: Brush, hue: number, kind: string) => void} */
function planet({ disc, glow, inside, line, oval, fill, between }, hue, kind) {
  /** @param {number} side the far half, or the near one */
  const rings = (side) =>
    times(kind === "rings" ? 7 : 0, (i) =>
      line(
        `M${-128 - 10 * i} 0A${128 + 10 * i} ${30 + 4 * i} 0 0 ${side} ${128 + 10 * i} 0`,
        hsl(hue + 14 * i - 20, 72, 60 + 18 * (i % 2)),
        4.6,
      ),
    );
  glow(0, 0, 135, hsl(hue, 90, 70), hsl(hue, 90, 70, 0.6), hsl(hue, 90, 70, 0));
  rings(1);
  disc(0, 0, 100, hsl(hue, 74, 54));
  inside(ring(0, 0, 100), () => {
    if (kind === "craters")
      times(20, () => {
        const [x, y, radius] = [between(-95, 95), between(-95, 95), between(6, 20)];
        disc(x + 2, y + 2, radius + 2, hsl(hue, 74, 74));
        disc(x, y, radius, hsl(hue, 62, 40));
      });
    else if (kind === "lands") {
      for (const [x, y] of [
        [-45, -35],
        [-25, 35],
        [52, -20],
        [48, 56],
      ])
        times(30, () =>
          disc(
            x + between(-25, 25),
            y + between(-25, 25),
            between(5, 13),
            hsl(between(60, 140), 52, between(42, 58)),
          ),
        );
      times(16, () =>
        line(
          `M${between(-110, 70)} ${between(-95, 95)}h${between(14, 44)}`,
          "#fffd",
          between(3, 8),
        ),
      );
    } else {
      times(20, (i) =>
        line(
          `M-110 ${11 * i - 104}q28 ${between(-4, 12)} 56 3t56 0t56-2t56-2`,
          hsl(hue + between(-18, 34), 80, between(44, 82)),
          between(7, 15),
        ),
      );
      if (kind === "bands")
        times(4, (i) =>
          oval(-28, 14, 28 - 6.5 * i, 16 - 3.8 * i, hsl(hue + 12 * i, 80, i % 2 ? 80 : 44)),
        );
    }
    fill("M-40-120A135 135 0 0 1 40 120H130V-120Z", "#120c3a55");
  });
  rings(0);
}

/** @param {Brush} brush */
function rocket({ fill, disc, inside, box }) {
  const hull = "M0-92C34-56 34 10 20 50H-20C-34 10-34-56 0-92Z";
  ["#ff5a2e", "#ffb02e", "#fff6c9"].forEach((colour, i) =>
    fill(`M${5 * i - 16} 52Q-22 90 0 ${160 - 30 * i}Q22 90 ${16 - 5 * i} 52Z`, colour),
  );
  fill("M-22 4Q-56 30-48 76L-18 46ZM22 4Q56 30 48 76L18 46Z", "#e23b45");
  fill(hull, "#f6f1e7");
  inside(hull, () => {
    box(-40, -95, 80, 40, "#e23b45");
    times(
      12,
      (i) =>
        i % 2 === Math.floor(i / 6) &&
        box(-30 + 10 * (i % 6), 18 + 10 * Math.floor(i / 6), 10, 10, "#e23b45"),
    );
    box(10, -95, 30, 150, "#120c3a30");
  });
  disc(0, -22, 15, "#37466e");
  disc(0, -22, 10.5, "#7fe0f5");
}
