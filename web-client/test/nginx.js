import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./browser/user.js";

const NGINX = "/usr/sbin/nginx";
const SHIPPED = join(import.meta.dirname, "../../deploy/nginx.conf");

/** Why its tests are skipped, if they are. In CI they fail instead. */
export const NO_NGINX =
  !existsSync(NGINX) && process.env.CI !== "true" && `${NGINX} is not installed`;

async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(probes.map((probe) => once(probe, "listening")));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), "close")));
  return ports;
}

/** Runs deploy/nginx.conf on loopback, with and without TLS, changed as docs/running.md says. */
export async function startNginx(serverPort, basePath) {
  assert.ok(existsSync(NGINX), `${NGINX} is not installed`);
  const folder = mkdtempSync(join(tmpdir(), "gridlog-nginx-"));
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes
    -subj /CN=localhost -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(/\s+/), { cwd: folder, stdio: "pipe" });
  const [plain, secure] = await freePorts(2);
  const site = readFileSync(SHIPPED, "utf8")
    .replace("127.0.0.1:7070", `127.0.0.1:${serverPort}`)
    .replace("listen 443 ssl;", `listen 127.0.0.1:${plain}; listen 127.0.0.1:${secure} ssl;`)
    .replaceAll("/etc/letsencrypt/live/games.example.org", folder)
    .replaceAll("location /", `location ${basePath}/`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("\n");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary}\n${site} }`,
  );
  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const origin = `http://127.0.0.1:${plain}`;
  async function close() {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
  try {
    await eventually(async () => (await fetch(`${origin}${basePath}/healthz`)).status, 200);
  } catch (failure) {
    await close();
    throw failure;
  }
  return { origin, secureOrigin: `https://127.0.0.1:${secure}`, close };
}
