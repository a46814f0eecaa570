import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, useApp, TINY } from "./fixture.js";
import { eventually, LAN_HOST, PHONE } from "./user.js";

const SAMPLE_ANSWER = [
  "##83##28",
  "#7215#14",
  "#91#4569",
  "##75984#",
  "#3516#57",
  "#14#8431",
  "#29##27#",
]
  .flatMap((line, row) => [...line].map((digit, column) => [`r${row + 2}c${column + 1}`, digit]))
  .filter(([, digit]) => digit !== "#");

const app = useApp();

test("every socket and call of a game carries its route", async () => {
  const asked = [];
  const note = (page) => {
    page.on("websocket", (socket) => asked.push(socket.url()));
    page.on("request", (call) => {
      const isLookup = call.method() === "HEAD";
      if (call.url().includes("/api/sessions/") && !isLookup) asked.push(call.url());
    });
  };
  const ann = await app.openStartPage("Ann");
  note(ann.page);
  await ann.optionsOf("Kakuro");
  await ann.button("Play the sample");
  await ann.seated();
  await app.seat(ann.session, "Bob", undefined, note);
  const watch = (await ann.page.locator("#save-link").getAttribute("href")).split("/")[3];
  await app.visit(`/w/${watch}`, undefined, note);
  await app.visit(`/r/${watch}`, undefined, note);

  await eventually(() => asked.filter((url) => url.includes("/ws")).length, 3);
  await eventually(() => asked.some((url) => url.includes("/replay/start")), true);
  const routes = asked.map((url) => new URL(url).searchParams.get("route"));
  assert.deepEqual([...new Set(routes)], [watch.slice(0, 4)]);
});

test("two friends finish the sample by keys and clicks, across a kill -9", async () => {
  await app.useOwnServer();
  const ann = await app.openStartPage("Ann");
  await ann.optionsOf("Kakuro");
  await ann.button("Play the sample");
  await ann.seated();
  const session = ann.session;
  const bob = await app.seat(session, "Bob");
  const play = async (from, to) => {
    for (const [index, [cell, digit]] of SAMPLE_ANSWER.slice(from, to).entries()) {
      const player = index % 2 ? bob : ann;
      await player.pick(cell);
      await (player === ann ? ann.keys(digit) : bob.button(digit));
    }
  };

  await play(0, 10);
  await eventually(() => bob.shows("r2c3", COLOURS.p1), true);
  await eventually(() => ann.shows(SAMPLE_ANSWER[9][0], COLOURS.p2, { edge: true }), true);
  await eventually(async () => Object.keys(await app.server.digits(session)).length, 10);

  await app.server.kill();
  await play(10, 14);
  await eventually(() => ann.text("#banner"), "Offline. Reconnecting… 2 moves will be sent.");
  await ann.page.locator("#banner").waitFor();
  await app.server.restart();
  for (const player of [ann, bob])
    await eventually(() => player.text("#progress-text"), "14 of 37");
  await ann.page.locator("#banner").waitFor({ state: "hidden" });
  await play(14);

  for (const player of [ann, bob]) {
    await player.page.getByRole("heading", { name: "Solved!" }).waitFor();
    await eventually(() => player.texts("#finish-shares .score"), ["19", "18"]);
  }
  const { seq } = await app.server.look(session);
  assert.equal(seq, 3 + SAMPLE_ANSWER.length, "each move is in the log once");
});

test("a phone on plain HTTP plays by touch and copies the link", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const link = `http://${LAN_HOST}:${app.server.port}/s/${session}`;
  const ann = await (await app.visit(link, { ...PHONE, deviceScaleFactor: 3 })).sitDown("Ann");
  const secure = await ann.page.evaluate(() => [isSecureContext, "clipboard" in navigator]);
  assert.deepEqual(secure, [false, false]);

  await ann.pick("r3c2");
  await ann.button("3");
  await eventually(() => app.server.digits(session), { r3c2: 3 });

  await ann.button("Invite");
  await ann.page.locator("#copy-link").tap();
  await eventually(() => ann.text("#copy-link"), "Copied");
  await ann.button("Close");
  await ann.button("Players and chat");
  await ann.page.getByLabel("Chat message").focus();
  await ann.keys("ControlOrMeta+v");
  await eventually(() => ann.page.getByLabel("Chat message").inputValue(), link);
});

test("a refresh keeps my seat, and undo takes back only my moves", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await ann.keys("1");
  await bob.keys("ArrowRight", "1");
  await eventually(() => ann.shows("r2c2", COLOURS.conflict), true);

  await ann.page.reload();
  await ann.seated();
  await eventually(() => ann.texts("#players .note"), ["you · host", ""]);
  await ann.keys("Control+z");
  await eventually(() => app.server.digits(session), { r2c3: 1 });
  await ann.button("Redo");
  await eventually(() => app.server.digits(session), { r2c2: 1, r2c3: 1 });
});

test("my move is painted in the next frame, and rolled back with a message if refused", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  let release;
  const ann = await app.seat(session, "Ann", undefined, (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        if (!text.includes('"set"')) return server.send(text);
        release = () => server.send(text.replace("r2c2", "r1c1"));
      });
    }),
  );

  await ann.keys("1");
  assert.ok(await ann.shows("r2c2", COLOURS.p1));
  await eventually(() => typeof release, "function");
  release();
  await eventually(() => ann.text("#toast"), "r1c1 is black, not a white cell.");
  await eventually(() => ann.shows("r2c2", COLOURS.p1), false);
});

test("a pencil mark has its own place in the cell", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  await ann.keys("p", "9");
  const markAt = (corner) => ann.shows("r2c2", "#4d5668", { part: [corner, corner, 0.25, 0.25] });
  await eventually(async () => [await markAt(0.1), await markAt(0.65)], [false, true]);
  await eventually(
    () => ann.texts(".run"),
    ["3 across3 left in 2 cells", "4 down4 left in 2 cells"],
  );
});

test("names and chat are text, never markup", async () => {
  const [name, line] = ["<b>Ann</b>", '<img src=x onerror="alert(1)"> &amp;'];
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, name);
  await ann.page.getByLabel("Chat message").fill(line);
  await ann.keys("Enter");

  const guest = await app.visit(`/w/${watch}`);
  await eventually(() => guest.texts("#chat-lines bdi"), [name, line]);
  assert.equal(await guest.page.locator("#people :is(b, img)").count(), 0);
  assert.ok(!(await guest.page.content()).includes(session), "a watch link gives no seat away");
  assert.ok(!(await guest.page.getByRole("group", { name: "Keypad" }).isVisible()));
});

test("a player can change their name, and give up their seat", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await bob.button("Rename");
  await bob.page.getByLabel("New name").fill("Robert");
  await bob.button("Save");
  await eventually(() => ann.texts("#players .name"), ["Ann", "Robert"]);

  await ann.button("Leave");
  await ann.button("Give it up");
  await ann.page.getByRole("button", { name: "Join in" }).waitFor();
  await eventually(() => bob.texts("#players .note"), ["you · host"]);
});

test("a link to no game says so", async () => {
  const lost = await app.visit("/s/nosuchgame");
  await lost.page.getByRole("heading", { name: "This game cannot be opened" }).waitFor();
});
