/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, times, under, WIDTH } from "./brush.js";

const HORIZON = 420;
const QUAY = 575;

/** @param {Brush} brush A town on a hill at sunset, in flat colours. */
export function harbour(brush) {
  sky(brush);
  sea(brush);
  lighthouse(brush);
  town(brush);
  [
    [800, 470, 0.45],
    [940, 520, 0.7],
    [1130, 640, 1.05],
    [110, 670, 0.85],
    [520, 665, 0.8],
    [720, 730, 1.25],
    [320, 765, 1.15],
    [960, 775, 0.9],
  ].forEach(([x, y, size], i) => brush.at({ x, y, size, flip: i % 2 > 0 }, () => boat(brush, i)));
}

/** @param {Brush} brush */
function sky({ box, fade, glow, disc, line, fill, between, ridge, at }) {
  box(
    0,
    0,
    WIDTH,
    HORIZON,
    fade([250, -120], [520, 560], "#31408f", "#9a62b0", "#f58b7c", "#ffd98a"),
  );
  glow(890, 320, 420, "#fff2b8dd", "#ffc27a55", "#ffc27a00");
  disc(890, 320, 62, "#fffbe3");
  times(190, () => {
    const [x, y] = [between(-80, WIDTH), between(0, 380)];
    const colour = hsl(265 + y * 0.33 + x * 0.03 + between(-14, 14), 88, 66 + between(0, 22), 0.5);
    line(`M${x} ${y}h${between(40, 170)}`, colour, between(4, 17));
  });
  ["#b0709f", "#84588f"].forEach((colour, i) =>
    fill(under(ridge(378 + 26 * i, 20 - 8 * i, 90)), colour),
  );
  times(16, () =>
    at(
      {
        x: between(380, 1180),
        y: between(20, 260),
        size: between(0.6, 1.5),
        angle: between(-0.4, 0.4),
      },
      () => line("M-14 0Q-6-9 0 1Q6-9 14 0", "#3a2a55", 2.2),
    ),
  );
}

/** @param {Brush} brush */
function sea({ box, fade, line, between }) {
  box(
    0,
    HORIZON,
    WIDTH,
    HEIGHT,
    fade([0, HORIZON], [0, HEIGHT], "#e9a08c", "#3d8fb0", "#14607f", "#10355f"),
  );
  times(1700, () => {
    const [x, y] = [between(-20, WIDTH), between(HORIZON + 3, HEIGHT)];
    const depth = (y - HORIZON) / (HEIGHT - HORIZON);
    const inSun = Math.abs(x - 875) < between(10, 70 + 110 * depth);
    const underTown = x < 700 && y < between(QUAY, 760);
    const colour = inSun
      ? hsl(between(32, 52), 100, between(68, 90), 0.85)
      : underTown
        ? hsl(Math.floor(x / 52) * 67, 70, 66, 0.6)
        : hsl(175 + x / 24, 62, between(24, 68), 0.55);
    line(`M${x} ${y}h${between(8, 24 + 34 * depth)}`, colour, 1.4 + 3.6 * depth);
  });
}

/** @param {Brush} brush */
function lighthouse({ at, fill, box, inside, glow, oval, between }) {
  at({ x: 1095, y: 470 }, () => {
    const tower = "M-27 0-16-165H16L27 0Z";
    fill("M0-182-330-245V-150Z", "#fff7c444");
    fill(tower, "#fff4e6");
    inside(tower, () => {
      times(3, (i) => box(-30, -150 + 54 * i, 60, 26, "#d8403c"));
      box(8, -170, 30, 170, "#3a2a5533");
    });
    glow(0, -182, 46, "#fff", "#ffe27a00");
    box(-12, -196, 24, 28, "#ffe27a");
    box(-23, -170, 46, 6, "#30294a");
    fill("M-18-195 0-216 18-195Z", "#a82f35");
    times(34, () =>
      oval(
        between(-75, 110),
        between(-4, 26),
        between(12, 26),
        between(7, 14),
        hsl(between(250, 300), 20, between(20, 42)),
      ),
    );
  });
}

