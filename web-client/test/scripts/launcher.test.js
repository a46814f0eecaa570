import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

const skip = process.platform === "win32";

/** A checkout with the real launcher, whose build is slow and counted, and whose java notes its arguments. */
function checkout(t) {
  const root = fs.mkdtempSync(join(tmpdir(), "gridlog-"));
  t.after(() => fs.rmSync(root, { recursive: true }));
  const write = (path, text = "") => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  for (const module of [".", "protocol", "server"]) write(`${module}/pom.xml`);
  for (const folder of ["protocol/src/main", "server/src/main", "web-client/src"])
    write(`${folder}/source`);
  write("gridlog", fs.readFileSync(new URL("../../../gridlog", import.meta.url)));
  write("bin/java", '#!/bin/sh\necho "$@" >>runs\n');
  write(
    "mvnw",
    "#!/bin/sh\necho built >>builds; sleep 0.5; mkdir -p server/target/quick; : >server/target/quick/gridlog.jar\n",
  );
  const env = { ...process.env, JAVA_HOME: root };
  return (script) =>
    execFileSync("sh", ["-ec", script], { cwd: root, env, encoding: "utf8", stdio: "pipe" });
}

test("two launchers in one pipe build the jar once", { skip }, (t) => {
  assert.equal(checkout(t)("./gridlog | ./gridlog; cat builds"), "built\n");
});

test("a build that was killed holds up no later one", { skip }, (t) => {
  const leaveLock = "mkdir server/target; sh -c 'ln -s $$ server/target/build.lock'";
  assert.equal(checkout(t)(`${leaveLock}; ./gridlog; cat builds`), "built\n");
});

test("a server gets the options, unless its operator names a collector", { skip }, (t) => {
  const run = checkout(t);

  assert.match(run("./gridlog serve; tail -1 runs"), /jvm\.options .* serve\n/);
  assert.doesNotMatch(run("JAVA_OPTS=-XX:+UseG1GC ./gridlog serve; tail -1 runs"), /jvm\.options/);
  assert.equal(run("grep -c trial-run runs"), "1\n");
});
