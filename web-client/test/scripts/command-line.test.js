import assert from "node:assert/strict";
import { test } from "node:test";
import { examplesIn, runExample, skip } from "./examples.js";

test("the command line page's examples work", { skip }, async () => {
  const script = examplesIn("docs/command-line.md", "./gridlog").join("echo =====\n");

  const [kakuro, boggle, jigsaw, ...rest] = (await runExample(script)).split("=====\n");

  assert.match(kakuro, /^-: a unique solution; the level is medium\n1\. r\dc\d = \d/);
  assert.match(boggle, /: \d+ words, \d+ points\n.* quit /);
  assert.equal(jigsaw.match(/^(\+-+){3}\+$/gm).length, 3);
  assert.deepEqual(rest, []);
});
