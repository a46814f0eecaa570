import assert from "node:assert/strict";
import { test } from "node:test";
import { duration, sentence } from "../../src/assets/ui/format.js";

test("a duration rounds before it is split", () => {
  assert.deepEqual([400, 59_600, 3_599_600].map(duration), ["0 s", "1 min 0 s", "1 h 0 min"]);
});

test("a message becomes a sentence, and a cell keeps its name", () => {
  assert.equal(sentence("the puzzle is empty"), "The puzzle is empty.");
  assert.equal(sentence("r1c1 is black"), "r1c1 is black.");
});
