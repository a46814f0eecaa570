/** @import { Brush } from "./brush.js" */
import { HEIGHT, hsl, ring, star, times, TURN, under, WIDTH } from "./brush.js";

const BODY = "M52 0C36-36-22-38-44-4V4C-22 38 36 36 52 0Z";

/** @param {Brush} brush A coral reef, with its fish. */
export function reef(brush) {
  const { box, fade, fill, line, between, ridge, at, oval, disc } = brush;
  box(
    0,
    0,
    WIDTH,
    HEIGHT,
    fade([300, -60], [760, 800], "#8ff0df", "#1fb1cf", "#126bb4", "#23307f"),
  );
  times(170, () =>
    line(
      `M${between(-30, WIDTH)} ${between(0, 11) ** 2}q18-10 36 0t36 0`,
      "#eafffb55",
      between(1, 4),
    ),
  );
  times(11, (i) =>
    fill(
      `M${120 + i * 75} 0h${between(14, 44)}L${i * 170 - 120} 760h-90Z`,
      fade([0, 0], [0, 700], "#ffffff38", "#ffffff00"),
    ),
  );
  times(330, (i) => {
    const x = between(0, WIDTH);
    const y = 190 + (i % 2) * 200 + 90 * Math.sin(x / 170 + (i % 2) * 2) + between(-48, 48);
    at({ x, y, size: between(0.11, 0.19), angle: 0.45 * Math.cos(x / 170 + (i % 2) * 2) }, () =>
      fill(
        "M52 0C30-24-20-22-44 0L-72-20V20L-44 0C-20 22 30 24 52 0Z",
        i % 2 ? hsl(200 - x / 9, 80, 78, 0.8) : hsl(205 + x / 16, 70, 32, 0.6),
      ),
    );
  });
  times(4, (layer) => {
    const floor = ridge(590 + 66 * layer, 30 - 4 * layer, 110);
    /** @param {number} x */
    const ground = (x) => floor(x) - ((x - 620) / 600) ** 4 * (190 - 55 * layer);
    times(26, (i) => {
      const x = (i + between(0, 1)) * 47;
      at({ x, y: ground(x) + 14, size: between(0.6, 1.15) }, () =>
        coral(brush, layer === 0 ? between(225, 275) : between(-75, 60), layer === 0 ? 42 : 60),
      );
    });
    fill(under(ground), ["#34408f", "#5a3f8f", "#a8608a", "#ecc98f"][layer]);
    times(170, () => {
      const x = between(0, WIDTH);
      oval(
        x,
        ground(x) + between(8, 80),
        between(3, 11),
        between(2, 6),
        hsl(between(150, 400), 55, 48 + 8 * layer, 0.8),
      );
    });
  });
  times(7, (i) =>
    at({ x: 90 + 170 * i, y: between(760, 790), angle: between(0, TURN) }, () =>
      line([...star(5, 19, 5), [0, -19]], hsl(i * 14 - 20, 85, 56), 8),
    ),
  );
  at({ x: 640, y: 260, size: 1.25, angle: -0.25 }, () => turtle(brush));
  [
    [1010, 110, 1],
    [1120, 210, 0.7],
    [900, 60, 0.55],
    [70, 110, 0.75],
  ].forEach(([x, y, size], i) =>
    at({ x, y, size, angle: between(-0.3, 0.3) }, () => jellyfish(brush, 290 + 22 * i)),
  );
  [
    [230, 190, 1.2],
    [400, 90, 0.7],
    [130, 330, 0.8],
    [380, 370, 1.35],
    [260, 480, 0.8],
    [560, 480, 0.9],
    [760, 440, 1.1],
    [930, 300, 1.25],
    [1060, 400, 0.7],
    [900, 530, 0.75],
    [470, 610, 0.7],
    [700, 620, 0.85],
    [720, 80, 0.6],
  ].forEach(([x, y, size], i) =>
    at({ x, y, size, angle: between(-0.25, 0.25), flip: i % 3 === 1 }, () => fish(brush, i)),
  );
  times(110, () => {
    const [x, y, radius] = [between(0, WIDTH), between(0, 620), between(2, 8)];
    line(ring(x, y, radius), "#e6ffffaa", 1.1);
    disc(x - radius / 3, y - radius / 3, radius / 4, "#fff");
  });
}

