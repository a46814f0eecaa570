import assert from "node:assert/strict";
import { test } from "node:test";
import { sentence } from "../../src/assets/language/translate.js";
import { translationsTo } from "../messages.js";
import { otherServer, skipCountdown, useApp } from "./fixture.js";
import { DESKTOP, eventually, PHONE } from "./user.js";

const LIT = "#ffdf7e";

const app = useApp();

const words = (player) =>
  player.page
    .locator(".word-lists .word:not(.unsent)")
    .evaluateAll((chips) => chips.map((chip) => chip.dataset.word));
const boardIsUp = (player) => player.page.getByRole("textbox", { name: "Word" }).waitFor();

/** In any language. */
async function startRound(host, ...guests) {
  await host.page.locator(".start-overlay button").click();
  for (const { page } of [host, ...guests]) await page.locator(".entry input").waitFor();
}

/** In any language. */
async function endRound({ page }) {
  await page.locator(".round-bar .end").click();
  await page.locator("#confirm-yes").click();
}

test("three players, one tracing on a phone, play two rounds and replay them", async () => {
  const { session, watch } = await app.server.create(
    { grid: "mmg/eus/kde", seconds: 0, rounds: 2, seed: 1 },
    "boggle",
  );
  const [ann, bob, cy] = [
    await app.seat(session, "Ann", DESKTOP, skipCountdown),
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
  await eventually(() => bob.text(".meaning"), /^gummed \(adjective\) covered with/);
  await bob.button("Ask for “mmg”");
  await ann.button("Accept “mmg” for Bob");
  await eventually(async () => (await app.server.look(watch)).state.players.p2.score, 1);

  await ann.button("Next round");
  await boardIsUp(ann);
  await ann.button("End round");
  await ann.button("End it");
  await cy.page.getByRole("heading", { name: "Ann wins" }).waitFor();
  await eventually(() => cy.texts("#finish-shares .score"), ["3", "1", "1"]);

  await bob.page.getByRole("link", { name: "Replay", exact: true }).click();
  await bob.page.getByRole("button", { name: /Cy found duke/ }).click();
  await eventually(() => words(bob), ["gummed", "emu", "emu", "duke"]);
});

test("the clock follows the server's, whatever the device's says", async () => {
  const { session } = await app.server.create({ seconds: 300 }, "boggle");
  const ann = await app.seat(session, "Ann", undefined, (page) =>
    page.clock.setSystemTime(Date.now() + 3_600_000),
  );
  await ann.button("Start the round");

  await eventually(() => ann.text(".clock"), /^4:\d\d$/);
});

test("teams are chosen, pool their words, and win as one", async () => {
  const { session } = await app.server.create(
    { grid: "mmg/eus/kde", seconds: 0, teams: 2 },
    "boggle",
  );
  const [ann, bob, cy] = [
    await app.seat(session, "Ann", DESKTOP, skipCountdown),
    await app.seat(session, "Bob"),
    await app.seat(session, "Cy", PHONE),
  ];
  await cy.button("Team 2 Bob");
  await eventually(() => ann.texts(".team-picker bdi"), ["Ann", "Bob and Cy"]);
  await startRound(ann, bob, cy);

  await ann.page.keyboard.type("emu\nmud\n");
  await bob.page.keyboard.type("emu\nduke\n");
  await eventually(() => words(cy), ["duke", "emu"]);
  await cy.page.keyboard.type("duke\n");
  await eventually(() => cy.text(".verdict"), "Bob has “duke” already.");
  await cy.page.keyboard.type("mug\n");
  await eventually(() => ann.texts(".team-counts li"), ["Team 1 2 words", "Team 2 3 words"]);
  await eventually(() => words(ann), ["mud", "emu"]);
  await endRound(ann);

  await ann.page.getByRole("heading", { name: "Team 2 wins" }).waitFor();
  const scores = await ann.texts("#finish-shares .score");
  assert.deepEqual(scores, ["Team 2 · 2", "Team 2 · 2", "Team 1 · 1"]);
  await ann.page.getByRole("link", { name: "Replay", exact: true }).click();
  await ann.button("To the end");
  await ann.page.getByRole("button", { name: /Cy found mug/ }).click();
  await eventually(
    () => ann.texts(".word-lists h3"),
    ["Team 1 (Ann) 2 words", "Team 2 (Bob, Cy) 3 words"],
  );
});

test("everyone plays together for a target that is chosen on the start page", async () => {
  const ann = await app.openStartPage("Ann", undefined, "/#boggle");
  const card = await ann.optionsOf("Boggle");
  await eventually(() => card.getByLabel("Target").isHidden(), true);
  await card.getByLabel("Play", { exact: true }).selectOption("Together");
  await card.getByLabel("Target").selectOption("10 points");
  await card.getByLabel("Shortest word").selectOption("4 letters");
  await card.getByLabel("Allowed words").selectOption("Everyday");
  await ann.page.locator("#puzzle").fill("pers\nlate\nsind\ngome");
  await ann.button("Play this board");
  await ann.seated();
  await eventually(
    () => ann.text(".start-overlay p"),
    /in English.*4 letters.*everyday.*10 points/,
  );
  const bob = await app.seat(ann.session, "Bob");
  await startRound(ann, bob);

  await ann.page.keyboard.type("plates\nlate\n");
  await eventually(() => bob.text(".target span"), "4 of 10 points");
  await bob.page.keyboard.type("relation\n");
  await eventually(() => ann.text(".target"), "Target reached!15 of 10 points");
  await endRound(ann);
  await bob.page.getByRole("heading", { name: "Target reached!" }).waitFor();

  await ann.button("Play again");
  await ann.page.locator("#again-teams").selectOption("2 teams");
  await ann.button("Start");
  await ann.page.getByRole("heading", { name: "Choose your team" }).waitFor();
  const { teams, target, minLength, everyday } = (await app.server.look(ann.session)).state.board;
  assert.deepEqual([teams, target, minLength, everyday], [2, undefined, 4, true]);
});

test("a German and a Spanish browser play in Spanish, and another server replays it", async () => {
  const [de, es] = ["de", "es"].map(translationsTo);
  const german = { ...DESKTOP, locale: "de-DE" };
  const options = { grid: "añx/nox/xxx", language: "es", seconds: 0 };
  const { session, watch } = await app.server.create(options, "boggle");
  async function seat(name, device) {
    const user = await app.visit(`/s/${session}`, device, skipCountdown);
    await user.page.locator("#join-name").fill(name);
    await user.keys("Enter");
    await user.seated();
    return Object.assign(user, { columns: 3 });
  }
  const [jan, eva] = [await seat("Jan", german), await seat("Eva", { ...PHONE, locale: "es-ES" })];
  await eventually(() => jan.text(".start-overlay p"), /Spanisch/);
  await startRound(jan, eva);

  await jan.page.locator(".entry input").fill("ANO ");
  await eventually(() => words(jan), ["ano"]);
  const route = [];
  for (const cell of ["r1c1", "r1c2", "r2c2"]) route.push(await eva.pointIn(cell));
  await eva.drag(route);
  await eventually(() => eva.texts(".word:not(.unsent)"), ["año1"]);
  const { seq } = await app.server.look(watch);
  await jan.page.locator(".entry input").fill("añx ");
  await eventually(async () => (await jan.text(".verdict")).includes("añx"), true);
  const refusal = await jan.text(".verdict");
  await endRound(jan);
  // As one word, it would have been cancelled for both.
  await eventually(() => eva.texts("#finish-shares .score"), ["1", "1"]);

  const other = await otherServer();
  const body = await (await fetch(`${app.server.url}/api/sessions/${watch}/export`)).blob();
  const copy = await (await fetch(`${other.url}/api/import`, { method: "POST", body })).json();
  await eva.page.goto(`${other.url}/r/${copy.watch}#${seq}`);
  await eventually(() => words(eva), ["ano", "año"]);

  const languageOf = (user) => user.page.locator("html").getAttribute("lang");
  await eventually(async () => [await languageOf(jan), await languageOf(eva)], ["de", "es"]);
  const unlisted = de["{word} is not in the word list"];
  assert.equal(refusal, sentence(unlisted.replace("{word}", '"añx"')));
  await eventually(
    () => eva.text("#caption"),
    `Eva ${es["found {word}"].replace("{word}", "año")}`,
  );
});
