import { test } from "node:test";
import { useApp } from "./fixture.js";
import { eventually, phoneOf } from "./user.js";

const app = useApp();

const tiles = (user, which = "") =>
  user.page.locator(`#tray input${which}`).evaluateAll((all) => all.map((it) => it.value).join(""));
const word = (user, letters) => user.page.locator(`[data-word="${letters}"]`);

const paste = ({ page }, text) =>
  page
    .locator("#tray input")
    .first()
    .evaluate((field, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);

test("a board that is typed in shows its words and their paths, and is in the address", async () => {
  const ann = await app.visit("/");
  await ann.optionsOf("Boggle");
  await ann.button("Solver");
  await eventually(() => ann.text("#total"), "16 tiles to go");
  await ann.page.keyboard.type("quitx");
  await ann.keys("Backspace", "7");
  await eventually(() => ann.text("#problem"), "A tile holds letters, not “7”.");
  await ann.page.keyboard.type("s late sind gom.");

  await word(ann, "quite").hover();
  await eventually(() => tiles(ann), "QuITSLATESINDGOM.");
  await eventually(() => tiles(ann, ".lit"), "QuITE");
  await eventually(
    () => ann.page.locator("#tray polyline").getAttribute("points"),
    "0,0 1,0 2,0 3,1",
  );
  await eventually(() => ann.page.locator("details .word").first().isHidden(), true);
  await eventually(() => ann.text("#left-out"), /^\d+ rude words? (is|are) left out\.$/);

  await ann.page.getByLabel("Shortest word").selectOption("5 letters");
  await ann.page.waitForURL(/minLength=5/);
  await ann.page.reload();
  await word(ann, "quite").waitFor();
  await eventually(() => word(ann, "late").count(), 0);
});

test("a pasted board sets the size, and its words are properly spelt", async () => {
  const eva = await app.visit("/solver?language=es", phoneOf(320, 568));
  await paste(eva, "cañ\nxno\nxxxx");
  await eventually(() => eva.text("#problem"), "Row 3 has 4 tiles, but row 1 has 3.");
  await paste(eva, "C A Ñ\nX N Ó\nX X X");
  await word(eva, "cañon").tap();
  await eventually(() => word(eva, "cañon").textContent(), "cañón");
  await eventually(() => tiles(eva, ".lit"), "CAÑNO");
  await eventually(() => eva.page.getByLabel("Size").inputValue(), "3");
  await eventually(
    () => eva.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    true,
  );

  await eva.page.getByLabel("Words in").selectOption("English");
  await eventually(() => eva.text("#problem"), 'A grid holds the letters a to z, not "ñ".');
});