/** @type {(brush: Brush, hue: number, lightness: number) => void} */
function coral({ line, disc, oval, between, pick, at }, hue, lightness) {
  /** @type {(depth: number) => void} */
  function branch(depth) {
    line("M0 0V-30", hsl(hue + 6 * depth, 82, lightness + 12 - 5 * depth), 9);
    if (depth > 0)
      for (const side of [-1, 1])
        at({ y: -30, size: 0.78, angle: side * between(0.25, 0.7) }, () => branch(depth - 1));
  }
  const tubes = () =>
    times(5, (i) => {
      const [x, y] = [(i - 2) * 17, -between(40, 95)];
      line(`M${x / 2} 0Q${x} -20 ${x} ${y}`, hsl(hue, 72, lightness - 8 + 4 * i), 15);
      oval(x, y - 1, 5.5, 3.5, hsl(hue, 70, 24));
    });
  const mound = () =>
    times(7, (i) => line(ring(0, 0, 44 - 6 * i), hsl(hue + 90, 60, lightness - (i % 2) * 16), 7));
  const anemone = () =>
    times(22, (i) => {
      const [x, y] = [
        58 * Math.sin((i - 10.5) / 7),
        -16 - between(40, 56) * Math.cos((i - 10.5) / 7),
      ];
      line(`M0 0Q${x / 4} ${y} ${x} ${y}`, hsl(hue, 80, lightness + between(-6, 10)), 5);
      disc(x, y, 3.6, hsl(hue + 50, 95, lightness + 26));
    });
  const weed = () =>
    times(4, (i) =>
      line(
        `M${8 * i - 12} 0q-16-24 0-46t0-46t${between(-9, 9)} ${-between(8, 50)}`,
        hsl(between(95, 165), 62, lightness - 18),
        6,
      ),
    );
  pick([() => branch(4), () => branch(4), tubes, mound, anemone, weed])();
}

/** @type {(brush: Brush, number: number) => void} */
function fish({ fill, inside, line, disc, box, fade }, number) {
  const hue = [24, 52, 350, 45, 285, 12, 150][number % 7];
  const fins = hsl(hue + 35 * (number % 3) - 20, 92, 50);
  fill("M-38 0-78-28Q-66 0-78 28ZM22-22Q-8-58-38-34L-28-14ZM12 24Q-8 50-28 34L-22 16Z", fins);
  line("M-46 0-70-16M-46 0H-68M-46 0-70 16M0-28-12-42M-12-26-24-38", "#0003", 1.5);
  fill(BODY, hsl(hue, 96, 58));
  inside(BODY, () => {
    if (number % 2)
      times(24, (i) =>
        disc(
          -34 + 11 * (i % 6),
          -21 + 13 * Math.floor(i / 6) + (i % 2) * 5,
          3.2,
          number % 4 > 1 ? "#1c2f7a" : "#fff",
        ),
      );
    else
      times(3, (i) => {
        line(`M${22 - 26 * i}-34q-12 34 0 68`, "#1b1f3d", 13);
        line(`M${22 - 26 * i}-34q-12 34 0 68`, number % 4 ? "#39d3f2" : "#fff", 8);
      });
    box(-50, -32, 104, 64, fade([0, -30], [0, 30], "#fff5", "#fff0", "#10205a44"));
  });
  fill("M14 4-8 0Q-8 18 2 18Z", fins);
  disc(35, -6, 6, "#fff");
  disc(36, -6, 3.4, "#14182e");
}

/** @param {Brush} brush */
function turtle({ fill, oval, disc, line, inside, at }) {
  fill(
    "M40-24Q30-86-34-92Q6-62 8-26ZM40 24Q30 86-34 92Q6 62 8 26ZM-48-18-96-42-70-6ZM-48 18-96 42-70 6Z",
    "#9ccb7a",
  );
  oval(84, 0, 27, 18, "#abd688");
  for (const y of [-9, 9]) disc(95, y, 2.8, "#1d2b22");
  oval(0, 0, 70, 49, "#e0c476");
  inside(ring(0, 0, 64, 43), () =>
    times(15, (i) =>
      at(
        { x: 30 * (i % 5) - 60 + (Math.floor(i / 5) % 2) * 15 - 8, y: 26 * Math.floor(i / 5) - 26 },
        () => {
          fill(star(3, 16, 16), hsl(20 + 5 * (i % 7), 55, 32));
          line([...star(3, 8, 8), [0, -8]], "#c79a4a", 1.6);
        },
      ),
    ),
  );
}

/** @type {(brush: Brush, hue: number) => void} */
function jellyfish({ fill, line, between, disc }, hue) {
  times(8, (i) =>
    line(
      `M${8 * i - 28} 6q${between(-12, 12)} 22 0 40t${between(-8, 8)} ${between(20, 56)}`,
      hsl(hue, 95, 86, 0.85),
      i % 3 ? 1.6 : 4.5,
    ),
  );
  fill(
    "M-42 6C-46-52 46-52 42 6q-10 10-21 0q-10 10-21 0q-10 10-21 0q-10 10-21 0Z",
    hsl(hue, 92, 76, 0.92),
  );
  times(9, () => disc(between(-26, 26), between(-26, -2), between(2, 5), "#fff8"));
}
