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

const upload = (user, buffer) =>
  user.page.locator("#upload").setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer });

test("a file that Notepad saved as UTF-16 starts a game", async () => {
  const ann = await app.openStartPage("Ann");
  const buffer = Buffer.from(`\uFEFF${TINY.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
  await upload(ann, buffer);
  await ann.seated();
  const { state } = await app.server.look(ann.session);
  assert.equal(state.board.grid.join("\n"), TINY);
});

test("a Windows-1252 file keeps its letters, and starts a game", async () => {
  const ann = await app.openStartPage("Ann");
  // 0x96 is a dash in Windows-1252 alone.
  const titled = (grid) => Buffer.from(`R\xe4tsel \x96 f\xfcr Sonntag\r\n${grid}`, "latin1");
  const mistyped = TINY.replace("\\3", "\\33");
  await upload(ann, titled(mistyped));
  await ann.page.getByRole("button", { name: "Open it in the editor" }).waitFor();
  assert.equal(await ann.page.locator("#puzzle").inputValue(), `Rätsel – für Sonntag\n${mistyped}`);

  await upload(ann, titled(TINY));
  await ann.seated();
  assert.equal(await ann.text("#title"), "Kakuro 3×3");
});

test("a picture or a huge file is refused with the reason", async () => {
  const ann = await app.openStartPage("Ann");
  await upload(ann, Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "latin1"));
  await eventually(() => ann.text("#problem"), "This is not a text file.");
  await upload(ann, Buffer.alloc(100 * 1024, "#"));
  await eventually(() => ann.text("#problem"), "This file has 100 KB, too much for a puzzle.");
});