/** @param {Brush} brush */
function town(brush) {
  const { fill, box, oval, disc, between, chance } = brush;
  /** @param {number} x */
  const hill = (x) => 150 + 400 * (x / 720) ** 2.2;
  fill(
    [...Array.from({ length: 37 }, (_, i) => [20 * i, hill(20 * i)]), [720, QUAY], [0, QUAY]],
    "#2f5b4a",
  );
  for (let y = 185; y <= QUAY - 14; y += 47) {
    for (let x = between(-40, -10); x < 690 && hill(x + 40) < y + 14;) {
      const width = between(40, 68);
      if (chance(0.16) && y < 540)
        times(9, () =>
          disc(
            x + between(4, 36),
            y - between(6, 56),
            between(10, 17),
            hsl(between(85, 150), 45, between(26, 46)),
          ),
        );
      else house(brush, x, y + between(-5, 5), width);
      if (chance(0.15)) oval(x, y - 30, 7, 36, "#1f4a3c");
      x += width - 2;
    }
  }
  box(0, QUAY - 16, 745, 32, "#5d4a52");
  times(93, (i) =>
    box(
      (i % 31) * 24 + (Math.floor(i / 31) % 2) * 9 - 6,
      QUAY - 15 + Math.floor(i / 31) * 10,
      22,
      8.5,
      hsl(between(15, 40), 26, between(48, 72)),
    ),
  );
}

/** @type {(brush: Brush, x: number, ground: number, width: number) => void} */
function house({ box, fill, between, pick, chance }, x, ground, width) {
  const top = ground - between(58, 86);
  const hue = pick([4, 16, 30, 44, 52, 165, 195, 215, 335, 350]);
  const shutters = pick(["#1f6b5c", "#28508f", "#7d2f3a", "#fff6e8"]);
  box(x, top, width, ground - top + 30, hsl(hue, between(58, 86), between(62, 82)));
  box(x, top, 7, ground - top + 30, "#3a2a5530");
  box(x, top, width, 4, "#3a2a5540");
  const ridge = chance(0.5) ? width / 2 + 4 : 10;
  fill(
    `M${x - 4} ${top}l${ridge} ${ridge > 10 ? -20 : -13}H${x + width + 4 - ridge}L${x + width + 4} ${top}Z`,
    hsl(between(4, 22), 62, between(34, 50)),
  );
  const across = Math.floor(width / 19);
  times(across * 3, (i) => {
    const [left, y] = [
      x + (width * ((i % across) + 0.5)) / across - 2,
      top + 11 + 21 * Math.floor(i / across),
    ];
    box(left - 3, y, 13, 12, shutters);
    box(left, y, 7, 12, chance(0.4) ? "#ffe98f" : "#2d2c4d");
    if (chance(0.2)) box(left - 3, y + 11, 13, 4, pick(["#e5326b", "#3f9b4b"]));
  });
}

/** @type {(brush: Brush, number: number) => void} */
function boat({ fill, line, oval, inside, box, disc }, number) {
  const hue = 5 + number * 47;
  const [hull, sail] = ["M-58-14H62Q50 14 28 14H-40Q-54 8-58-14Z", "M-3-128Q-44-80-52-24H-3Z"];
  oval(0, 16, 62, 7, "#0c254855");
  line("M0-14V-134", "#4a2f2a", 3);
  fill(sail, "#fff6e4");
  inside(sail, () =>
    times(1 + (number % 4), (i) => box(-60, -44 - 22 * i, 60, 10, hsl(hue + 170, 72, 52))),
  );
  fill("M4-118Q40-70 54-22H4Z", hsl(hue + 30, 90, 66));
  fill("M0-136l22 6-22 6Z", "#e23c44");
  fill(hull, hsl(hue, 70, 46));
  inside(hull, () => box(-60, -14, 130, 6, "#fff6e4"));
  times(3, (i) => disc(-22 + 20 * i, 2, 3, "#ffe9a8"));
}
