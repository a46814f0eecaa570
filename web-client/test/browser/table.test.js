import assert from "node:assert/strict";
import { test } from "node:test";
import { GALLERY } from "../../src/assets/games/jigsaw/gallery/gallery.js";
import { useApp } from "./fixture.js";
import { AtTable, movesOf, playScript } from "./table.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();

/** Seats someone at a new table of three rows of four, and anyone else beside them. */
async function sitAt(options, ...devices) {
  const { session } = await app.server.create(
    { mode: "table", size: "3x4", seed: 1, ...options },
    "jigsaw",
  );
  const tables = [];
  for (const [index, device] of (devices.length > 0 ? devices : [undefined]).entries())
    tables.push(new AtTable(await app.seat(session, ["Ann", "Bob"][index], device), app.server));
  return tables;
}

const placeOf = async (table, cell) => {
  const { x, y } = (await table.lies())[cell];
  return [x, y].map((at) => Math.round(2 * at) / 2 + 0);
};

test("pieces snap anywhere, move as one, lock to the frame, and undo splits them", async () => {
  const [ann] = await sitAt({});

  await ann.drag("r1c1", 0.5, 1.5);
  await ann.drag("r1c2", 1.6, 1.4);
  await eventually(() => ann.groups(), { r1c1: 2 });
  await ann.drag("r1c2", 1.1, 0.1);
  await eventually(() => ann.groups(), { frame: 2 });
  await eventually(() => ann.user.text("#progress-text"), "2 of 12");

  await ann.user.button("Undo");
  await ann.user.keys("Control+z");
  await eventually(() => ann.groups(), {});
});

test("a drag is seen live, and a second hand is told who has the piece", async () => {
  const [ann, bob] = await sitAt({}, undefined, PHONE);
  const opacity = async () => (await bob.colourAt(1.5, 1))[3];
  assert.ok((await opacity()) < 255);

  await ann.drag("r2c2", 1.5, 1, async () => {
    await eventually(opacity, 255);
    await bob.tap("r2c2");
    await eventually(() => bob.user.text("#toast"), "Ann has that piece.");
    assert.equal((await app.server.look(ann.user.session)).seq, 3);
  });
  await eventually(() => placeOf(ann, "r2c2"), [1.5, 1]);
});

test("of two who grab a piece in the same moment, the later one is told and lets go", async () => {
  const { session } = await app.server.create({ mode: "table", size: "3x4" }, "jigsaw");
  let held;
  const delayIncoming = (page) =>
    page.routeWebSocket(/ws/, (socket) =>
      socket
        .connectToServer()
        .onMessage((frame) => (held ? held.push(() => socket.send(frame)) : socket.send(frame))),
    );
  const ann = new AtTable(await app.seat(session, "Ann"), app.server);
  const bob = new AtTable(await app.seat(session, "Bob", undefined, delayIncoming), app.server);

  held = [];
  await ann.drag("r2c2", 0.5, 0.5, async () => {
    await eventually(() => held.length > 0, true);
    await bob.drag("r2c2", 2.5, 1.5, async () => {
      for (const send of held) send();
      held = undefined;
      await eventually(() => bob.user.text("#toast"), "Ann was quicker with that piece.");
    });
  });

  await eventually(() => placeOf(ann, "r2c2"), [0.5, 0.5]);
  assert.equal((await app.server.look(session)).seq, 4);
});

test("one thumb turns a piece, sends it by taps, and selects and moves several", async () => {
  const [ann] = await sitAt({ rotation: true }, PHONE);
  const turnOf = async () => (await ann.lies()).r2c2.turn;
  const before = await turnOf();

  await ann.tap("r2c2");
  await ann.tap("r2c2");
  await eventually(turnOf, (before + 1) % 4);
  await ann.user.page.touchscreen.tap(...(await ann.screen())({ x: 0.5, y: 0.5 }));
  await eventually(() => placeOf(ann, "r2c2"), [0.5, 0.5]);

  await ann.drag("r3c4", 2.5, 0.5);
  await eventually(() => placeOf(ann, "r3c4"), [2.5, 0.5]);
  await ann.user.button("Select");
  await ann.user.drag(
    [
      { x: -0.4, y: -0.4 },
      { x: 3.2, y: 1.2 },
    ].map(await ann.screen()),
  );
  await ann.drag("r2c2", 0.5, 1.5);
  await eventually(() => placeOf(ann, "r3c4"), [2.5, 1.5]);

  await ann.user.page.touchscreen.tap(...(await ann.screen())({ x: 1.5, y: 0 }));
  await ann.user.button("Select");
  for (const cell of ["r2c2", "r3c4"]) await ann.tap(cell);
  await ann.drag("r2c2", 0.5, 0.5);
  await eventually(() => placeOf(ann, "r3c4"), [2.5, 0.5]);
});

test("a pinch that begins on a piece zooms, and moves nothing", async () => {
  const [ann] = await sitAt({}, PHONE);
  await ann.drag("r2c2", 0.5, 0.5);
  await eventually(() => placeOf(ann, "r2c2"), [0.5, 0.5]);
  const side = async () =>
    (await ann.screen())({ x: 1, y: 0 })[0] - (await ann.screen())({ x: 0, y: 0 })[0];
  const [before, [x, y]] = [await side(), await ann.pointOf("r2c2")];

  await ann.user.pinch([x + 50, y], 2);

  await eventually(async () => (await side()) > 1.5 * before, true);
  assert.equal((await app.server.look(ann.user.session)).seq, 3);
});

