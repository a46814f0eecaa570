import assert from "node:assert/strict";
import { test } from "node:test";
import { withDefaults } from "../../src/assets/games/defaults.js";
import { game } from "../../src/assets/games/kakuro/index.js";
import { pagesOf } from "../../src/assets/games/kakuro/explanation.js";
import { Puzzle } from "../../src/assets/games/kakuro/puzzle.js";
import { Playhead } from "../../src/assets/pages/replay/playhead.js";
import { Recording } from "../../src/assets/pages/replay/recording.js";

const kakuro = withDefaults(game);
const grid = ["# 4\\ 3\\", "\\3 . .", "\\4 . ."];
const first = { at: 0, state: { status: "playing", players: {}, board: { grid, cells: {} } } };
const set = (at, digit, more = {}) => ({
  at,
  by: "p1",
  event: "digit_set",
  patch: { board: { cells: { r2c2: { digit, by: "p1" } } } },
  ...more,
});

test("any step can be read, in any order", () => {
  const recording = new Recording(
    [first, ...Array.from({ length: 100 }, (_, i) => set(i, i + 2))],
    kakuro,
  );

  for (const seq of [101, 2, 16, 17, 18, 50])
    assert.equal(recording.stateAt(seq).board.cells.r2c2.digit, seq);
  assert.deepEqual(recording.stateAt(1), first.state);
});

test("a mistake is a digit that did not stay", () => {
  const recording = new Recording(
    [first, set(1, 1), set(2, 7), set(3, 1, { event: "undone" })],
    kakuro,
  );

  assert.deepEqual(
    [2, 3, 4].map((seq) => recording.step(seq).mark),
    [undefined, "mistake", "undo"],
  );
});

test("play keeps the pace, skips idle gaps, and holds an explanation", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const hint = { technique: "crossing", text: "word ".repeat(19), earlier: [] };
  const hinted = { at: 61_000, event: "hinted", patch: { board: { hint } } };
  const playhead = new Playhead(
    new Recording([first, set(1000, 1), hinted, set(61_001, 2)], kakuro),
    () => {},
  );
  playhead.speed = 2;
  playhead.toggle();

  for (const [index, millis] of [500, 1000, 2300].entries()) {
    t.mock.timers.tick(millis - 1);
    assert.equal(playhead.seq, index + 1);
    t.mock.timers.tick(1);
  }
  assert.deepEqual([playhead.seq, playhead.playing], [4, false]);
});

test("an explanation's cells get letters, which they keep from page to page", () => {
  const reason = (text) => ({
    technique: "bounds",
    text,
    runs: [{ from: "r2c2", direction: "down" }],
  });
  const hint = { ...reason("r3c2, then r2c3."), cell: "r2c2", earlier: [reason("See r2c3.")] };

  const [before, last] = pagesOf(hint, new Puzzle(grid));

  assert.deepEqual(before.words, ["See ", { letter: "A" }, "."]);
  assert.deepEqual(Object.fromEntries(last.letters), { r3c2: "B", r2c3: "A" });
  assert.deepEqual([last.runs[0].sum, last.target, before.target], [4, "r2c2", undefined]);
});
