import assert from "node:assert/strict";
import { test } from "node:test";
import { holdTimersFrom, TINY, useApp } from "./fixture.js";
import { AtTable, movesOf, playAs, playScript } from "./table.js";
import { eventually, LAN_HOST, PHONE } from "./user.js";

const app = useApp();
const TV = { viewport: { width: 1920, height: 1080 } };
const RACE = { size: "9x9", level: "easy", seed: 1 };

const stateOf = async (session) => (await app.server.look(session)).state;
const inPhase = (tv, phase) => tv.page.locator(`body[data-phase="${phase}"]`).waitFor();
const inScene = (tv, scene) => tv.page.locator(`body[data-scene="${scene}"]`).waitFor();

/** Hurries the reveal on by one scene. */
async function next(tv, heading) {
  await tv.keys("ArrowRight");
  await eventually(() => tv.text("#heading"), heading);
}

/** Each row's place, name and score. */
const rowsOn = (tv) =>
  tv.page.$$eval(".rows li", (rows) =>
    rows.map((row) =>
      [".place", ".name", ".score"]
        .map((part) => row.querySelector(part).textContent)
        .join(" ")
        .trim(),
    ),
  );

/** Has the host lead everyone to a next game, and waits until the phones are in it. */
async function moveOn(phones, game, options) {
  const [host] = phones;
  const old = host.session;
  // The page may leave before the answer comes.
  await playAs(host, { type: "again", game, options }).catch((failure) => {
    if (!/context was destroyed/.test(failure.message)) throw failure;
  });
  for (const phone of phones) {
    await phone.page.waitForURL((url) => !url.pathname.endsWith(old));
    await phone.seated();
  }
  return host.session;
}

async function solutionOf(options, page) {
  const { session } = await app.server.create(options);
  await playScript(page, session, "Solver", [{ type: "solve" }]);
  return Object.entries(await app.server.digits(session));
}

