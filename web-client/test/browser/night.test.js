import assert from "node:assert/strict";
import { test } from "node:test";
import { skipCountdown, TINY, useApp } from "./fixture.js";
import { eventually, phoneOf } from "./user.js";

const app = useApp();

const SMALL_PHONE = phoneOf(320, 568);
const BOARD = { grid: "mmg/eus/kde", seconds: 0 };
const SOLUTION = { r2c2: "1", r2c3: "2", r3c2: "3", r3c3: "1" };

async function enter({ page }, ...words) {
  for (const word of words) {
    await page.locator(".entry input").fill(word);
    await page.keyboard.press("Enter");
  }
}

async function endRound(host) {
  await host.button("End round");
  await host.button("End it");
}

async function solve(user) {
  await user.page.locator("#board-area canvas").waitFor();
  for (const [cell, digit] of Object.entries(SOLUTION)) {
    await user.pick(cell);
    await user.keys(digit);
  }
}

async function setHandicap(host, name, choices) {
  await host.button("Handicaps");
  const form = host.page.getByRole("form", { name });
  await eventually(() => form.locator("label").allTextContents(), Object.keys(choices));
  for (const [field, label] of Object.entries(choices))
    await form.getByLabel(field).selectOption({ label });
  await host.button("Done");
}

const press = (user, selector) => user.page.locator(selector).click();

test("one click starts a game against a bot of the skill that was last chosen", async () => {
  const ann = await app.openStartPage("Ann", SMALL_PHONE);
  await (await ann.optionsOf("Kakuro")).getByLabel("Bot’s skill").selectOption("Strong");
  await ann.page.reload();
  await ann.button("Play against a bot: Boggle");
  await ann.page.locator(".start-overlay.counting").waitFor();
  await eventually(() => ann.texts("#players .note"), ["you · host", "Strong"]);
  await eventually(() => ann.page.locator("#players .bot-mark").count(), 1);

  await ann.page.goto(app.server.url);
  await ann.button("Play against a bot: Kakuro");
  await ann.page.locator(".start-overlay.counting").waitFor();
  await ann.page.reload();
  await ann.seated();
  const { board, players } = (await app.server.look(ann.session)).state;
  assert.deepEqual([board.mode, Object.keys(players)], ["race", ["p1", "p2"]]);
  await eventually(() => ann.text("#title"), "Kakuro 7×7");
});

test("a short code joins, and the host adds and removes a bot in the waiting room", async () => {
  const { session } = await app.server.create(BOARD, "boggle");
  const address = `${app.server.url}/api/sessions/${session}/code`;
  const { code } = await (await fetch(address, { method: "POST" })).json();
  const ann = await app.visit("/", SMALL_PHONE);
  await ann.page.locator("#code").fill("222222");
  await ann.keys("Enter");
  await ann.page.getByText("No game has this code.").waitFor();
  await ann.page.locator("#code").fill(code.toUpperCase().replace(/.../, "$& "));
  await ann.keys("Enter");
  await ann.sitDown("Ann");

  await ann.button("Add a bot");
  await ann.button("Beginner");
  await ann.button("Manage Pip");
  await eventually(
    async () => (await ann.texts("#manage button:visible")).map((it) => it.trim()),
    ["Set a handicap", "Remove from the game", "Cancel"],
  );
  await ann.button("Remove from the game");
  await eventually(() => ann.texts("#roster .name"), ["Ann"]);
});

