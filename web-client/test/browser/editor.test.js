import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();

async function resize(user, rows, columns) {
  await user.page.locator("#board-area canvas").waitFor();
  for (const [label, side] of Object.entries({ Rows: rows, Columns: columns })) {
    await user.page.getByLabel(label, { exact: true }).fill(`${side}`);
    await user.page.getByLabel(label, { exact: true }).blur();
  }
}

test("a puzzle is copied by mouse and keys, judged as it goes, kept, and played", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.optionsOf("Kakuro");
  await ann.button("Editor");
  await resize(ann, 4, 4);
  await ann.pick("r2c4");
  await ann.pick("r4c2");
  const verdict = () => ann.text("#verdict-title");
  await eventually(verdict, "6 clues to go");

  await ann.keys("Tab", "4", "Tab", "7", "7");
  await eventually(
    () => ann.text("#flaws"),
    "Row 1, column 3: a run of 3 cells cannot make the sum 77 down, only 6 to 24.",
  );
  await ann.keys("Control+z", "7", ...["3", "4", "8", "4"].flatMap((sum) => ["Tab", sum]));
  await eventually(verdict, "One solution");

  await ann.page.reload();
  await eventually(() => ann.text("#verdict-text"), "The level is easy.");
  const download = ann.page.waitForEvent("download");
  await ann.button("Download");
  assert.equal(
    readFileSync(await (await download).path(), "utf8"),
    "# 4\\ 7\\ #\n\\3 . . 4\\\n\\8 . . .\n# \\4 . .\n",
  );
  await ann.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.button("Copy puzz.link address");
  await eventually(
    () => ann.page.evaluate(() => navigator.clipboard.readText()),
    "https://puzz.link/p?kakuro/3/3/l40m04l4738",
  );
  await ann.button("Play it");
  await ann.seated();
  assert.equal(await ann.text("#progress-text"), "0 of 7");
});

test("by touch, it marks the cells in which solutions differ", async () => {
  const ann = await app.visit("/editor", PHONE);
  await resize(ann, 3, 3);
  await eventually(() => ann.text("#verdict-title"), "4 clues to go");
  assert.ok(!(await ann.shows("r3c3", "#5b3fc4")), "nothing is marked while clues are missing");
  for (let clue = 0; clue < 4; clue++) {
    await ann.button("Next clue");
    await ann.button("5");
  }

  await eventually(() => ann.text("#verdict-title"), "Several solutions");
  assert.ok(await ann.shows("r3c3", "#5b3fc4"));
});

test("a pasted puzzle with a wrong clue opens in the editor", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.page.locator("#puzzle").fill(TINY.replace("\\4", "\\5"));
  await ann.button("Play this puzzle");
  await ann.button("Open it in the editor");

  await eventually(async () => /^The across sums add up to 8/.test(await ann.text("#flaws")), true);
});
