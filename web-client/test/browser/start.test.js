import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

test("a pasted puzzle with a mistake is refused with its place, and can be mended", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.page.locator("#puzzle").fill(TINY.replace("\\3", "\\33"));
  await ann.button("Play this puzzle");
  await eventually(
    () => ann.text("#problem"),
    "Row 2, column 1: a run of 2 cells cannot make the sum 33 across, only 3 to 17.Open it in the editor",
  );

  await ann.page.locator("#puzzle").fill(TINY);
  await ann.button("Play this puzzle");
  await ann.seated();
  assert.equal(await ann.text("#title"), "Kakuro 3×3");
});

test("a file that Notepad saved as UTF-16 starts a game", async () => {
  const ann = await app.openStartPage("Ann");
  const buffer = Buffer.from(`\uFEFF${TINY.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
  await ann.page
    .locator("#upload")
    .setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer });
  await ann.seated();
  const { state } = await app.server.look(ann.session);
  assert.equal(state.board.grid.join("\n"), TINY);
});
