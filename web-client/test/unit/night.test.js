import assert from "node:assert/strict";
import { test } from "node:test";
import { game as boggle } from "../../src/assets/games/boggle/index.js";
import { game as kakuro } from "../../src/assets/games/kakuro/index.js";
import { roundMillis } from "../../src/assets/games/boggle/ghost.js";
import { pooledPoints } from "../../src/assets/games/boggle/results/sides.js";
import { ghostCountAt } from "../../src/assets/ui/ghosts/ghost.js";
import { handicapText } from "../../src/assets/ui/players/handicap.js";
import { standingRows } from "../../src/assets/ui/players/standings.js";

test("the standings go by points and then wins, and equals share a place", () => {
  const entry = (wins, points) => ({ name: "", wins, points });
  const players = { p1: entry(0, 17), p2: entry(1, 17), p3: entry(1, 17), p4: entry(0, 21) };
  const rows = standingRows({ games: [], players }).map(
    ({ player, place }) => `${place} ${player}`,
  );
  assert.deepEqual(rows, ["1 p4", "2 p2", "2 p3", "4 p1"]);
});

test("a handicap names only what helps in this game", () => {
  const handicap = { minLength: 3, multiplier: 1.5, headStart: 120, given: 1 };
  const textIn = (game, board) =>
    handicapText(game, { board, players: { p1: { handicap } } }, "p1");
  assert.equal(textIn(boggle, { minLength: 4 }), "words from 3 letters · score ×1.5");
  assert.equal(textIn(boggle, { minLength: 3 }), "score ×1.5");
  assert.equal(textIn(kakuro, { mode: "race" }), "2 min head start · 1 digit given");
  assert.equal(textIn(kakuro, { mode: "coop" }), "");
});

test("a ghost keeps to the round's clock, and stands still in a pause", () => {
  const ghost = {
    progress: [
      [1200, 1],
      [5300, 2],
    ],
  };
  const count = (board, now) => ghostCountAt(ghost, roundMillis({ board }, now));
  const running = { seconds: 60, endsAt: 160_000 };
  assert.deepEqual(
    [101_199, 101_200, 105_300].map((now) => count(running, now)),
    [0, 1, 2],
  );
  assert.equal(count({ seconds: 60, paused: true, millisLeft: 58_000 }, 900_000), 1);
});

test("digits that clash do not beat a ghost, though the puzzle has several solutions", () => {
  const clash = { digit: 1, conflict: true };
  const state = {
    status: "finished",
    board: { mode: "race", grid: ["# 3\\ 4\\", "\\3 . .", "\\4 . ."] },
    players: { p1: { name: "Ann", filled: 2, cells: { r2c2: clash, r2c3: clash } } },
    ghost: { name: "Bob", progress: [], result: { count: 1 } },
  };
  const { heading, duel } = kakuro.outcome(state);
  assert.deepEqual([heading, duel.leadOf("p1"), duel.ghostLabel], ["Bob’s ghost wins", -1, "1/4"]);
});

test("together, a multiplier counts for its player's words alone", () => {
  const board = { teams: 1, words: { emu: { points: 1 }, gummed: { points: 3, by: "p2" } } };
  const players = {
    p1: { team: 1, found: 1, handicap: { multiplier: 3 } },
    p2: { team: 1, found: 1 },
  };
  assert.equal(pooledPoints({ board, players }), 6);
});
