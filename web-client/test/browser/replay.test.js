import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, otherServer, TINY, useApp } from "./fixture.js";
import { eventually, phoneOf } from "./user.js";

const app = useApp();

/** Seats players by script, from a page's sockets. Returns what sends a command as one of them. */
async function scripted({ page }, session, ...names) {
  const send = (name, request) =>
    page.evaluate(
      async ([who, json]) => {
        window[who] ??= await new Promise((resolve) => {
          const opening = new WebSocket(`ws://${location.host}/ws`);
          opening.onopen = () => resolve(opening);
        });
        window[who].send(json);
        await new Promise((resolve, reject) => {
          window[who].onmessage = ({ data }) => {
            const { type, message } = JSON.parse(data);
            if (type === "error") reject(new Error(message));
            if (type === "ack" || type === "welcome") resolve();
          };
        });
      },
      [name, JSON.stringify(request)],
    );
  for (const name of names) await send(name, { type: "join", session, name });
  return send;
}

/** Events 4 to 9: a right digit, a wrong one, its undo, a line of chat, and two more digits. */
async function record(user) {
  const ids = await app.server.create({ puzzle: TINY });
  const send = await scripted(user, ids.session, "Ann", "Bob");
  await send("Ann", { type: "set", cell: "r2c2", digit: 1 });
  await send("Bob", { type: "set", cell: "r2c3", digit: 7 });
  await send("Bob", { type: "undo" });
  await send("Ann", { type: "chat", text: "<b>try 2</b>" });
  await send("Bob", { type: "set", cell: "r2c3", digit: 2 });
  await send("Bob", { type: "set", cell: "r3c3", digit: 1 });
  return ids;
}

test("a game is scrubbed both ways, forked in the middle, saved, and loaded elsewhere", async () => {
  const ann = await app.visit("/nothing");
  const { session } = await record(ann);
  const captionAfter = async (key, expected) => {
    await ann.keys(key);
    await eventually(() => ann.text("#caption"), expected);
  };
  await ann.page.goto(`${app.server.url}/s/${session}`);
  await ann.button("Just watch");
  await ann.button("Game menu");
  await ann.page.getByRole("link", { name: "Watch the replay" }).click();
  await eventually(() => ann.text("#caption"), "The game begins");
  assert.ok(!ann.page.url().includes(session), "a replay's link gives no seat away");

  await captionAfter("End", "Bob wrote 1 in r3c3");
  await eventually(() => ann.texts("#chat-lines bdi"), ["Ann", "<b>try 2</b>"]);
  const track = await ann.page.getByLabel("Step", { exact: true }).boundingBox();
  await ann.page.mouse.move(track.x + track.width - 8, track.y + 30);
  await ann.page.mouse.down();
  await ann.page.mouse.move(track.x + track.width / 2, track.y + 30, { steps: 4 });
  await ann.page.mouse.up();
  await eventually(() => ann.text("#caption"), "Bob wrote 7 in r2c3");
  await eventually(() => ann.shows("r2c3", COLOURS.conflict), true);
  await eventually(() => ann.texts('#moves [data-mark="mistake"] .seq'), ["5"]);
  await eventually(() => ann.texts("#chat-lines p"), []);
  await captionAfter("ArrowRight", "Bob took back 7 in r2c3");
  await captionAfter("PageUp", "Bob wrote 7 in r2c3");

  await ann.button("Play on from here");
  await ann.button("Bob");
  await ann.seated();
  const fork = ann.session;
  await ann.pick("r3c2");
  await ann.keys("3");
  await eventually(() => app.server.digits(fork), { r2c2: 1, r2c3: 7, r3c2: 3 });
  assert.deepEqual(await app.server.digits(session), { r2c2: 1, r2c3: 2, r3c3: 1 });

  await ann.button("Game menu");
  const download = ann.page.waitForEvent("download");
  await ann.page.getByRole("link", { name: "Download a save file" }).click();
  const elsewhere = await otherServer();
  const bob = await app.visit(elsewhere.url);
  await bob.page.locator("#upload").setInputFiles(await (await download).path());
  await bob.page.locator("#loaded-play").waitFor();
  await bob.page.mouse.click(2, 2);
  // It is in My games too.
  await eventually(() => bob.page.locator("#mine-rows strong").count(), 1);
  await bob.page.locator("#loaded-play").click();
  await bob.button("Bob");
  await bob.seated();
  await bob.keys("Control+z", "Control+z");
  await eventually(() => elsewhere.digits(bob.session), { r2c2: 1 });
});

