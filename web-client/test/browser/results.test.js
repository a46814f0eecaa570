import assert from "node:assert/strict";
import { test } from "node:test";
import { TINY, useApp } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();
const doubleClick = (user, name) => user.page.getByRole("button", { name, exact: true }).dblclick();

test("a race from the start page is sealed, ranks by right digits, and is played again", async () => {
  const ann = await app.openStartPage("Ann");
  const card = await ann.optionsOf("Kakuro");
  await card.getByLabel("Size").selectOption("5 × 5");
  await card.getByLabel("Level").selectOption("Hard");
  await card.getByLabel("Play", { exact: true }).selectOption("A race");
  await ann.button("Play Kakuro");
  await ann.seated();
  const { session } = ann;
  assert.equal((await app.server.look(session)).state.board.grid, undefined);
  await ann.button("Game menu");
  for (const item of ["#print", "#replay-link", "#save-link"])
    assert.ok(await ann.page.locator(item).isHidden(), item);
  await ann.button("Close");

  const [bob, cy] = [await app.seat(session, "Bob"), await app.seat(session, "Cy")];
  await bob.button("Invite");
  await bob.page.getByText("My seat", { exact: true }).click();
  const seatLink = await bob.page.getByLabel("Link", { exact: true }).inputValue();
  await bob.button("Close");
  // In a tab that is on the game already.
  const phone = await app.visit(`/s/${session}`, PHONE);
  await phone.button("Just watch");
  await phone.page.goto(seatLink);
  await phone.seated();
  await ann.button("Manage Cy");
  await ann.button("Remove from the game");
  await cy.page.getByText("Only players can chat.").waitFor();
  await eventually(() => cy.page.getByLabel("Chat message").isHidden(), true);

  await doubleClick(ann, "Start the race");
  await ann.page.getByRole("button", { name: "End the race" }).waitFor();
  assert.equal(await ann.text("#toast"), "");
  await ann.button("End the race");
  await ann.button("End it");
  await ann.button("Play again");
  await doubleClick(ann, "Start");

  for (const user of [ann, bob, phone]) {
    await eventually(() => user.session === session, false);
    await user.seated();
    await eventually(() => user.texts("#players .name"), ["Ann", "Bob"]);
  }
  const { size, level, mode } = (await app.server.look(ann.session)).state.board;
  assert.deepEqual([size, level, mode], ["5x5", "hard", "race"]);
  await cy.page.reload();
  await cy.button("Just watch");
  await cy.button("Close");
  await eventually(
    async () => [cy.session, await cy.page.locator("#follow").isVisible()],
    [session, false],
  );
});

test("a race that is ended early ranks by right digits, and says whose grid is shown", async () => {
  const { session } = await app.server.create({ puzzle: TINY, mode: "race" });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await ann.button("Start the race");
  for (const { page } of [ann, bob]) await page.getByRole("group", { name: "Keypad" }).waitFor();
  await ann.keys("9", "ArrowRight", "9", "ArrowDown", "9", "ArrowLeft", "9");
  await bob.keys("1");
  await eventually(() => ann.texts(".race .score"), ["4/4", "1/4"]);
  await ann.button("End the race");
  await ann.button("End it");

  await eventually(() => ann.texts("#finish-shares .name"), ["Bob", "Ann"]);
  await eventually(() => ann.texts("#finish-shares .score"), ["1/4 right", "0/4 right"]);
  await ann.button("Close");
  await eventually(() => ann.text(".race strong"), /^Your grid/);
  await ann.page.locator(".race").getByText("Bob").click();
  await eventually(() => ann.text(".race strong"), /^Bob’s grid/);
});

test("an appeal outlives a reload, is seen by the host, and changes the winner", async () => {
  const { session } = await app.server.create({ grid: "mmg/eus/kde", seconds: 0 }, "boggle");
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob", PHONE)];
  bob.columns = 3;
  await ann.button("Start the round");
  const field = bob.page.getByRole("textbox", { name: "Word" });
  await field.waitFor();
  for (const cell of ["r2c1", "r1c1", "r2c2"]) await bob.pick(cell);
  await bob.button("Enter");
  await eventually(() => bob.text(".verdict"), "emu: 1 point");
  await field.focus();
  for (const text of ["duke", " mmgus", " "]) await bob.page.keyboard.insertText(text);
  await eventually(() => bob.text(".verdict"), '"mmgus" is not in the word list.');
  await ann.page.keyboard.type("gummed\n");
  await eventually(() => ann.texts("#players .score"), ["1 word", "2 words"]);
  await ann.button("End round");
  await ann.button("End it");
  await ann.page.getByRole("heading", { name: "Ann wins" }).waitFor();

  await bob.page.reload();
  await bob.button("Close");
  await bob.button("Ask for “mmgus”");
  await eventually(() => ann.text("#finish-note"), /“mmgus” for Bob/);
  await ann.button("Close");
  await doubleClick(ann, "Accept “mmgus” for Bob");
  for (const { page } of [ann, bob])
    await page.getByRole("heading", { name: "Bob wins" }).waitFor();
  await eventually(() => ann.texts("#finish-shares .score"), ["4", "3"]);
});

test("a Daily is labelled, and a deleted game says so and leaves My games", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.button("Daily Boggle");
  await ann.seated();
  await eventually(() => ann.text("#title"), /^Daily Boggle/);
  const bob = await app.seat(ann.session, "Bob");
  await ann.button("Game menu");
  await ann.button("Delete this game");
  await ann.button("Delete it");

  await bob.page.getByRole("heading", { name: "This game was deleted" }).waitFor();
  await eventually(() => bob.page.evaluate(() => localStorage.getItem("gridlog:games")), "[]");
});
