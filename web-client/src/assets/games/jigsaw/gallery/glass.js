/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, ring, times, TURN, WIDTH } from "./brush.js";

const LEAD = "#1a1622";
const FAN = { x: 600, y: 610 };

/** @param {Brush} brush A peacock in stained glass. */
export function glass(brush) {
  const { at, line, between } = brush;
  panes(brush);
  [
    [520, 19, 1.32],
    [420, 16, 1.25],
    [322, 13, 1.16],
    [228, 10, 1.05],
    [140, 7, 0.9],
  ].forEach(([reach, count, size], row) =>
    times(count, (i) => {
      const share = i / (count - 1);
      at({ ...FAN, angle: (share - 0.5) * 3.3 }, () =>
        at({ y: -reach, size }, () =>
          feather(brush, 70 + 150 * share + between(-10, 10) - 9 * row, 20 + 70 * row + 50 * share),
        ),
      );
    }),
  );
  bird(brush);
  times(
    9,
    (i) =>
      i !== 4 &&
      at({ x: 70 + 132 * i, y: between(735, 765), size: between(0.85, 1.1) }, () =>
        rose(brush, 300 + 15 * i),
      ),
  );
  line(`M0 0H${WIDTH}V${HEIGHT}H0Z`, LEAD, 8);
}

/** @type {(brush: Brush, shape: import("./brush.js").Shape, hue: number, lightness: number, light: number[][]) => void} */
function pane({ fill, line, fade }, shape, hue, lightness, [from, to]) {
  fill(
    shape,
    fade(
      from,
      to,
      hsl(hue + 8, 88, lightness + 15),
      hsl(hue, 82, lightness),
      hsl(hue - 10, 84, lightness - 12),
    ),
  );
  line(typeof shape === "string" ? shape : [...shape, shape[0]], LEAD, 3.2);
}

/** @param {Brush} brush The sky and the grass, in shards. */
function panes(brush) {
  const { between, chance } = brush;
  const corners = Array.from({ length: 19 }, (_, row) =>
    Array.from({ length: 27 }, (__, column) => [
      50 * column - 50 + between(-17, 17),
      50 * row - 50 + between(-17, 17),
    ]),
  );
  times(18 * 26, (i) => {
    const [row, column] = [Math.floor(i / 26), i % 26];
    const [a, b, c, d] = [
      corners[row][column],
      corners[row][column + 1],
      corners[row + 1][column + 1],
      corners[row + 1][column],
    ];
    const hue = row > 14 ? 70 + 4 * column : 62 - 6.2 * column + 2 * row - 20;
    for (const shard of chance(0.5)
      ? [[a, b, c, d]]
      : [
          [a, b, c],
          [a, c, d],
        ])
      pane(brush, shard, hue + between(-13, 13), row > 14 ? between(26, 44) : between(46, 68), [
        a,
        c,
      ]);
  });
}

/** @type {(brush: Brush, hue: number, ofEye: number) => void} */
function feather(brush, hue, ofEye) {
  const light = [
    [-30, -50],
    [30, 70],
  ];
  pane(brush, "M0 110C-24 60-48 26-40-14Q-30-48 0-62Z", hue, 40, light);
  pane(brush, "M0 110C24 60 48 26 40-14Q30-48 0-62Z", hue + 16, 33, light);
  brush.line("M0 62-30 36M0 62 30 36M-20-20-33-30M20-20 33-30", LEAD, 2.2);
  pane(brush, "M0-42C34-20 30 26 0 28S-34-20 0-42Z", ofEye, 58, [
    [-20, -30],
    [20, 30],
  ]);
  pane(brush, ring(0, 2, 16, 18), 182, 54, [
    [-12, -12],
    [12, 18],
  ]);
  pane(brush, ring(0, 6, 8), 235, 38, [
    [-6, 0],
    [6, 14],
  ]);
}

/** @param {Brush} brush */
function bird(brush) {
  const { at, line, disc, inside, between } = brush;
  const body =
    "M0 190C-92 170-84 50-34 0C-14-30-40-84-22-120C-8-146 34-140 36-108C20-96 16-70 34-20C96 50 88 170 0 190Z";
  at({ x: FAN.x, y: FAN.y - 20 }, () => {
    times(5, (i) =>
      at({ y: -130, angle: (i - 2.4) * 0.3 }, () => {
        line("M0 0V-40", LEAD, 3);
        pane(brush, ring(0, -46, 7, 9), 48, 60, [
          [0, -54],
          [0, -36],
        ]);
      }),
    );
    pane(brush, body, 222, 44, [
      [-40, -130],
      [60, 190],
    ]);
    inside(body, () =>
      times(63, (i) => {
        const [x, y] = [
          28 * (i % 7) - 91 + (Math.floor(i / 7) % 2) * 14,
          176 - 24 * Math.floor(i / 7),
        ];
        pane(
          brush,
          `M${x - 14} ${y - 14}v14a14 16 0 0 0 28 0v-14`,
          between(195, 255),
          between(36, 54),
          [
            [x, y - 10],
            [x, y + 16],
          ],
        );
      }),
    );
    line(body, LEAD, 5);
    pane(brush, "M32-122 66-106 33-102Z", 42, 58, [
      [32, -122],
      [60, -100],
    ]);
    pane(brush, "M-4-118Q12-132 28-116Q12-104-4-118Z", 190, 84, [
      [0, -126],
      [20, -108],
    ]);
    disc(13, -118, 4.4, LEAD);
  });
}

/** @type {(brush: Brush, hue: number) => void} */
function rose(brush, hue) {
  times(12, (i) =>
    brush.at({ size: i < 7 ? 1 : 0.62, angle: (TURN * i) / (i < 7 ? 7 : 5) }, () =>
      pane(brush, "M0 0C-42-26-22-60 0-58C22-60 42-26 0 0Z", hue + 3 * i, i < 7 ? 52 : 68, [
        [0, -58],
        [0, 0],
      ]),
    ),
  );
  pane(brush, ring(0, 0, 11), 50, 58, [
    [-8, -8],
    [8, 8],
  ]);
}
