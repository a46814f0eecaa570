import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { COLOURS, TINY, useApp } from "./fixture.js";
import { assertSound } from "./inspect.js";
import { playAs, playScript } from "./table.js";
import { DESKTOP, eventually, LAN_HOST, PHONE, phoneOf } from "./user.js";

const app = useApp();
const DARK_PHONE = { ...phoneOf(320, 568), colorScheme: "dark" };

const set = (cell, digit) => ({ type: "set", cell, digit });
const MOVES = [set("r2c2", 1), set("r2c3", 2), set("r3c3", 1)];

const isAt = (user, seq) =>
  eventually(async () => Number(/\d+/.exec(await user.text("#counter"))), seq);
const isTold = (user, status) => eventually(() => user.text("#talk-status"), status);

/** Lets a test cut a page's sockets, and lose what the server says on them. */
function line() {
  const wire = {
    sockets: [],
    isDeaf: false,
    cut: () => wire.sockets.at(-1).close(),
    prepare: (page) =>
      page.routeWebSocket(/\/ws\b/, (socket) => {
        wire.sockets.push(socket);
        socket.connectToServer().onMessage((text) => wire.isDeaf || socket.send(text));
      }),
  };
  return wire;
}

/** Makes a game, and plays it by script from a page that can then open its replay. */
async function played(options, moves, { device = DESKTOP, prepare } = {}) {
  const ids = await app.server.create(options);
  const user = await app.visit(`http://${LAN_HOST}:${app.server.port}/nothing`, device, prepare);
  await playScript(user.page, ids.session, "Ann", moves);
  const open = (path) => user.page.goto(new URL(path, user.page.url()).href);
  return { ...ids, user, open };
}

