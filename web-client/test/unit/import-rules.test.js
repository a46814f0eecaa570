import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesBrokenBy } from "../lint.js";

for (const [file, target] of [
  ["state/a.js", "../net/api.js"],
  ["net/a.js", "../ui/dom.js"],
  ["ui/a.js", "../canvas/camera.js"],
  ["canvas/a.js", "../games/load.js"],
  ["games/a.js", "./kakuro/index.js"],
  ["games/boggle/a.js", "../kakuro/draw.js"],
  ["games/boggle/a.js", "../../pages/play/chat.js"],
  ["pages/play/a.js", "../replay/recording.js"],
  ["pages/play/a.js", "../../games/kakuro/index.js"],
]) {
  test(`${file} may not import ${target}`, async () => {
    assert.deepEqual(await rulesBrokenBy(file, `import "${target}";`), ["no-restricted-imports"]);
  });
}

test("only the loader imports at run time", async () => {
  const code = 'import("./anything.js");';
  assert.deepEqual(await rulesBrokenBy("pages/play/a.js", code), ["no-restricted-syntax"]);
  assert.deepEqual(await rulesBrokenBy("games/load.js", code), []);
});

test("only a game's own folder names it", async () => {
  const code = 'export const name = "boggle";';
  assert.deepEqual(await rulesBrokenBy("ui/a.js", code), ["no-restricted-syntax"]);
  assert.deepEqual(await rulesBrokenBy("games/boggle/a.js", code), []);
});
