import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../server.js";
import { examplesIn, runExample, skip } from "./examples.js";

test("the scripting page's examples work, run one after another", { skip }, async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const script = examplesIn("docs/scripting.md").join("echo =====\n");

  const [typed, solved, followed, replayed, table, ...rest] = (
    await runExample(script, server)
  ).split("=====\n");

  assert.match(typed, /You are Ann\./);
  assert.match(typed, /Ann had the solver write \d in r\dc\d\.\n {4}.*So this cell is/);
  assert.match(typed, /\+-----\+/);
  assert.equal(solved.trim(), "finished");
  assert.match(followed, /^2 p1 player_joined\n3 p1 digit_set\n/);
  assert.match(replayed, /^joined\nwrote \d in r\dc\d\n/);
  assert.match(replayed, /Bot wrote \d in r\dc\d, which ends the game\.\n$/);
  assert.match(table, /^\uFEFFseq,time,.*\r\n1,.*\r\n2,.*,Bot,player_joined,/);
  assert.deepEqual(rest, []);
});
