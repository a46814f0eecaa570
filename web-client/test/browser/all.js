// Runs this folder's tests in one process, so that they share a server and a few browsers.
import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe } from "node:test";
// Before any file, so that what it shares is closed after the last.
import "./fixture.js";

/** A test waits for frames and countdowns about half of its time. One thread drives them all. */
const FILES_AT_ONCE = Math.min(2 * availableParallelism(), 8);

const sizeOf = (name) => statSync(join(import.meta.dirname, name)).size;
const longestFirst = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".test.js"))
  .sort((a, b) => sizeOf(b) - sizeOf(a));

describe("in a browser", { concurrency: FILES_AT_ONCE }, () => {
  for (const name of longestFirst) describe(name, { concurrency: 1 }, () => import(`./${name}`));
});