async function startPresenting(user) {
  if (user.touch) await user.button("Share");
  await user.button(user.touch ? "Present it to others" : "Present");
  await user.page.locator("#qr svg").waitFor();
  return user.page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function ringOf({ page }) {
  const box = await page.locator("#pointer").boundingBox();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

const pointsAt = (user, point) =>
  eventually(async () => {
    const ring = await ringOf(user);
    return ring?.every((at, axis) => Math.abs(at - point[axis]) < 3) ? point : ring;
  }, point);

test("a follower keeps to the presenter's step and pointer, steps aside, and comes back", async () => {
  const [annsLine, bobsLine] = [line(), line()];
  const game = await played({ puzzle: TINY }, MOVES, { prepare: annsLine.prepare });
  const { user: ann, session, watch } = game;
  await game.open(`/r/${session}#3`);
  await isAt(ann, 3);
  assert.equal(annsLine.sockets.length, 1, "the script's, and none of the replay's");
  const link = await startPresenting(ann);
  assert.match(link, new RegExp(`^http://${LAN_HOST}:\\d+/r/${watch}\\?talk=\\w{12}$`));
  await assertSound(ann, "teaching-link");
  await ann.button("Close");

  const bob = await app.visit(link, DARK_PHONE, bobsLine.prepare);
  await isAt(bob, 3);
  await isTold(bob, "Following the presenter");
  await ann.keys("ArrowRight");
  await isAt(bob, 4);
  await ann.page.mouse.move(...(await ann.pointIn("r3c2", [0.25, 0.75])));
  await pointsAt(bob, await bob.pointIn("r3c2", [0.25, 0.75]));
  await assertSound(bob, "teaching-following");

  await bob.button("To the start");
  await isTold(bob, "You have stepped aside");
  await ann.keys("End");
  await isAt(ann, 5);
  await assertSound(bob, "teaching-aside");
  await isAt(bob, 1);
  assert.equal(await ringOf(bob), null);
  await bob.button("Rejoin");
  await isAt(bob, 5);

  await ann.keys("ArrowLeft");
  await isAt(bob, 4);
  await game.open("/nothing");
  await isTold(bob, "The presenter is away");
  await playScript(ann.page, session, "Cy", [set("r3c2", 3)]);
  await game.open(`/r/${session}`);
  await isTold(bob, "Following the presenter");
  await isAt(ann, 4);
  await Promise.all([annsLine.cut(), bobsLine.cut()]);
  await ann.keys("End");
  await bob.page.locator("#caption", { hasText: /^Cy wrote 3/ }).waitFor();

  await ann.button("Stop presenting");
  await isTold(bob, "The presenter is away");
  await eventually(() => startPresenting(ann), link);
  await isTold(bob, "Following the presenter");
  await bob.button("Leave the presentation");
  assert.ok(!bob.page.url().includes("talk"));
});

test("a finger points at a cell that a zoomed follower cannot see yet", async () => {
  const {
    user: ann,
    watch,
    open,
  } = await played({ size: "25x25", seed: 1 }, [], { device: PHONE });
  await open(`/r/${watch}`);
  const link = await startPresenting(ann);
  await ann.button("Close");
  const bob = await app.visit(link, DARK_PHONE);
  await isTold(bob, "Following the presenter");
  const zoomOut = (user) =>
    user.page.locator("#board-area canvas").dispatchEvent("wheel", { ctrlKey: true, deltaY: 900 });
  await zoomOut(ann);

  await ann.pick("r23c22");
  await bob.page.locator("#pointer").waitFor();
  await assertSound(bob, "teaching-zoomed");
  await zoomOut(bob);
  await pointsAt(bob, await bob.pointIn("r23c22"));
  await isTold(bob, "Following the presenter");
});

test("in a race, a follower sees the grid that the presenter shows", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY, mode: "race" });
  const ann = await app.seat(session, "Ann");
  await playScript(ann.page, session, "Bob", []);
  await playAs(ann, { type: "start" }, set("r2c2", 1), { type: "finish" });
  await ann.page.goto(`${app.server.url}/r/${watch}#6`);
  const link = new URL(await startPresenting(ann));
  await ann.button("Close");
  const guest = await app.visit(link.pathname + link.search);
  guest.columns = 3;
  const sees = (...expected) =>
    eventually(
      async () => [await guest.text("#whose"), await guest.shows("r2c2", COLOURS.p1)],
      expected,
    );

  await isAt(guest, 6);
  await sees("Ann’s grid", true);
  await ann.page.getByLabel("Follow").selectOption("p2");
  await sees("Bob’s grid", false);
});

test("a player pins a note, which followers see at once, and which travels in a save", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const wire = line();
  const ann = await app.seat(session, "Ann");
  const bob = await app.seat(session, "Bob", DARK_PHONE, wire.prepare);
  await playScript(ann.page, session, "Cy", MOVES);
  for (const user of [ann, bob]) await user.page.goto(`${app.server.url}/r/${watch}#5`);
  const link = new URL(await startPresenting(ann));
  await ann.button("Close");
  const guest = await app.visit(link.pathname + link.search, PHONE);
  await isTold(guest, "Following the presenter");

  const text = "<b>3 in two cells</b> is 1 and 2, and 4 has no 2.";
  await ann.button("Notes");
  await ann.page.getByLabel("A note for step 5").fill(text);
  await ann.keys("Enter");
  for (const user of [ann, guest]) await eventually(() => user.texts("#pinned bdi"), ["Ann", text]);
  await eventually(() => ann.texts("#moves button:has(.noted) .seq"), ["5"]);
  await assertSound(ann, "teaching-note");
  await assertSound(guest, "teaching-note-phone");
  await guest.button("Notes");
  await guest.page.getByText("Only this game’s players can pin notes").waitFor();
  await eventually(() => guest.page.locator("#note-text").isHidden(), true);
  await assertSound(guest, "teaching-no-seat");
  await guest.button("Close");

  // The server takes Bob's note, but he does not hear so.
  await bob.button("Notes");
  await bob.page.locator("#note-list li").waitFor();
  wire.isDeaf = true;
  await bob.page.getByLabel("A note for step 5").fill("I missed that");
  await bob.button("Pin it");
  await eventually(() => guest.texts("#pinned .author"), ["Ann", "Bob"]);
  assert.equal(await bob.page.locator("#note-text").inputValue(), "I missed that");
  wire.isDeaf = false;
  await wire.cut();
  await bob.page.locator("#notebook").waitFor({ state: "hidden" });
  await bob.button("Notes");
  await eventually(() => bob.texts("#note-list .author"), ["Ann", "Bob"]);
  await eventually(() => bob.texts("#note-list li:has(.icon-only) .author"), ["Bob"]);
  await assertSound(bob, "teaching-notebook");

  await ann.button("Notes");
  await ann.page.getByRole("button", { name: "Remove this note" }).last().click();
  await eventually(() => guest.texts("#pinned .author"), ["Ann"]);

  const body = await (await fetch(`${app.server.url}/api/sessions/${watch}/export`)).text();
  const copy = await (await fetch(`${app.server.url}/api/import`, { method: "POST", body })).json();
  await guest.page.goto(`${app.server.url}/r/${copy.watch}#5`);
  await eventually(() => guest.texts("#pinned bdi"), ["Ann", text]);
  await guest.button("Step forward");
  await eventually(() => guest.texts("#pinned bdi"), []);
});