test("a link opens at its moment, plays to the end, and can follow one player", async () => {
  const guest = await app.visit("/nothing");
  const { watch } = await record(guest);
  await guest.page.goto(`${app.server.url}/r/${watch}#4`);
  await eventually(() => guest.text("#caption"), "Ann wrote 1 in r2c2");

  await guest.page.getByLabel("Follow").selectOption("p1");
  await guest.button("Step forward");
  await eventually(() => guest.text("#caption"), "Ann said: <b>try 2</b>");
  await guest.page.getByLabel("Speed").selectOption("32");
  await guest.keys("Home", "Space");
  await eventually(() => guest.text("#caption"), "Bob wrote 1 in r3c3");
  await guest.button("Summary");
  await eventually(
    () => guest.text("#summary-text"),
    /^9 steps in .*1 corrected mistake and 0 steps/,
  );
  await eventually(() => guest.texts("#summary-shares .score"), ["2", "1"]);
});

test("a bad save file is refused with its line", async () => {
  const guest = await app.visit("/");
  const { watch } = await record(guest);
  const save = await (await fetch(`${app.server.url}/api/sessions/${watch}/export`)).text();
  const buffer = Buffer.from(save.replace('"seq":5', '"seq":6'));
  await guest.page
    .locator("#upload")
    .setInputFiles({ name: "a.gridlog", mimeType: "text/plain", buffer });
  await eventually(() => guest.text("#problem"), /^Line 6: seq is 6 where 5 is due/);
});

test("a race's replay says whose grid it shows, which is the grid of whoever moved", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY, mode: "race" });
  const guest = await app.visit("/nothing");
  const send = await scripted(guest, session, "Ann", "Bob");
  await send("Ann", { type: "start" });
  await send("Ann", { type: "set", cell: "r2c2", digit: 1 });
  await send("Bob", { type: "set", cell: "r3c3", digit: 1 });
  await send("Ann", { type: "set", cell: "r2c3", digit: 2 });
  await send("Ann", { type: "finish" });
  const sees = (...expected) =>
    eventually(
      async () => [
        await guest.text("#caption"),
        await guest.shows("r2c2", COLOURS.p1),
        await guest.shows("r3c3", COLOURS.p2),
        await guest.text("#whose"),
      ],
      expected,
    );

  guest.columns = 3;
  await guest.page.goto(`${app.server.url}/r/${watch}#6`);
  await sees("Bob wrote 1 in r3c3", false, true, "Bob’s grid");
  await guest.page.getByLabel("Follow").selectOption("p1");
  await sees("Ann wrote 1 in r2c2", true, false, "Ann’s grid");
  await guest.button("Step forward");
  await sees("Ann wrote 2 in r2c3", true, false, "Ann’s grid");
  await guest.page.locator("#moves button", { hasText: "Bob wrote" }).click();
  await sees("Bob wrote 1 in r3c3", false, true, "Bob’s grid");
  await eventually(() => guest.page.getByLabel("Follow").inputValue(), "p2");
});

test("a small phone's replay shows why it stops, a whole caption, the results and Play on", async () => {
  const { session, watch } = await app.server.create({ grid: "mmg/eus/kde", seconds: 0 }, "boggle");
  const host = await app.visit("/nothing");
  const send = await scripted(host, session, "Ann", "Bob");
  await send("Ann", { type: "chat", text: "Three letters or more, and no tile twice in a word" });
  await send("Ann", { type: "start" });
  await send("Ann", { type: "word", word: "gummed" });
  await send("Bob", { type: "word", word: "duke" });
  const guest = await app.visit(`/r/${watch}#4`, phoneOf(320, 568));
  /** Whether all of an element is on the screen, with nothing clipped. */
  const isWhole = (selector) =>
    guest.page
      .locator(selector)
      .last()
      .evaluate(async (it) => {
        const [{ intersectionRatio }] = await new Promise((seen) =>
          new IntersectionObserver(seen).observe(it),
        );
        return (
          it.offsetWidth > 0 &&
          intersectionRatio > 0.99 &&
          it.scrollWidth <= it.clientWidth &&
          it.scrollHeight <= it.clientHeight
        );
      });

  await guest.page.locator("#caption", { hasText: "Three letters" }).waitFor();
  for (const part of ["#held-back", "#caption", "#fork"])
    await eventually(async () => [part, await isWhole(part)], [part, true]);

  await send("Ann", { type: "finish" });
  await guest.page.reload();
  await guest.button("To the end");
  for (const { viewport } of [phoneOf(320, 568), phoneOf(390, 760), phoneOf(740, 360)]) {
    await guest.page.setViewportSize(viewport);
    for (const part of [".word-panel", 'h3:has-text("3 points")', "#caption", "#fork", "#follow"])
      await eventually(async () => [viewport, part, await isWhole(part)], [viewport, part, true]);
  }
});
