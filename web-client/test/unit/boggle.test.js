import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenFor } from "../../src/assets/games/boggle/choices.js";
import { lettersOf } from "../../src/assets/games/boggle/board/letters.js";
import { outcome, progress } from "../../src/assets/games/boggle/results/score.js";
import { queryOf, readQuery, squareOf } from "../../src/assets/games/boggle/solver/address.js";
import { Typing } from "../../src/assets/games/boggle/solver/typing.js";
import { bestWord, tallyOf } from "../../src/assets/games/boggle/results/tally.js";

test("each language keeps its own letters, and folds the rest", () => {
  for (const [language, typed, letters] of [
    ["es", "AÑO", "año"],
    ["es", "an\u0303o", "año"],
    ["es", "pingüinó", "pinguino"],
    ["de", "Größe", "grösse"],
    ["de", "Café", "cafe"],
    ["fr", "cœur, Noël!", "coeurnoel"],
    ["en", "año", "ano"],
  ])
    assert.equal(lettersOf(typed, language), letters);
});

const ENDED = {
  wordCount: 4,
  missed: ["sum", "mud"],
  results: {
    p1: { words: { emu: { points: 0, shared: true }, naughty: { points: 5, kind: "rude" } } },
    p2: {
      words: {
        emu: { points: 0, shared: true },
        smug: { points: 1, kind: "rare" },
        mmg: { points: 1, kind: "accepted" },
      },
    },
  },
};

test("the best word is never a rude one", () => {
  assert.equal(bestWord(ENDED).word, "smug");
});

test("found and missed words make the board's count, or the results say why not", () => {
  assert.equal(
    tallyOf(ENDED),
    "4 words on the board: 2 found, 2 missed. That leaves out 1 rude find. " +
      "That leaves out 1 word that the host accepted.",
  );
  assert.match(tallyOf({ ...ENDED, wordCount: 5 }), /The sum differs/);
});

test("progress goes by everyday words, and in an older log by all", () => {
  const board = { wordCount: 9, words: { emu: { points: 1 }, smug: { points: 1, kind: "rare" } } };
  const measured = (more) => {
    const { done, total, label } = progress({ board: { ...board, ...more }, players: {} });
    return [done, total, label];
  };
  assert.deepEqual(measured({ everydayCount: 4 }), [1, 4, "4 everyday words"]);
  assert.deepEqual(measured({ words: { emu: { points: 1 } } }), [1, 9, "9 words"]);
});

test("a team keeps the points of a player who left", () => {
  const players = {
    p1: { name: "Ann", team: 1, score: 2 },
    p2: { name: "Bob", team: 2, score: 3 },
    p3: { name: "Cy", team: 1, score: 2, left: true },
  };
  assert.equal(outcome({ board: { teams: 3, round: 1 }, players }).heading, "Team 1 wins");
});

test("a game is played again in its own language, and not for one board's target", () => {
  const { language, minLength, target } = chosenFor({
    board: { size: 5, minLength: 4, round: 1, target: 37 },
  });
  assert.deepEqual([language, minLength, target], ["en", null, null]);
});

test("the solver's typing knows Qu, other pairs, blanks and mistakes", () => {
  const typing = new Typing(squareOf(3));
  assert.equal(typing.type("Qui t+h/q u.ñéx7z", "es"), "7");
  assert.deepEqual(typing.cells, ["qu", "i", "th", "q", "u", ".", "ñ", "e", "x"]);
  typing.erase();
  typing.erase();
  assert.deepEqual([typing.at, typing.tiles[2]], [7, ["ñ", "", ""]]);
});

test("the solver's address holds any board, and a damaged one does no harm", () => {
  const tiles = [
    ["qu", "i", "th"],
    ["q", "u", "."],
    ["ñ", "", "x"],
  ];
  const rules = { language: "es", minLength: 4 };
  assert.deepEqual(readQuery(queryOf(tiles, rules)), { tiles, ...rules });
  assert.deepEqual(readQuery("?board=mmg/eus/kde").tiles[1], ["e", "u", "s"]);
  assert.deepEqual(readQuery("?language=constructor&minLength=99"), {
    tiles: squareOf(4),
    language: undefined,
    minLength: undefined,
  });
  assert.equal(readQuery(`?board=${"A".repeat(500)}`).tiles.length, 10);
});