test("keys alone find a piece and fit it, and a screen reader hears of it", async () => {
  const [ann] = await sitAt({ size: "2x2" });
  const spoken = () => ann.user.text("#spoken-position");

  await ann.user.keys("ArrowUp", "Enter", "ArrowUp");
  const holding =
    /^Holding a corner from the (\w+) (\w+) of the picture, at row (.+), column (.+)\.$/;
  await eventually(spoken, holding);
  const [, top, left, row, column] = holding.exec(await spoken());
  const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  await ann.user.keys(
    ...steps((top === "top" ? 1 : 2) - row, "ArrowUp", "ArrowDown"),
    ...steps((left === "left" ? 1 : 2) - column, "ArrowLeft", "ArrowRight"),
    "Enter",
  );

  await eventually(() => ann.groups(), { frame: 1 });
  await eventually(spoken, "Joined: a piece in its place in the frame.");
});

test("Edges puts the inner pieces away, Gather moves the rest, and the table keeps its colour", async () => {
  const [ann] = await sitAt({});
  const { x, y } = (await ann.lies()).r2c2;
  const colour = () =>
    ann.user.page.locator(".jigsaw-table").evaluate((it) => getComputedStyle(it).backgroundColor);
  await eventually(async () => (await ann.colourAt(x, y))[3], 255);

  await ann.user.button("Edges");
  await eventually(async () => (await ann.colourAt(x, y))[3], 0);
  await ann.user.button("Gather");
  await eventually(async () => (await app.server.look(ann.user.session)).seq, 3);

  await ann.user.button("Table");
  await ann.user.page.getByLabel("Felt").check();
  await ann.user.page.reload();
  await eventually(colour, "rgb(47, 93, 75)");
});

test("a join clicks, unless that has been muted", async () => {
  const [ann] = await sitAt({});
  await ann.user.page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const tones = () => ann.user.page.evaluate(() => window.tones);
  await ann.drag("r3c4", 1.5, 1.5);
  await eventually(async () => {
    await ann.user.button("Step");
    return (await tones()) > 0;
  }, true);

  await ann.user.button("Table");
  await ann.user.page.getByLabel("Click when pieces join").uncheck();
  await ann.user.button("Done");
  const heard = await tones();
  await playScript(ann.user.page, ann.user.session, "Bob", [{ type: "solve" }]);
  await ann.user.page.getByRole("heading", { name: "Solved!" }).waitFor();
  assert.equal(await tones(), heard);
});

test("Step keeps its piece in view, Solve has a speed, and the replay is a time-lapse", async () => {
  const [ann] = await sitAt({ size: "8x12" });
  const { page } = ann.user;
  for (let i = 0; i < 5; i++) await ann.user.button("Zoom in");
  // The corner begins out of view.
  await eventually(async () => (await ann.screen())({ x: 0, y: 0 })[0] < 0, true);
  await playScript(page, ann.user.session, "Bob", movesOf([(await ann.lies()).r4c4]));

  await ann.user.button("Step");
  await eventually(
    () => ann.user.text(".jigsaw-caption p"),
    "This corner belongs at the top left of the picture.",
  );
  await eventually(async () => {
    const [x, y] = (await ann.screen())({ x: 0, y: 0 });
    return x > 40 && y > 100;
  }, true);

  await ann.user.button("Solve");
  await page.locator("#confirm-yes").click();
  await page.getByLabel("Speed of Solve").selectOption("At once");
  await page.getByRole("heading", { name: "Solved!" }).waitFor();
  await eventually(() => ann.user.text("#finish-summary"), /^96 pieces in .*, 95 by the solver$/);

  await page.getByRole("link", { name: "Replay" }).click();
  await page.locator(".jigsaw-table").waitFor();
  await eventually(() => page.getByLabel("Pace").inputValue(), "lapse");
  await page.getByLabel("Speed").selectOption("32");
  await ann.user.button("Play");
  await eventually(() => ann.user.text("#progress-text"), "Solved");
});

test("the page draws each picture that the server names, with detail everywhere", async () => {
  const { message } = await app.server.create({ picture: "none" }, "jigsaw");
  assert.equal(/one of (.*), not/.exec(message)[1], [...GALLERY.keys()].join(", "));

  const { page } = await app.visit("/");
  const plainest = await page.evaluate(async () => {
    const { drawScene, GALLERY: all } = await import("/assets/games/jigsaw/gallery/gallery.js");
    return [...all.keys()].map((name) => {
      const context = drawScene(name, 600).getContext("2d");
      const colours = Array.from({ length: 150 }, (_, i) => {
        const { data } = context.getImageData(40 * (i % 15), 40 * Math.floor(i / 15), 40, 40);
        return new Set(new Uint32Array(data.buffer).map((pixel) => pixel & 0xf8f8f8)).size;
      });
      return [name, Math.min(...colours)];
    });
  });
  assert.deepEqual(
    plainest.filter(([, colours]) => colours < 8),
    [],
  );
});
