import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Server } from "../server.js";

const WSCAT = join(import.meta.dirname, "../../node_modules/wscat/bin/wscat");

test(
  "a game from another jar is played by typed lines in wscat",
  { timeout: 120_000 },
  async (t) => {
    const server = await Server.startWithLights();
    t.after(() => server.close());
    const lines = ["create lights 3 seed=1", "press r1c1"].flatMap((line) => ["-x", line]);
    const wscat = spawn(process.execPath, [
      WSCAT,
      "-c",
      `ws://127.0.0.1:${server.port}/ws`,
      "-w",
      "-1",
      ...lines,
    ]);
    t.after(() => wscat.kill());

    const frames = [];
    for await (const line of createInterface(wscat.stdout)) {
      frames.push(JSON.parse(line));
      if (["ack", "error"].includes(frames.at(-1).type)) break;
    }

    assert.deepEqual(
      frames.map(({ type, message }) => message ?? type),
      ["welcome", "diff", "ack"],
    );
    const [{ state }, { event, patch }] = frames;
    const flips = ["r1c1", "r1c2", "r2c1"].map((cell) => [
      cell,
      state.board.lit[cell] ? null : true,
    ]);
    assert.deepEqual([state.board.size, event], [3, "light_pressed"]);
    assert.deepEqual(patch.board.lit, Object.fromEntries(flips));
  },
);
