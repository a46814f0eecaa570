// Runs one folder's tests. Node 20 takes no pattern, and Node 22 no folder.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const [kind, ...options] = process.argv.slice(2);
const folder = join(import.meta.dirname, kind);
const names =
  kind === "browser" ? ["all.js"] : readdirSync(folder).filter((name) => name.endsWith(".test.js"));
const files = names.map((name) => join(folder, name));
const flags = ["--test", "--test-concurrency=3", "--test-reporter=spec", ...options];
process.exit(spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status ?? 1);