test("handicaps count in a Boggle and in the race after it, and the standings add up", async () => {
  const { session, watch } = await app.server.create(BOARD, "boggle");
  const ann = await app.seat(session, "Ann", SMALL_PHONE, skipCountdown);
  const bob = await app.seat(session, "Bob");
  await setHandicap(ann, "Bob", { "Shortest word": "2 letters", "Score multiplier": "×2" });
  await eventually(() => bob.texts("#players .handicap"), ["words from 2 letters · score ×2"]);
  await ann.button("Start the round");
  await enter(ann, "emu", "us");
  await enter(bob, "us", "gum");
  await eventually(() => bob.texts(".word-lists h3"), ["2 words · 2 points ×2"]);
  await endRound(ann);
  await eventually(() => bob.texts("#finish-shares .score"), ["4", "1"]);
  await eventually(() => bob.text(".word-lists"), /Bob 4 points · 2 ×2/);
  await eventually(() => bob.text(".tally"), /2 found, \d+ missed\. .* 1 short word .* allowed\.$/);

  await ann.button("Play again");
  await ann.page.getByRole("radio", { name: "Kakuro" }).check();
  await ann.page.getByLabel("Size").selectOption("5 × 5");
  await ann.page.getByLabel("Play", { exact: true }).selectOption("A race");
  await ann.button("Start");
  await ann.page.getByText("Ready to race?").waitFor();
  await setHandicap(ann, "Bob", { "Head start": "1 min", "Digits given": "3" });
  await ann.button("Start the race");
  await ann.page.locator(".start-overlay.held").waitFor();
  await bob.page.locator("#board-area canvas").waitFor();
  await eventually(() => bob.page.locator(".start-overlay").isHidden(), true);
  const { handicap } = (await app.server.look(ann.session)).state.players.p2;
  assert.deepEqual(handicap, { minLength: 2, multiplier: 2, headStart: 60, given: 3 });

  await ann.button("Game menu");
  await ann.button("Standings");
  await eventually(() => ann.texts("#standings td"), ["1", "1", "10", "2", "0", "7"]);
  await eventually(() => ann.texts("#standings li > span"), ["Boggle won by Bob"]);
  await eventually(() => ann.page.locator("#standings a").getAttribute("href"), `/r/${watch}`);
  await ann.button("Close");

  await ann.page.clock.setFixedTime(Date.now() + 61_000);
  await ann.page.locator(".start-overlay").waitFor({ state: "hidden" });
});

test("a given digit cannot be changed, and a race can be run again against its ghost", async () => {
  const { session } = await app.server.create({ puzzle: TINY, mode: "race" });
  const ann = await app.seat(session, "Ann", undefined, skipCountdown);
  await setHandicap(ann, "Ann", { "Head start": "As usual", "Digits given": "1" });
  await ann.button("Start the race");
  await eventually(() => ann.texts(".race .score"), ["1/4"]);
  for (const cell of Object.keys(SOLUTION)) {
    await ann.pick(cell);
    await ann.keys("Delete");
  }
  await solve(ann);
  await press(ann, "#finish-beat");
  assert.equal(await ann.text("#toast"), "");
  await ann.button("Get a link");
  const link = await ann.page.locator("#beat input").inputValue();

  const bob = await (await app.visit(link, SMALL_PHONE, skipCountdown)).sitDown("Bob");
  await eventually(() => bob.text(".start-overlay p"), /up against Ann’s ghost/);
  await bob.button("Start the race");
  await eventually(() => bob.text(".ghost-row .score"), /^0:\d\d$/);
  await solve(bob);
  await eventually(() => bob.text("#finish-heading"), "Ann’s ghost wins");
  await eventually(() => bob.texts("#finish-duel h3"), ["Bob", "Ann’s ghost"]);
  await eventually(() => bob.texts("#finish-duel .won h3"), ["Ann’s ghost"]);
});

test("a Boggle round is beaten from its replay, and the new replay has the ghost", async () => {
  const { session, watch } = await app.server.create({ ...BOARD, rounds: 2 }, "boggle");
  const ann = await app.seat(session, "Ann", undefined, skipCountdown);
  await ann.button("Start the round");
  await enter(ann, "emu", "gum");
  await endRound(ann);
  await ann.page.getByRole("button", { name: "Beat this" }).waitFor();

  const bob = await app.visit(`/r/${watch}`, SMALL_PHONE, skipCountdown);
  await bob.button("Beat this");
  await bob.button("Play it now");
  await bob.sitDown("Bob");
  await bob.button("Start the round");
  await enter(bob, "emu", "gummed");
  await eventually(() => bob.texts(".chase .score"), ["2 words", "2 words"]);
  await bob.button("Pause");
  await bob.page.getByText("Paused").waitFor();
  await bob.page.reload();
  await eventually(() => bob.texts(".ghost-row .score"), ["2 words"]);
  await endRound(bob);
  await eventually(() => bob.text("#finish-heading"), "Bob wins");
  await eventually(() => bob.texts("#finish-duel li"), ["gummed3", "emu1", "emu1", "gum1"]);

  await press(bob, "#finish-replay");
  await eventually(() => bob.texts(".ghost-row .score"), ["0 words"]);
  await bob.button("To the end");
  await eventually(() => bob.texts(".ghost-row .score"), ["2 words"]);
});
