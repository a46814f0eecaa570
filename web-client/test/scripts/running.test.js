import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { examplesIn, runExample } from "./examples.js";

const ROOT = join(import.meta.dirname, "../../..");
const skip = process.platform !== "linux" && "the unit is for systemd";

/** As under systemd, the server has a user of its own, if the tests may give it one. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

test("a host with only the jar and the unit is backed up and restored", { skip }, async (t) => {
  const host = mkdtempSync(join(tmpdir(), "gridlog-host-"));
  const onHost = (text) => text.replaceAll(/\/(opt|var)\//g, `${host}$&`);
  const [program, data, backups] = ["/opt/gridlog", "/var/lib/gridlog", "/var/backups"].map(onHost);
  chmodSync(host, 0o1777);
  for (const folder of [program, data, backups]) mkdirSync(folder, { recursive: true });
  if (USER.uid) chownSync(data, USER.uid, USER.gid);
  copyFileSync(join(ROOT, "server/target/gridlog.jar"), join(program, "gridlog.jar"));
  copyFileSync(join(ROOT, "deploy/jvm.options"), join(program, "jvm.options"));

  const unit = onHost(readFileSync(join(ROOT, "deploy/gridlog.service"), "utf8"));
  const setting = (name) => new RegExp(`^${name}=(.*)`, "m").exec(unit)[1].split(" ");
  let server;
  const start = async () => {
    const flags = [`-Djava.io.tmpdir=${host}`, "-XX:TieredStopAtLevel=1", "-Xshare:on"];
    const env = Object.fromEntries(setting("Environment").map((pair) => pair.split("=")));
    server = spawn("java", [...flags, ...setting("ExecStart").slice(1)], {
      ...USER,
      cwd: host,
      env: { PATH: process.env.PATH, GRIDLOG_PORT: "0", ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(server.stdout)) {
      if (line.includes("ready at")) return `${line.split(" ").at(-1)}/api/sessions`;
    }
    assert.fail("the server did not start");
  };
  // The harder case: it leaves a write-ahead log, which must not meet the restored file.
  const kill = async () => server.kill("SIGKILL") && (await once(server, "exit"));
  t.after(async () => {
    await kill();
    rmSync(host, { recursive: true });
  });
  const create = async (api) => {
    const made = await fetch(api, { method: "POST", body: '{"game":"jigsaw"}' });
    assert.equal(made.status, 201);
    return (await made.json()).session;
  };
  const [backUp, restore] = examplesIn("docs/running.md", "/var/backups").map(onHost);

  await runExample(onHost(examplesIn("docs/running.md", "trial-run")[0]));
  let api = await start();
  const kept = await create(api);
  await runExample(backUp);
  const later = await create(api);
  const [, whileStopped] = /^systemctl stop gridlog\n(.*)systemctl start gridlog\n$/s.exec(restore);
  await kill();
  await runExample(whileStopped);
  api = await start();

  assert.equal((await fetch(`${api}/${kept}`)).status, 200);
  assert.equal((await fetch(`${api}/${later}`)).status, 404);
  await create(api);
});
