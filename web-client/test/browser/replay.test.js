import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../server.js";
import { COLOURS, useApp, TINY } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

/** Events 4 to 9: a right digit, a wrong one, its undo, a line of chat, and two more digits. */
async function record() {
  const ids = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(ids.session, "Ann"), await app.seat(ids.session, "Bob")];
  let seq = 3;
  const does = async (player, ...keys) => {
    await player.keys(...keys);
    await eventually(async () => (await app.server.look(ids.session)).seq, ++seq);
  };
  await does(ann, "1");
  await does(bob, "ArrowRight", "7");
  await does(bob, "Control+z");
  await ann.page.getByLabel("Chat message").fill("<b>try 2</b>");
  await does(ann, "Enter");
  await does(bob, "2");
  await does(bob, "ArrowDown", "1");
  return { ...ids, ann, bob };
}

test("a game is scrubbed both ways, forked in the middle, saved, and loaded elsewhere", async (t) => {
  const { ann, session } = await record();
  const captionAfter = async (key, expected) => {
    await ann.keys(key);
    await eventually(() => ann.text("#caption"), expected);
  };
  await ann.button("Game menu");
  await ann.page.getByRole("link", { name: "Watch the replay" }).click();
  await eventually(() => ann.text("#caption"), "The game begins");
  assert.ok(!ann.page.url().includes(session), "a replay's link gives no seat away");

  await captionAfter("End", "Bob wrote 1 in r3c3");
  assert.deepEqual(await ann.texts("#chat-lines bdi"), ["Ann", "<b>try 2</b>"]);
  const track = await ann.page.getByLabel("Step", { exact: true }).boundingBox();
  await ann.page.mouse.move(track.x + track.width - 8, track.y + 30);
  await ann.page.mouse.down();
  await ann.page.mouse.move(track.x + track.width / 2, track.y + 30, { steps: 4 });
  await ann.page.mouse.up();
  await eventually(() => ann.text("#caption"), "Bob wrote 7 in r2c3");
  await eventually(() => ann.shows("r2c3", COLOURS.conflict), true);
  assert.deepEqual(await ann.texts('#moves [data-mark="mistake"] .seq'), ["5"]);
  assert.deepEqual(await ann.texts("#chat-lines p"), []);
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
  const elsewhere = await Server.start();
  t.after(() => elsewhere.close());
  const bob = await app.visit(elsewhere.url);
  await bob.page.locator("#upload").setInputFiles(await (await download).path());
  await bob.page.getByRole("link", { name: "Carry on" }).waitFor();
  await bob.page.mouse.click(2, 2);
  assert.equal((await bob.texts("#mine-rows strong")).length, 1, "it is in My games too");
  await bob.page.getByRole("link", { name: "Carry on" }).click();
  await bob.button("Bob");
  await bob.seated();
  await bob.keys("Control+z", "Control+z");
  await eventually(() => elsewhere.digits(bob.session), { r2c2: 1 });
});

test("a link opens at its moment, plays to the end, and can follow one player", async () => {
  const { watch } = await record();
  const guest = await app.visit(`/r/${watch}#4`);
  await eventually(() => guest.text("#caption"), "Ann wrote 1 in r2c2");

  await guest.page.getByLabel("Follow").selectOption("p1");
  await guest.button("Step forward");
  await eventually(() => guest.text("#caption"), "Ann said: <b>try 2</b>");
  await guest.page.getByLabel("Speed").selectOption("32");
  await guest.keys("Home", "Space");
  await eventually(() => guest.text("#caption"), "Bob wrote 1 in r3c3");
  await guest.button("Summary");
  assert.match(await guest.text("#summary-text"), /^9 steps in .*1 corrected mistake and 0 steps/);
  assert.deepEqual(await guest.texts("#summary-shares .score"), ["2", "1"]);
});

test("a bad save file is refused with its line, and the founder can delete a game", async () => {
  const { ann, bob, watch } = await record();
  const save = await (await fetch(`${app.server.url}/api/sessions/${watch}/export`)).text();
  const guest = await app.visit("/");
  const buffer = Buffer.from(save.replace('"seq":5', '"seq":6'));
  await guest.page
    .locator("#upload")
    .setInputFiles({ name: "a.gridlog", mimeType: "text/plain", buffer });
  await eventually(
    async () => /^Line 6: seq is 6 where 5 is due/.test(await guest.text("#problem")),
    true,
  );

  await ann.button("Game menu");
  await ann.button("Delete this game");
  await ann.button("Delete it");
  await bob.page.getByRole("heading", { name: "This game cannot be opened" }).waitFor();
});
