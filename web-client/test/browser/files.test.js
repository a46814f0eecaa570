import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

async function drop(user, text) {
  const dataTransfer = await user.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "puzzle.txt"));
    return transfer;
  }, text);
  await user.page.locator("body").dispatchEvent("drop", { dataTransfer });
}

test("a file that is dropped under another game's tab goes to its own game", async () => {
  const ann = await app.openStartPage("Ann");
  for (const [tab, file, game] of [
    ["kakuro", "4\n0 0 1 2\n0 3 1 0\n2 4 0 0\n3 0 0 4\n", "jigsaw"],
    ["jigsaw", "3 3\nQu I T\nE S A\nR N D\n", "boggle"],
    ["boggle", TINY, "kakuro"],
  ]) {
    await ann.page.goto(`${app.server.url}/#${tab}`);
    await drop(ann, file);
    await ann.seated();
    assert.equal((await app.server.look(ann.session)).state.game, game);
  }

  await ann.page.goto(`${app.server.url}/#boggle`);
  await drop(ann, "5\ntram\ncdoh\nolrn\nmawe\n");
  await eventually(
    () => ann.text("#problem"),
    'Line 1: "5" is neither the count of the boards nor their size, which is 4x4.',
  );

  await drop(ann, TINY.replace("\\3", "\\33"));
  await ann.page.getByRole("button", { name: "Open it in the editor" }).waitFor();
  await eventually(() => ann.text("#games [aria-current=true]"), "Kakuro");
  await eventually(() => ann.text("#play-own"), "Play this puzzle");
});