test("an evening of three games, with a big screen, two phones and a bot, outlasts a restart", async () => {
  await app.useOwnServer();
  let { session } = await app.server.create({ grid: "pers/late/sind/gome", seconds: 0 }, "boggle");
  // The reveal goes on only when it is hurried.
  const tv = await app.visit(`/tv/${session}`, TV, holdTimersFrom(3000));
  const ann = await app.seat(session, "Ann", PHONE);
  await tv.page.locator("#qr svg").waitFor();
  await tv.page.locator("#code:not(:empty)").waitFor();
  const code = await tv.text("#code");
  const bob = await app.visit("/", PHONE);
  await bob.page.locator("#code").fill(code);
  await bob.button("Join");
  await bob.sitDown("Bob");
  await playAs(ann, { type: "bot", skill: "champion" });
  await eventually(() => rowsOn(tv), ["Ann", "Bob", "Atlas"]);
  await eventually(() => tv.text('[data-player="p3"] .note'), /bot.+Champion/);

  // Boggle. A bot finds no rare word to cancel, and its luck cannot make up for the handicaps.
  const handicaps = ["p1", "p2"].map((player) => ({ type: "handicap", player, multiplier: 5 }));
  await playAs(ann, ...handicaps, { type: "start", countdown: 0 });
  const found = new Map([
    [ann, ["alimented", "tapelines", "late", "arse"]],
    [bob, ["traplines", "late"]],
  ]);
  for (const [phone, words] of found) {
    await phone.page.getByRole("textbox", { name: "Word" }).focus();
    await phone.page.keyboard.type(`${words.join("\n")}\n`);
  }
  const count = (player) => tv.text(`[data-player="${player}"] .score`);
  await eventually(async () => [await count("p1"), await count("p2")], ["4", "2"]);
  await eventually(async () => (await count("p3")) > 0, true);
  assert.doesNotMatch(await tv.page.content(), /\b(alimented|tapelines|traplines|late|arse)\b/i);
  for (const name of ["End round", "End it"]) await ann.button(name);

  await inScene(tv, "shared");
  await eventually(async () => (await tv.texts(".struck .letters")).includes("late"), true);
  const { results } = (await stateOf(session)).board;
  assert.equal(results.p1.words.arse.kind, "rude");
  if (results.p3.score > 0) await next(tv, "Atlas scores");
  await next(tv, "Bob scores");
  await next(tv, "Ann scores");
  await eventually(async () => (await tv.texts(".letters")).sort(), ["alimented", "tapelines"]);
  await next(tv, "Ann found the best word");

  // The next game waits for the reveal, until it starts.
  session = await moveOn([ann, bob], "kakuro", { ...RACE, mode: "race", sealed: true });
  await tv.page.waitForURL(`**/tv/${session}`);
  assert.equal(await tv.page.locator("body").getAttribute("data-phase"), "results");
  await ann.button("Start the race");
  await inPhase(tv, "countdown");
  await inPhase(tv, "play");

  await app.server.kill();
  await tv.page.getByText("Reconnecting…").waitFor();
  await app.server.restart();
  await tv.page.getByText("Reconnecting…").waitFor({ state: "hidden" });
  // A call that was under way has failed, and the browser has said so.
  for (const user of [tv, ann, bob]) user.errors = user.errors.filter((it) => !/net::ERR/.test(it));
  const { filled } = (await stateOf(session)).players.p3;
  const [[cell, digit], ...rest] = await solutionOf(RACE, tv.page);
  await playAs(bob, ...rest.map(([at, value]) => ({ type: "set", cell: at, digit: value })));
  await bob.pick(cell);
  await bob.button(`${digit}`);
  await eventually(() => tv.text('[data-player="p2"] .note'), /^Solved/);
  await eventually(async () => parseInt(await count("p3")) > filled, true);
  await playAs(ann, { type: "finish" });
  await inScene(tv, "outcome");
  await eventually(() => tv.text("#heading"), "Bob wins");
  await next(tv, "Standings");
  const standings = ["1 Bob 17", "2 Ann 15", "3 Atlas 12"];
  await eventually(() => rowsOn(tv), standings);

  // A jigsaw is solved together, and gives no points.
  session = await moveOn([ann, bob], "jigsaw", { mode: "table", size: "2x3", seed: 1 });
  const table = new AtTable(ann, app.server);
  await table.drag("r1c1", 0, 0);
  await inPhase(tv, "play");
  await eventually(() => count("p1"), "1");
  const loose = Object.values(await table.lies()).filter(({ group }) => group.head !== "frame");
  for (const move of movesOf(loose))
    await playAs(bob, move).catch(async (failure) => {
      // The bot may have locked the piece first.
      const lie = Object.values(await table.lies()).find(({ key }) => key === move.piece);
      if (lie.group.head !== "frame") throw failure;
    });
  await inScene(tv, "outcome");
  await eventually(() => tv.text("#heading"), "Solved!");
  await next(tv, "Standings");
  await eventually(() => rowsOn(tv), standings);
  await eventually(() => tv.texts("#evening-games bdi"), ["Ann", "Bob", "no winner"]);

  const { games, players } = (await stateOf(session)).standings;
  assert.deepEqual(
    games.map(({ game, places }) => [game, places]),
    [
      ["boggle", { p1: 1, p2: 2, p3: 3 }],
      ["kakuro", { p2: 1, p3: 2, p1: 3 }],
      ["jigsaw", {}],
    ],
  );
  assert.deepEqual(players, {
    p1: { name: "Ann", wins: 1, points: 15 },
    p2: { name: "Bob", wins: 1, points: 17 },
    p3: { name: "Atlas", wins: 0, points: 12 },
  });
  await eventually(() => tv.text("#code"), code);
  const byCode = await fetch(`${app.server.url}/api/codes/${code.replace(" ", "")}`);
  assert.equal((await byCode.json()).session, session);
});

test("with a watch id it shows no way in, stays awake on plain HTTP, and moves on by itself", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY, mode: "race" });
  const tv = await app.visit(`http://${LAN_HOST}:${app.server.port}/tv/${watch}`, TV, (page) =>
    page.clock.install(),
  );
  await inPhase(tv, "waiting");
  await eventually(() => tv.page.locator("#film").evaluate((film) => film.paused), false);
  await playScript(tv.page, session, "Ann", [
    { type: "bot", skill: "beginner" },
    { type: "start", countdown: 0 },
    { type: "set", cell: "r2c2", digit: 1 },
    { type: "finish" },
  ]);
  await inScene(tv, "outcome");
  await tv.page.clock.fastForward(10_000);
  await inScene(tv, "standings");
  assert.ok(await tv.page.locator("#join").isHidden());
  assert.equal(await tv.page.locator("#qr svg, #code:not(:empty)").count(), 0);
});
