import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { addDays } from "../../src/assets/state/days.js";
import { useApp } from "./fixture.js";
import { assertSound, scanQr } from "./inspect.js";
import { playAs, playScript } from "./table.js";
import { DESKTOP, eventually, LAN_HOST, phoneOf } from "./user.js";

const app = useApp();
const LAPTOP = { ...DESKTOP, timezoneId: "Europe/Berlin" };
const PHONE = { ...LAPTOP, ...phoneOf(360, 740), colorScheme: "dark" };

/** Over plain HTTP, so with no share sheet and no clipboard API. */
const onLan = (path) => `http://${LAN_HOST}:${app.server.port}${path}`;

const result = (day, seconds, more) => ({
  ...{ game: "kakuro", day, millis: seconds * 1000, help: "none", onTheDay: true },
  ...more,
});

/** Opens an address at a time, in a browser that has some results already. */
const visit = (address, device, time, results) =>
  app.visit(address, device, async (page) => {
    await page.clock.install({ time: new Date(time) });
    if (!results) return;
    const seed = (json) => (localStorage["gridlog:daily-results"] ??= json);
    await page.addInitScript(seed, JSON.stringify(results));
  });

const kept = ({ page }) =>
  page.evaluate(() => JSON.parse(localStorage["gridlog:daily-results"] ?? "[]"));
const dayOf = ({ page }, day) => page.locator(`[data-day="${day}"]`);
const figures = (user) => user.texts("#finish-daily dd");

test("today's is begun, resumed, solved, ranked and shared, and only that finish counts", async () => {
  const day = "2025-03-13";
  const before = [result("2025-03-11", 245), result("2025-03-12", 431, { help: "hints" })];
  // In UTC it is still the day before.
  const ann = await visit(onLan("/daily"), PHONE, "2025-03-13T00:30+01:00", before);
  await ann.button("Play today’s puzzle");
  await ann.seated();
  const { session } = ann;
  const { state } = await app.server.look(session);
  assert.deepEqual([state.daily, state.board.level], [day, "medium"]);

  await ann.page.goto(onLan("/daily"));
  await eventually(() => dayOf(ann, day).textContent(), /^13Medium.+ · Begun$/);
  await assertSound(ann, "daily-begun-phone");
  await ann.button("Resume");
  await ann.seated();
  assert.equal(ann.session, session);

  const stranger = await app.server.create({ daily: day });
  await playScript(ann.page, stranger.session, "Stranger", [{ type: "solve" }]);
  const digits = Object.entries(await app.server.digits(stranger.session));
  await playAs(ann, ...digits.map(([cell, digit]) => ({ type: "set", cell, digit })));
  await eventually(async () => (await figures(ann)).slice(1), ["1 of 2", "3"]);
  const [time] = await figures(ann);
  await assertSound(ann, "daily-finish-phone");
  await ann.page.getByText("The best on this server").tap();
  await eventually(
    async () => (await ann.texts("#finish-daily li")).join(),
    /This game,2.+With the solver$/,
  );

  await ann.page.evaluate(() =>
    addEventListener("copy", () => (window.copied = document.activeElement.value)),
  );
  await ann.button("Share result");
  await eventually(
    () => ann.page.evaluate(() => window.copied?.split("\n")),
    [
      "Daily Kakuro · Mar 13, 2025 · Medium",
      `⏱️ ${time} · No help`,
      "🏆 Rank 1 of 2",
      "🔥 Streak: 3 days",
      onLan("/daily#kakuro"),
    ],
  );
  await assertSound(ann, "daily-shared-phone");

  await ann.page.getByRole("link", { name: "Calendar" }).tap();
  await eventually(() => ann.texts(".solved small"), ["4:05", "7:11*", time]);
  await eventually(
    async () => (await ann.texts("#bests tr")).slice(0, 2),
    ["Easy14:054:05", `Medium1${time}${time}`],
  );
  const first = await kept(ann);
  await ann.button("Play it again, for practice");
  await ann.seated();
  await playAs(ann, { type: "solve" });
  await ann.page.getByText(`is the one that counts: ${time} · No help.`).waitFor();
  assert.deepEqual(await kept(ann), first);
});

test("a past day adds to no streak, and a spectator, a latecomer and a copy record nothing", async () => {
  const now = "2025-03-13T12:00Z";
  const ann = await visit("/daily", LAPTOP, now);
  await ann.button("Previous month");
  await dayOf(ann, "2025-02-03").click();
  await ann.seated();
  const { session } = ann;
  const bob = await visit(`/s/${session}`, LAPTOP, now);
  await bob.page.locator("#join[open]").waitFor();
  await bob.keys("Escape");
  let isReachable = false;
  await ann.page.route("**/rank*", (route) =>
    isReachable ? route.continue() : route.fulfill({ status: 400, body: "cut off" }),
  );
  await playAs(ann, { type: "solve" });
  await ann.page.locator("#finish-daily").getByText("cannot be reached").waitFor();
  isReachable = true;
  await ann.button("Try again");
  await ann.page.getByText("Finished after its day").waitFor();
  await assertSound(ann, "daily-finish-laptop");
  const [{ day, help, onTheDay }] = await kept(ann);
  assert.deepEqual([day, help, onTheDay], ["2025-02-03", "solver", false]);

  await eventually(async () => (await figures(bob)).slice(1), ["1 of 1"]);
  await bob.page.reload();
  await bob.sitDown("Bob");
  await bob.page.reload();
  await eventually(async () => (await figures(bob)).slice(1), ["1 of 1"]);
  const fork = `${app.server.url}/api/sessions/${session}/fork?seq=2`;
  const copy = await (await fetch(fork, { method: "POST" })).json();
  await bob.page.goto(`${app.server.url}/s/${copy.session}`);
  await bob.sitDown("Bob");
  await playAs(bob, { type: "solve" });
  await bob.page.getByText("This is a copy of a Daily").waitFor();
  assert.deepEqual(await kept(bob), []);

  await ann.page.getByRole("link", { name: "Calendar" }).click();
  await dayOf(ann, "2025-02-03").click();
  await assertSound(ann, "daily-day-laptop");
  await ann.button("See the game");
  await eventually(() => ann.session, session);
});

