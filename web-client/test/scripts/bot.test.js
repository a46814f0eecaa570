import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { Server } from "../server.js";

const BOT = join(import.meta.dirname, "../../../examples/bot/bot.mjs");
const TINY = "# 4\\ 3\\\n\\3 . .\n\\4 . .";

/** Passes bytes on. `loseAck` resolves when the next ack is lost, with all that follows. */
async function relayTo(server) {
  let onLoss;
  const relay = createServer((bot) => {
    const upstream = connect(server.port, "127.0.0.1");
    let isCut = false;
    for (const [one, other] of [
      [bot, upstream],
      [upstream, bot],
    ]) {
      one.on("error", () => {}).on("close", () => other.destroy());
    }
    bot.pipe(upstream);
    upstream.on("data", (bytes) => {
      if (!isCut && onLoss && bytes.includes('"type":"ack"')) {
        isCut = true;
        onLoss();
        onLoss = undefined;
      }
      if (!isCut) bot.write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    loseAck: () => new Promise((resolve) => (onLoss = resolve)),
    close: () => relay.close(),
  };
}

test("the bot outlasts a kill of the server and of itself", { timeout: 120_000 }, async (t) => {
  const server = await Server.start();
  const relay = await relayTo(server);
  const cwd = mkdtempSync(join(tmpdir(), "gridlog-bot-"));
  t.after(() => relay.close());
  t.after(() => server.close());
  t.after(() => rmSync(cwd, { recursive: true }));
  const { session } = await server.create({ puzzle: TINY });
  const startBot = () => {
    const command = ["--experimental-websocket", BOT, `${relay.url}/s/${session}`, "--pace", "0"];
    const bot = spawn(process.execPath, command, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    t.after(() => bot.kill());
    return { bot, said: text(bot.stdout), ended: once(bot, "exit") };
  };

  // Each kill comes when a move is on disk, and the bot has not heard so.
  const first = startBot();
  await relay.loseAck();
  await server.kill();
  await Promise.all([relay.loseAck(), server.restart()]);
  first.bot.kill("SIGKILL");
  await first.ended;
  const second = startBot();

  assert.deepEqual(await second.ended, [0, null]);
  assert.match(await first.said, /broke.*\nSeated as p1\.\nThe last move had been made\.\n/);
  assert.equal(
    await second.said,
    "Seated as p1.\nThe last move had been made.\n5. p1 digit_deduced\n6. p1 digit_deduced\nFinished.\n",
  );
  assert.deepEqual(await server.digits(session), { r2c2: 1, r2c3: 2, r3c2: 3, r3c3: 1 });
});
