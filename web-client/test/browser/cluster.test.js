import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Server } from "../server.js";
import { COLOURS, TINY } from "./fixture.js";
import { eventually, launchBrowser, User } from "./user.js";

const POSTGRES = join(import.meta.dirname, "../../../scripts/throwaway-postgres");
const NOT_INSTALLED = 3;

/** Gives the script's exit status. */
const postgres = (...words) =>
  once(spawn(POSTGRES, words, { stdio: "inherit" }), "exit").then(
    ([status]) => status,
    () => NOT_INSTALLED,
  );

async function listen(onSocket) {
  const server = createServer(onSocket).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** Sends each connection to the first node that takes it. */
function balance(nodes) {
  return listen(async (client) => {
    client.on("error", () => {});
    for (const node of nodes) {
      const upstream = connect(node.port, "127.0.0.1").on("error", () => {});
      if (await once(upstream, "connect").catch(() => false)) {
        upstream.on("close", () => client.destroy());
        return void client.pipe(upstream).pipe(client);
      }
    }
  });
}

test("a page keeps playing while its node is killed, and shows nothing of a SIGTERM", async (t) => {
  const endings = [];
  t.after(async () => {
    for (const end of endings.reverse()) await end();
  });
  const folder = mkdtempSync(join(tmpdir(), "gridlog-pg-"));
  endings.push(() => rmSync(folder, { recursive: true }));
  const free = await listen();
  const { port } = free.address();
  free.close();
  const status = await postgres("start", folder, port);
  if (status === NOT_INSTALLED && process.env.CI !== "true") {
    return t.skip("install PostgreSQL to run the test of several nodes");
  }
  assert.equal(status, 0);
  endings.push(() => postgres("stop", folder));
  const db = `--db=jdbc:postgresql://127.0.0.1:${port}/postgres?user=gridlog`;
  const nodes = await Promise.all([1, 2, 3].map(() => Server.start(db, "--warm-up=off")));
  const [doomed, drained, survivor] = nodes;
  const balancer = await balance(nodes);
  const browser = await launchBrowser();
  endings.push(() =>
    Promise.all([browser.close(), ...nodes.map((node) => node.close()), balancer.close()]),
  );
  const { session } = await doomed.create({ puzzle: TINY });
  const seat = async (origin, name) =>
    (await User.open(browser, `${origin}/s/${session}`)).sitDown(name);
  const ann = await seat(`http://127.0.0.1:${balancer.address().port}`, "Ann");
  const bob = await seat(survivor.url, "Bob");

  const solution = { r2c2: 1, r2c3: 2, r3c2: 3, r3c3: 1 };

  await ann.keys("1");
  await eventually(() => bob.shows("r2c2", COLOURS.p1), true);
  await Promise.all([doomed.kill(), ann.keys("ArrowRight", "2")]);
  await bob.keys("ArrowDown", "3");
  await eventually(() => ann.shows("r3c2", COLOURS.p2), true);
  await ann.page.locator("#banner").waitFor({ state: "hidden" });
  await ann.page.evaluate(() => {
    const banner = document.getElementById("banner");
    const note = () => (globalThis.warned ||= !banner.hidden);
    new MutationObserver(note).observe(banner, { attributeFilter: ["hidden"] });
  });
  await Promise.all([drained.kill("SIGTERM"), ann.keys("ArrowDown", "1")]);

  await eventually(() => survivor.digits(session), solution);
  assert.ok(!(await ann.page.evaluate(() => globalThis.warned)), "the handover was shown");
  assert.equal((await survivor.look(session)).seq, 7, "each move is there once");
});
