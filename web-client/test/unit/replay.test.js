import assert from "node:assert/strict";
import { test } from "node:test";
import { withDefaults } from "../../src/assets/games/defaults.js";
import { game } from "../../src/assets/games/kakuro/index.js";
import { pagesOf } from "../../src/assets/games/kakuro/help/explanation.js";
import { Puzzle } from "../../src/assets/games/kakuro/board/puzzle.js";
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

function whole(...diffs) {
  const recording = new Recording([first, ...diffs], kakuro, 1 + diffs.length);
  recording.complete();
  return recording;
}

/** A playhead in a recording of ten steps, of which two have loaded. */
function loading() {
  const recording = new Recording([first, set(1000, 1)], kakuro, 10);
  const playhead = new Playhead(recording, () => {});
  return {
    playhead,
    load(...players) {
      for (const by of players) recording.add(set(1000 * recording.length, 1, { by }));
      playhead.catchUp();
    },
    complete() {
      recording.complete();
      playhead.catchUp();
    },
  };
}

test("any step can be read, in any order", () => {
  const recording = whole(...Array.from({ length: 100 }, (_, i) => set(i, i + 2)));

  for (const seq of [101, 2, 16, 17, 18, 50])
    assert.equal(recording.stateAt(seq).board.cells.r2c2.digit, seq);
  assert.deepEqual(recording.stateAt(1), first.state);
});

test("a mistake is a digit that did not stay", () => {
  const recording = whole(set(1, 1), set(2, 7), set(3, 1, { event: "undone" }));

  assert.deepEqual(
    [2, 3, 4].map((seq) => recording.step(seq).mark),
    [undefined, "mistake", "undo"],
  );
});

test("play keeps the pace, skips idle gaps, and holds an explanation", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const hint = { technique: "crossing", text: "word ".repeat(19), earlier: [] };
  const hinted = { at: 61_000, event: "hinted", patch: { board: { hint } } };
  const playhead = new Playhead(whole(set(1000, 1), hinted, set(61_001, 2)), () => {});
  playhead.speed = 2;
  playhead.toggle();

  for (const [index, millis] of [500, 1000, 2300].entries()) {
    t.mock.timers.tick(millis - 1);
    assert.equal(playhead.seq, index + 1);
    t.mock.timers.tick(1);
  }
  assert.deepEqual([playhead.seq, playhead.playing], [4, false]);
});

test("a seek past what has loaded lands when its step comes", () => {
  const { playhead, load } = loading();
  playhead.seek(4);
  load("p1");
  assert.deepEqual([playhead.seq, playhead.awaited], [1, 4]);
  load("p1", "p1");
  assert.deepEqual([playhead.seq, playhead.awaited], [4, undefined]);
});

test("a later seek takes the place of one that waits", () => {
  const { playhead, load } = loading();
  playhead.seek(4);
  playhead.seek(2);
  load("p1", "p1");
  assert.equal(playhead.seq, 2);
});

test("a seek past the end lands on the last step, once that is known", () => {
  const { playhead, load, complete } = loading();
  playhead.seekFollowed(99);
  load("p1");
  assert.deepEqual([playhead.seq, playhead.awaited], [1, 10]);
  complete();
  assert.equal(playhead.seq, 3);
});

test("a step forward waits for the followed player's next move", () => {
  const { playhead, load } = loading();
  playhead.following = "p2";
  playhead.step(1);
  load("p1");
  assert.equal(playhead.seq, 1);
  load("p1", "p2", "p2");
  assert.equal(playhead.seq, 5);
});

test("play waits at the end of what has loaded, and stops only at the real end", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { playhead, load, complete } = loading();
  playhead.toggle();
  t.mock.timers.tick(1000);
  t.mock.timers.tick(1000);
  assert.deepEqual([playhead.seq, playhead.playing], [2, true]);
  load("p1");
  t.mock.timers.tick(1000);
  assert.deepEqual([playhead.seq, playhead.playing], [3, true]);
  complete();
  assert.equal(playhead.playing, false);
});

test("steps that load meanwhile do not delay play", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { playhead, load } = loading();
  playhead.toggle();
  t.mock.timers.tick(999);
  load("p1");
  t.mock.timers.tick(1);
  assert.equal(playhead.seq, 2);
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

for (const [pace, settings] of Object.entries({
  "at 32×": { speed: 32 },
  "in a time-lapse": { isTimeLapse: true, speed: 32 },
  "while following another player": { following: "p2" },
})) {
  test(`play stops at a note for long enough to read it, ${pace}`, (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const notes = { 5: { by: "p1", step: 2, text: "x".repeat(100) } };
    const pinned = { at: 3, by: "p1", event: "note_pinned", patch: { notes } };
    const playhead = new Playhead(whole(set(0, 1), set(1, 2), set(2, 3), pinned), () => {});
    Object.assign(playhead, settings).toggle();

    t.mock.timers.tick(100);
    t.mock.timers.tick(6000);
    assert.equal(playhead.seq, 2);
    t.mock.timers.tick(1100);
    assert.ok(playhead.seq > 2);
  });
}
