import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { TINY, useApp } from "./fixture.js";
import { assertSound } from "./inspect.js";
import { DESKTOP, eventually, phoneOf } from "./user.js";

const app = useApp();

async function openDialog(device, origins) {
  const user = await app.visit("/", device, (page) =>
    page.route("**/api/lan", (route) => route.fulfill({ json: { origins } })),
  );
  await (await user.optionsOf("Kakuro")).getByLabel("Size").selectOption("5 × 5");
  const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
  assert.doesNotMatch(`${await user.page.evaluate(loaded)}`, /booklet/);
  await user.button("Booklet");
  return { user, dialog: user.page.getByRole("dialog", { name: "A booklet to print" }) };
}

test("a booklet is downloaded as chosen, with an address that a phone can reach", async () => {
  const origins = ["http://192.168.1.20:7070", "http://10.8.0.2:7070"];
  const { user: ann, dialog } = await openDialog({ ...DESKTOP, locale: "en-US" }, origins);
  await dialog.getByLabel("Number of puzzles").fill("3");
  await dialog.getByLabel("Per page").selectOption("4");
  await dialog.getByLabel("Address").selectOption("10.8.0.2");
  await assertSound(ann, "booklet-laptop");
  const [request, file] = await Promise.all([
    ann.page.waitForRequest("**/booklet"),
    ann.page.waitForEvent("download"),
    ann.button("Download PDF"),
  ]);

  assert.deepEqual(request.postDataJSON(), {
    ...{ count: 3, size: "5x5", level: "easy", perPage: 4, paper: "letter", server: origins[1] },
    ...{ title: "Kakuro", levelName: "Easy", answers: "Answers", scan: "Scan to play" },
  });
  assert.equal(file.suggestedFilename(), "kakuro-5x5-easy.pdf");
  assert.match(await readFile(await file.path(), "latin1"), /^%PDF-[^]+%%EOF\s*$/);
});

test("the dialog checks the count, shows that it is busy, and says why it failed", async () => {
  const phone = { ...phoneOf(360, 740), locale: "en-GB", colorScheme: "dark" };
  const { user: ann, dialog } = await openDialog(phone, []);
  await dialog.getByText("A phone cannot reach this address").waitFor();
  await eventually(() => dialog.getByLabel("Paper").inputValue(), '"a4"');
  const asked = [];
  await ann.page.route("**/booklet", (route) => void asked.push(route));
  for (const count of ["101", "", "100"]) {
    await dialog.getByLabel("Number of puzzles").fill(count);
    await ann.button("Download PDF");
  }
  await dialog.locator("[aria-busy]").tap();
  await assertSound(ann, "booklet-phone");
  await eventually(() => asked.map((route) => route.request().postDataJSON().count), [100]);

  await asked[0].fulfill({ status: 400, json: { code: "busy", message: "that took too long" } });
  await dialog.getByText("That took too long.").waitFor();
  await eventually(() => dialog.locator("[aria-busy]").count(), 0);
});

test("a booklet's QR link opens its puzzle, once, and a damaged one says so", async () => {
  const ann = await app.visit("/?kakuro/2/2/n4334&from=camera");
  await ann.seated();
  assert.equal((await app.server.look(ann.session)).state.board.grid.join("\n"), TINY);
  await ann.page.goBack();
  assert.notEqual(new URL(ann.page.url()).search, "?kakuro/2/2/n4334&from=camera");

  await ann.page.goto(`${app.server.url}/?kakuro/2/2/n4`);
  await ann.page.locator("#problem:not(:empty)").waitFor();
  assert.equal(ann.page.url(), `${app.server.url}/#kakuro`);
});
