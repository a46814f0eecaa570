import assert from "node:assert/strict";
import { test } from "node:test";
import { fromServer } from "../../src/assets/language/translate.js";
import { duration, sentence, stopwatch } from "../../src/assets/ui/format.js";

test("a duration says what the stopwatch shows", () => {
  assert.deepEqual([18_600, 60_000, 3_600_000].map(duration), ["18 s", "1 min 0 s", "1 h 0 min"]);
  assert.equal(stopwatch(18_600), "0:18");
});

test("a message becomes a sentence, and a cell keeps its name", () => {
  assert.equal(sentence("the puzzle is empty"), "The puzzle is empty.");
  assert.equal(sentence("r1c1 is black"), "r1c1 is black.");
});

test("a refusal says game for session, but leaves a player's words alone", () => {
  const deleted = "this session has been deleted";
  assert.equal(fromServer({ key: deleted }, deleted), "this game has been deleted");
  const taken = { key: "{name} is taken", values: { name: "jam session" } };
  assert.equal(fromServer(taken, "jam session is taken"), "jam session is taken");
});
