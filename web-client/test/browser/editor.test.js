import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually, PHONE, User } from "./user.js";

const app = useApp();

async function resize(user, rows, columns) {
  await user.page.locator("#board-area canvas").waitFor();
  for (const [label, side] of Object.entries({ Rows: rows, Columns: columns })) {
    await user.page.getByLabel(label, { exact: true }).fill(`${side}`);
    await user.page.getByLabel(label, { exact: true }).blur();
  }
}

/** The draft, as Download writes it. */
async function draftOf(user) {
  const download = user.page.waitForEvent("download");
  await user.button("Download");
  return readFileSync(await (await download).path(), "utf8");
}

const withTabs = (...sums) => sums.flatMap((sum) => ["Tab", ...sum]);

async function openEditor() {
  const user = await app.visit("/editor");
  await resize(user, 3, 3);
  await user.page.locator("#board-area canvas").focus();
  return user;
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
  await ann.keys("Control+z", "7", ...withTabs("3", "4", "8", "4"));
  await eventually(verdict, "One solution");

  await ann.page.reload();
  await eventually(() => ann.text("#verdict-text"), "The level is easy.");
  assert.equal(await draftOf(ann), "# 4\\ 7\\ #\n\\3 . . 4\\\n\\8 . . .\n# \\4 . .\n");
  await ann.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.button("Copy puzz.link address");
  await eventually(
    () => ann.page.evaluate(() => navigator.clipboard.readText()),
    "https://puzz.link/p?kakuro/3/3/l40m04l4738",
  );
  await ann.button("Play it");
  await ann.seated();
  await eventually(() => ann.text("#progress-text"), "0 of 7");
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
  await eventually(() => ann.shows("r3c3", "#5b3fc4"), true);
});

test("a pasted puzzle with a wrong clue opens in the editor", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.page.locator("#puzzle").fill(TINY.replace("\\4", "\\5"));
  await ann.button("Play this puzzle");
  await ann.button("Open it in the editor");

  await eventually(() => ann.text("#flaws"), /^The across sums add up to 8/);
  await ann.button("Play it");
  await ann.page.locator("#confirm").getByText("The across sums add up to 8").waitFor();
});

test("no clue is lost to a Tab too many, or to a size that is changed back", async () => {
  const ann = await openEditor();
  await ann.keys(...withTabs("4", "3", "3", "4"), "Tab", "ArrowUp");
  assert.equal(await draftOf(ann), `${TINY}\n`);

  await ann.page.locator("#board-area canvas").focus();
  await ann.keys("Escape");
  await eventually(() => ann.page.locator("#tool-clues:focus").count(), 1);

  await resize(ann, 4, 3);
  await ann.pick("r4c1");
  await ann.keys("9");
  await ann.page.getByLabel("Rows", { exact: true }).focus();
  await ann.keys("ArrowDown", "ArrowUp");
  assert.equal(await draftOf(ann), `${TINY}\n\\9 . .\n`);
});

test("10 is typed on AZERTY, and a reload keeps the tool", async () => {
  const ann = await openEditor();
  await ann.keys("Tab");
  const devtools = await ann.context.newCDPSession(ann.page);
  for (const [key, code] of Object.entries({ "&": "Digit1", à: "Digit0" }))
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  const typed = "# 10\\ #\n# . .\n# . .\n";
  assert.equal(await draftOf(ann), typed);

  await ann.page.getByLabel("Mirror").check();
  await ann.page.reload();
  await ann.pick("r2c2");
  assert.equal(await draftOf(ann), typed);
  await eventually(() => ann.page.getByLabel("Mirror").isChecked(), true);
});

test("two tabs keep their own drafts, and a closed tab's can be opened", async () => {
  const ann = await openEditor();
  await ann.keys(...withTabs("4"));
  const other = Object.assign(new User(), { page: await ann.context.newPage() });
  await other.page.goto(ann.page.url());
  await resize(other, 4, 3);
  await other.pick("r4c1");
  await other.keys("9");
  await eventually(() => ann.texts("#drafts :enabled"), ["4×3, 2 of 5 clues: 4, 9"]);
  await ann.keys(...withTabs("3"));

  await other.page.reload();
  const others = "# 4\\ #\n# . .\n# . .\n\\9 . .\n";
  assert.equal(await draftOf(other), others);
  await other.page.close();
  await ann.page.reload();
  assert.equal(await draftOf(ann), "# 4\\ 3\\\n# . .\n# . .\n");

  await ann.page.getByLabel("Open another draft").selectOption("4×3, 2 of 5 clues: 4, 9");
  assert.equal(await draftOf(ann), others);
  await ann.button("Undo");
  await ann.button("Clear");
  await eventually(
    () => ann.texts("#drafts :enabled"),
    ["3×3, 2 of 4 clues: 4, 3", "4×3, 2 of 5 clues: 4, 9"],
  );
});

test("a draft prints as square cells, and Play it warns of no solution", async () => {
  const ann = await openEditor();
  await ann.keys(...withTabs("16", "4", "16", "4"));
  const pdf = (await ann.page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
  await ann.page.emulateMedia({ media: "print" });
  await eventually(() => ann.page.locator("canvas:visible, button:visible").count(), 0);
  const { width, height } = await ann.page.locator("#paper rect").first().boundingBox();
  assert.equal(Math.round(width), Math.round(height));
  await ann.page.emulateMedia({ media: "screen" });

  await ann.button("Play it");
  await ann.page.getByRole("heading", { name: "This puzzle has no solution" }).waitFor();
  await ann.button("Play it anyway");
  await ann.page.waitForURL("**/s/*");
  const { grid } = (await app.server.look(ann.session)).state.board;
  assert.deepEqual(grid, ["# 16\\ 4\\", "\\16 . .", "\\4 . ."]);
});