test("another site can frame the embedded replay, and no other page", async (t) => {
  const note = { type: "pin_note", seq: 4, text: "The run of 3 leaves only a 2 here." };
  const { user: ann, session, watch, open } = await played({ puzzle: TINY }, [...MOVES, note]);
  await open(`/r/${session}#4`);
  await ann.button("Share");
  await assertSound(ann, "teaching-share");
  await ann.button("Embed it in a web page");
  await ann.page.getByLabel("Start at step 4").check();
  const codeShown = () => ann.page.getByLabel("Code to embed").inputValue();
  await eventually(codeShown, RegExp(`/embed/${watch}#4"`));
  const code = await codeShown();
  assert.ok(!code.includes(session), code);
  await assertSound(ann, "teaching-embed-code");

  const forbidden = [`/r/${watch}`, `/s/${session}`, "/", `/embed/${session}`];
  const frames = forbidden.map((path) => `<iframe src="${app.server.url}${path}"></iframe>`);
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(code + frames.join("")),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  const reader = await app.visit(`http://127.0.0.1:${site.address().port}/`, DESKTOP, (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
    }),
  );
  const [framed, ...others] = await reader.page.locator("iframe").all();
  for (const other of others) assert.equal(await other.contentFrame().locator(".brand").count(), 0);
  reader.errors = reader.errors.filter((error) => !/frame-ancestors|X-Frame-Options/.test(error));

  const frame = await (await framed.elementHandle()).contentFrame();
  await frame.locator("#pinned", { hasText: note.text }).waitFor();
  await frame.getByRole("link", { name: "Full replay" }).waitFor();
  await assertSound(reader, "teaching-embedded", frame);
  await framed.evaluate((it) => Object.assign(it, { width: 320, height: 400 }));
  await eventually(() => frame.evaluate(() => innerWidth), 320);
  const controls = await frame.locator(":is(button, select, a):visible").evaluateAll((all) =>
    all.map((it) => {
      const { right, bottom } = it.getBoundingClientRect();
      return right <= innerWidth && bottom <= innerHeight ? it.id || it.target : `${it.id} spills`;
    }),
  );
  assert.equal(controls.join(" "), "_blank open-full first back toggle forward last speed");

  await frame.getByRole("button", { name: "Step forward" }).click();
  await frame.locator("#caption", { hasText: "wrote 1 in r3c3" }).waitFor();
  const tab = reader.context.waitForEvent("page");
  await frame.getByRole("link", { name: "Full replay" }).click();
  await (await tab).waitForURL(`**/r/${watch}#5`);
});
