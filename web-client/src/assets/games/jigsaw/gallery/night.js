/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, times, under, WIDTH } from "./brush.js";

/** Where each light is, and how large. The first is the moon. */
const LIGHTS = [
  [1030, 130, 66],
  [110, 90, 26],
  [330, 60, 20],
  [240, 290, 30],
  [600, 70, 24],
  [820, 90, 18],
  [880, 370, 26],
  [1140, 350, 20],
  [60, 400, 18],
  [430, 430, 16],
];

/** The wind turns about these, one way or the other. */
const EDDIES = [
  [500, 230, 150, 1],
  [740, 270, 105, -1],
];

/** @param {Brush} brush A windy night over a village, in short strokes of oil paint. */
export function night(brush) {
  const { box, fade, fill, line, between, ridge, disc, inside } = brush;
  box(0, 0, WIDTH, HEIGHT, fade([0, 0], [0, 600], "#14205c", "#2b5aa8", "#7fb7c9"));
  times(6500, () => {
    const [x, y] = [between(-10, WIDTH + 10), between(-10, 590)];
    const { angle, hue, saturation, lightness } = skyAt(x, y);
    dab(brush, x, y, angle, hsl(hue + between(-10, 10), saturation, lightness + between(-11, 11)));
  });
  for (const [x, y, radius] of LIGHTS) disc(x, y, radius * 0.42, "#fffbd9");
  disc(1030, 130, 50, "#ffb62e");
  disc(1046, 118, 42, "#fff3b8");
  [
    [250, 36],
    [205, 30],
    [160, 26],
    [95, 32],
    [48, 46],
  ].forEach(([hue, lightness], layer) => {
    const hill = ridge(535 + 54 * layer, 24 - 2 * layer, 130);
    fill(under(hill), hsl(hue, 45, lightness - 10));
    inside(under(hill), () =>
      times(800, () => {
        const x = between(0, WIDTH);
        const angle = layer > 3 ? between(-1.5, -1) : Math.atan2(hill(x + 5) - hill(x), 5);
        dab(
          brush,
          x,
          hill(x) + between(0, 105),
          angle,
          hsl(hue + x / 30 - 20 + between(-14, 14), 52, lightness + between(-12, 14)),
        );
      }),
    );
    line(under(hill).slice(0, -2), "#111a3f", 2.5);
    if (layer === 1) church(brush, 640, 660);
    if (layer === 1 || layer === 2)
      times(13, (i) =>
        cottage(brush, 330 + 62 * i + between(-14, 14), hill(330 + 62 * i) + between(28, 52)),
      );
  });
  for (const [x, height] of [
    [215, 300],
    [135, 500],
    [1130, 230],
  ])
    poplar(brush, x, height);
}

/** @type {(x: number, y: number) => {angle: number, hue: number, saturation: number, lightness: number}} */
function skyAt(x, y) {
  for (const [lightX, lightY, radius] of LIGHTS) {
    const distance = Math.hypot(x - lightX, y - lightY) / radius;
    const angle = Math.atan2(y - lightY, x - lightX) + Math.PI / 2;
    if (distance < 1.3) return { angle, hue: 50, saturation: 96, lightness: 72 };
    if (distance < 2.1)
      return { angle, hue: 60 + 150 * (distance - 1.3), saturation: 55, lightness: 72 };
  }
  for (const [eddyX, eddyY, radius, way] of EDDIES) {
    const around = Math.atan2(y - eddyY, x - eddyX);
    const distance = Math.hypot(x - eddyX, y - eddyY) / radius;
    const arm = Math.sin(way * around + 11 * distance);
    if (distance < 1)
      return {
        angle: around + Math.PI / 2 + 0.2 * way,
        hue: 200 + 22 * way - 16 * arm,
        saturation: 62,
        lightness: 58 + 22 * arm,
      };
  }
  const band = Math.sin((y + 46 * Math.sin(x / 120)) / 30);
  return {
    angle: -0.36 * Math.cos(x / 120),
    hue: 238 - y / 11 + x / 50,
    saturation: 64,
    lightness: 28 + y / 19 + 11 * band,
  };
}

/** @type {(brush: Brush, x: number, y: number, angle: number, colour: string) => void} */
function dab({ line, between }, x, y, angle, colour) {
  const half = between(6, 13);
  const [dx, dy] = [half * Math.cos(angle), half * Math.sin(angle)];
  line(
    [
      [x - dx, y - dy],
      [x + dx, y + dy],
    ],
    colour,
    between(3, 6),
  );
}

/** @type {(brush: Brush, x: number, y: number) => void} */
function cottage({ at, fill, line, box, glow, between, pick }, x, y) {
  const [walls, roof] = ["M-22 0V-24H22V0Z", "M-27-24-12-42H15L27-24Z"];
  at({ x, y, size: between(0.8, 1.2), angle: between(-0.07, 0.07) }, () => {
    fill(walls, hsl(between(170, 290), 32, between(52, 76)));
    fill(roof, pick(["#9c4430", "#28407a", "#5a3566", "#1f5a5e", "#b8702e"]));
    line(walls + roof, "#111a3f", 2.2);
    for (const left of [-14, 5]) {
      glow(left + 4, -12, 15, "#ffd75e99", "#ffd75e00");
      box(left, -18, 9, 11, "#ffdf5e");
    }
  });
}

/** @type {(brush: Brush, x: number, y: number) => void} */
function church({ at, fill, line, disc }, x, y) {
  const [tower, spire] = ["M-15 0V-110H15V0Z", "M-19-110 0-196 19-110Z"];
  at({ x, y }, () => {
    fill(tower, "#c3d3e6");
    fill(spire, "#2c4a86");
    line(tower + spire, "#111a3f", 2.4);
    disc(0, -90, 7, "#ffdf5e");
  });
}

/** @type {(brush: Brush, x: number, height: number) => void} */
function poplar(brush, x, height) {
  const { between } = brush;
  times(height * 2.2, () => {
    const up = between(0, 1) ** 1.3;
    const reach = height * 0.13 * Math.sin(Math.PI * (0.22 + 0.78 * up));
    const across = x + between(-reach, reach) + 9 * Math.sin(up * 13);
    dab(
      brush,
      across,
      HEIGHT - up * height,
      -1.57 + 0.4 * Math.cos(up * 13),
      hsl(between(70, 185), 44, between(8, 28)),
    );
  });
}
