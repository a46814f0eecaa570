import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const LIT = "#ffdf7e";

const app = useApp();

const words = (player) =>
  player.page
    .locator(".word-lists .word:not(.unsent)")
    .evaluateAll((chips) => chips.map((chip) => chip.dataset.word));
const boardIsUp = (player) => player.page.getByRole("textbox", { name: "Word" }).waitFor();

test("three players, one tracing on a phone, play two rounds and replay them", async () => {
  const { session, watch } = await app.server.create(
    { grid: "mmg/eus/kde", seconds: 0, rounds: 2, seed: 1 },
    "boggle",
  );
  const [ann, bob, cy] = [
    await app.seat(session, "Ann"),
    await app.seat(session, "Bob"),
    await app.seat(session, "Cy", PHONE),
  ];
  ann.columns = cy.columns = 3;
  await ann.button("Start the round");
  for (const player of [ann, bob, cy]) await boardIsUp(player);

  await ann.page.keyboard.type("emu\ngummed duk");
  await eventually(() => ann.shows("r3c1", LIT), true);
  await bob.page.keyboard.type("emu\nmmg\n");
  await eventually(() => bob.text(".verdict"), '"mmg" is not in the word list.');
  // From d to u, astray to s, back to u, and on through a diagonal.
  const route = [];
  for (const cell of ["r3c2", "r2c2", "r2c3", "r2c2", "r3c1", "r2c1"])
    route.push(await cy.pointIn(cell));
  await cy.drag(route);
  await eventually(() => words(cy), ["duke"]);
  await eventually(() => words(ann), ["gummed", "emu"]);
  await eventually(() => cy.texts("#players .score"), ["2 words", "1 word", "1 word"]);
  assert.ok(!(await cy.page.content()).includes("gummed"));

  await ann.button("Pause");
  await bob.page.getByRole("heading", { name: "Paused" }).waitFor();
  await ann.button("Resume");
  await ann.button("End round");
  await ann.button("End it");
  await eventually(() => bob.texts(".word-lists s"), ["emu", "emu"]);
  await bob.page.locator('[data-word="gummed"]').first().hover();
  await eventually(
    async () => /^gummed \(adjective\) covered with/.test(await bob.text(".meaning")),
    true,
  );
  await bob.button("Ask for “mmg”");
  await ann.button("Accept “mmg” for Bob");
  await eventually(async () => (await app.server.look(watch)).state.players.p2.score, 1);

  await ann.button("Next round");
  await boardIsUp(ann);
  await ann.button("End round");
  await ann.button("End it");
  await cy.page.getByRole("heading", { name: "Ann wins" }).waitFor();
  assert.deepEqual(await cy.texts("#finish-shares .score"), ["3", "1", "1"]);

  await bob.page.getByRole("link", { name: "Replay" }).click();
  await bob.page.getByRole("button", { name: /Cy found duke/ }).click();
  await eventually(() => words(bob), ["gummed", "emu", "emu", "duke"]);
});

test("the clock follows the server's, whatever the device's says", async () => {
  const { session } = await app.server.create({ seconds: 300 }, "boggle");
  const ann = await app.seat(session, "Ann", undefined, (page) =>
    page.clock.setSystemTime(Date.now() + 3_600_000),
  );
  await ann.button("Start the round");

  await eventually(async () => /^4:\d\d$/.test(await ann.text(".clock")), true);
});
