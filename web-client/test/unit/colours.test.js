import assert from "node:assert/strict";
import { test } from "node:test";
import { PALETTE } from "../../src/assets/ui/colours.js";

// Machado, Oliveira and Fernandes (2009), at full severity.
const SIGHTS = {
  protan: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deutan: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritan: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
const TO_CONES = [
  [0.412, 0.536, 0.051],
  [0.212, 0.681, 0.107],
  [0.088, 0.282, 0.63],
];
const TO_OKLAB = [
  [0.21, 0.794, -0.004],
  [1.978, -2.429, 0.451],
  [0.026, 0.783, -0.809],
];

/** A difference of about 0.02 in Oklab can just be seen. */
const CLEARLY_APART = 0.09;

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, it, i) => sum + it * vector[i], 0));

function seen(hex, sight) {
  const linear = hex.match(/\w\w/g).map((part) => (parseInt(part, 16) / 255) ** 2.2);
  const light = times(sight, linear).map((it) => Math.min(1, Math.max(0, it)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

test("the first four players stay apart with any colour blindness, in both themes", () => {
  for (const [name, sight] of Object.entries(SIGHTS)) {
    for (const theme of [0, 1]) {
      const colours = PALETTE.slice(0, 4).map((both) => both[theme]);
      for (const [a, b] of colours.flatMap((one, i) =>
        colours.slice(i + 1).map((other) => [one, other]),
      )) {
        const [from, to] = [seen(a, sight), seen(b, sight)];
        assert.ok(
          Math.hypot(...from.map((it, i) => it - to[i])) > CLEARLY_APART,
          `${name}: ${a} and ${b}`,
        );
      }
    }
  }
});
