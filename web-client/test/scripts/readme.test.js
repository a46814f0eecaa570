import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../server.js";
import { examplesIn, runExample, skip } from "./examples.js";

test("the README's wscat example makes a move", { skip }, async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const [example] = examplesIn("README.md");

  const frames = (await runExample(example, server)).trim().split("\n").map(JSON.parse);

  assert.deepEqual(
    frames.map(({ type }) => type),
    ["welcome", "diff", "ack"],
  );
  assert.deepEqual(await server.digits(frames[0].session), { r2c2: 1 });
});