test("the page turns at my midnight, after a day of 23 hours and one of 25", async () => {
  for (const [day, hours, midnight] of [
    ["2025-03-30", 23, "2025-03-30T00:00+01:00"],
    ["2025-10-26", 25, "2025-10-26T00:00+02:00"],
  ]) {
    const ann = await visit("/daily", LAPTOP, midnight, [result(addDays(day, -1), 60)]);
    const shown = async () => [
      await ann.page.locator("[aria-current=date]").getAttribute("data-day"),
      await ann.text("#today-level"),
      await ann.text("#streak"),
    ];
    await ann.page.getByText(`in ${hours} h 0 min`).waitFor();
    await ann.page.clock.fastForward((hours * 60 - 1) * 60_000);
    assert.deepEqual(await shown(), [day, "Expert", "1"]);
    await ann.page.clock.fastForward(60_000);
    await eventually(shown, [addDays(day, 1), "Easy", "0"]);
  }
});

test("the start page sends my own date, and Boggle has a calendar of scores", async () => {
  const device = { ...LAPTOP, timezoneId: "Pacific/Auckland" };
  const ann = await visit("/", device, "2025-06-30T13:00Z");
  await ann.button("Daily Boggle");
  await ann.seated();
  const { session } = ann;
  assert.equal((await app.server.look(session)).state.daily, "2025-07-01");

  await ann.page.goBack();
  await ann.page.getByRole("link", { name: "Daily calendar" }).click();
  await eventually(() => ann.texts("#games a"), ["Kakuro", "Boggle", "Jigsaw"]);
  await ann.page.getByRole("link", { name: "Boggle" }).click();
  await ann.button("Resume");
  await ann.button("Start the round");
  await ann.page.locator(".start-overlay").waitFor({ state: "hidden" });
  for (const name of ["End round", "End it"]) await ann.button(name);
  await eventually(() => figures(ann), ["0 points", "1 of 1", "1"]);
  await ann.page.getByRole("link", { name: "Calendar" }).click();
  await eventually(() => ann.texts("#bests tr"), ["All days10 points0 points"]);

  await dayOf(ann, "2025-07-01").focus();
  await ann.keys("ArrowRight", "ArrowUp");
  await eventually(() => ann.page.locator(":focus").getAttribute("data-day"), "2025-06-24");
});

test("results move by QR code, link and file, and are merged with those that are there", async () => {
  const now = "2025-03-20T12:00Z";
  const mine = Array.from({ length: 70 }, (_, i) =>
    result(addDays("2025-03-19", -i), 300 + ((i * 397) % 3500), {
      help: i % 5 === 3 ? "hints" : "none",
      onTheDay: i % 9 !== 7,
    }),
  );
  const secret = mine.map((it) => ({ ...it, session: "playingid" }));
  const ann = await visit(onLan("/daily"), LAPTOP, now, secret);
  await eventually(() => ann.texts("#record dd"), ["7", "8", "70"]);
  await assertSound(ann, "daily-laptop");
  await ann.button("Move to another device");
  await eventually(() => ann.text("#code-number"), "Code 1 of 2: scan each");
  const code = await scanQr(ann);
  await assertSound(ann, "daily-move-laptop");
  const link = await ann.page.locator("#link").inputValue();
  const [saved] = await Promise.all([ann.page.waitForEvent("download"), ann.button("Download")]);
  const text = await readFile(await saved.path(), "utf8");
  assert.ok(!text.includes("playingid"));

  const own = [result("2025-03-19", 111), result("2025-03-20", 222)];
  const phone = await visit(code, PHONE, now, own);
  await phone.page.getByText(/^Add \d\d results to this browser/).waitFor();
  await assertSound(phone, "daily-receive-phone");
  assert.deepEqual(await kept(phone), own);
  for (const name of ["Add", "Close"]) await phone.button(name);
  await eventually(() => phone.text("#streak"), "8");
  await assertSound(phone, "daily-phone");

  await phone.page.goto(link.slice(0, -9));
  await phone.page.getByText("This link is damaged or cut short").waitFor();
  await phone.page.goto(link);
  for (const name of ["Add", "Close"]) await phone.button(name);
  const sorted = (results) => results.toSorted((a, b) => a.day.localeCompare(b.day));
  await eventually(async () => sorted(await kept(phone)), sorted([...own, ...mine.slice(1)]));

  await phone.button("Move to another device");
  await phone.page.locator("#qr svg").waitFor();
  await assertSound(phone, "daily-move-phone");
  for (const [content, answer] of [
    ["# 4\\ 3\\", "This is not a file of Daily results."],
    [text.replace("2025-03-19", "2031-03-19"), "A result is for March 19, 2031"],
    [`\uFEFF${text.replace("2025-03-19", "2020-03-19").replaceAll("\n", "\r\n")}`, "Add 1 result "],
  ]) {
    const file = {
      name: "d.json",
      mimeType: "text/plain",
      buffer: Buffer.from(content, "utf16le"),
    };
    await phone.page.locator("#upload").setInputFiles(file);
    await phone.page.getByText(answer).waitFor();
  }
  await phone.button("Add");
  await eventually(() => phone.text("#finished"), "72");
});
