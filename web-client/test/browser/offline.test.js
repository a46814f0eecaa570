import assert from "node:assert/strict";
import { test } from "node:test";
import { TINY, useApp } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();
const BOARD = { grid: "mmg/eus/kde", seed: 1 };

/** A page's way to the server, which can be cut. */
function line() {
  const sockets = [];
  let isCut = false;
  return {
    prepare: (page) =>
      page.routeWebSocket(/\/ws\b/, (socket) =>
        isCut ? socket.close() : sockets.push(socket, socket.connectToServer()),
      ),
    async cut(user) {
      isCut = true;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
      await user.page.locator("#banner").waitFor();
    },
    async mend(user) {
      isCut = false;
      await user.page.evaluate(() => dispatchEvent(new Event("online")));
      await user.page.locator("#banner").waitFor({ state: "hidden" });
    },
  };
}

const cellsOf = async (session) => (await app.server.look(session)).state.board.cells;
const found = async (session, player) =>
  (await app.server.look(session)).state.players[player].found;

async function startRound(host, ...others) {
  await host.button("Start the round");
  for (const { page } of [host, ...others])
    await page.getByRole("textbox", { name: "Word" }).waitFor();
}

test("moves made offline outlive their tab, and add to the others' pencil marks", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const wire = line();
  const ann = await app.seat(session, "Ann");
  const bob = await app.seat(session, "Bob", undefined, wire.prepare);
  await wire.cut(bob);
  await ann.keys("p", "1");
  await bob.keys("p", "3", "p", "ArrowRight", "2");
  await eventually(() => cellsOf(session), { r2c2: { marks: [1] } });
  await bob.page.close();

  const tabs = [await bob.context.newPage(), await bob.context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(`${app.server.url}/s/${session}`)));
  await eventually(() => cellsOf(session), {
    r2c2: { marks: [1, 3] },
    r2c3: { digit: 2, by: "p2" },
  });
  for (const tab of tabs) await tab.locator('body[data-role="player"]').waitFor();
  await eventually(() => tabs[0].evaluate(() => /unsent/.test(Object.keys(localStorage))), false);
  assert.equal((await app.server.look(session)).seq, 6, "each move is in the log once");
});

test("the moves of a seat that was freed meanwhile are named", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const wire = line();
  const ann = await app.seat(session, "Ann");
  const bob = await app.seat(session, "Bob", PHONE, wire.prepare);
  await wire.cut(bob);
  await bob.button("1");
  await ann.button("Manage Bob");
  await ann.button("Free the seat, to rejoin by name");
  await eventually(async () => (await app.server.look(session)).state.players.p2.vacant, true);
  await wire.mend(bob);

  await eventually(
    () => bob.text("#unapplied-moves"),
    "Not applied: 1 in row 2, column 2. Your seat was given up meanwhile.",
  );
});

test("words wait for a pause to end, and those that are late are named", async () => {
  const { session } = await app.server.create({ ...BOARD, seconds: 0 }, "boggle");
  const wire = line();
  const ann = await app.seat(session, "Ann");
  const bob = await app.seat(session, "Bob", undefined, wire.prepare);
  await startRound(ann, bob);
  await wire.cut(bob);
  await bob.page.keyboard.type("emu\n");
  await ann.button("Pause");
  await ann.page.getByRole("heading", { name: "Paused" }).waitFor();
  await wire.mend(bob);
  await bob.page.keyboard.type("duke\n");
  await eventually(() => bob.text(".verdict"), "“duke” goes in when play resumes.");
  await ann.button("Resume");
  await eventually(() => found(session, "p2"), 2);

  await wire.cut(bob);
  await bob.page.keyboard.type("gummed\nsmug\n");
  await ann.button("End round");
  await ann.button("End it");
  await ann.page.getByRole("heading", { name: "Bob wins" }).waitFor();
  await wire.mend(bob);
  await eventually(
    () => bob.text("#unapplied-moves"),
    "Not applied: “gummed” and “smug”. No round is under way.",
  );
  await eventually(() => bob.text("#finish-note"), /“gummed” and “smug”/);
});

test("a round is held while the server is down, and words typed at 0:00 count", async () => {
  await app.useOwnServer();
  const { session } = await app.server.create({ ...BOARD, seconds: 20, holdClock: true }, "boggle");
  const ann = await app.seat(session, "Ann", undefined, (page) => page.clock.install());
  await startRound(ann);
  const { endsAt } = (await app.server.look(session)).state.board;
  await app.server.kill();
  const killedAt = Date.now();
  await ann.page.clock.fastForward(21_000);
  await eventually(() => ann.text(".clock"), "0:00");
  await ann.page.keyboard.type("emu\nduke\n");
  await eventually(() => ann.text("#banner"), "Offline. Reconnecting… 2 moves will be sent.");
  // A shorter gap is not an outage.
  await eventually(() => Date.now() - killedAt > 2000, true);
  await app.server.restart();

  await eventually(() => found(session, "p1"), 2);
  assert.ok((await app.server.look(session)).state.board.endsAt > endsAt + 2000);
});

test("an undo that cannot be shown waits, and one that is made is brought into view", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const wire = line();
  const ann = await app.seat(session, "Ann", undefined, wire.prepare);
  await ann.keys("1", "ArrowDown", "3");
  await eventually(() => app.server.digits(session), { r2c2: 1, r3c2: 3 });
  await ann.page.reload();
  await ann.seated();
  await wire.cut(ann);
  await ann.keys("Control+z", "Control+z");
  await eventually(
    () => ann.text("#toast"),
    "Nothing was undone: that has to wait for the server.",
  );
  await wire.mend(ann);

  await ann.keys("Control+z");
  await eventually(() => app.server.digits(session), { r2c2: 1 });
  await eventually(() => ann.text("#spoken-position"), /^row 3, column 2/i);
});

test("a jigsaw's undo waits offline, and shows the piece that it took back", async () => {
  const { session } = await app.server.create({ size: "8x8", seed: 1 }, "jigsaw");
  const wire = line();
  const ann = await app.seat(session, "Ann", PHONE, wire.prepare);
  const placed = async () =>
    Object.entries((await app.server.look(session)).state.board.pieces).flatMap(([key, { by }]) =>
      by ? key : [],
    );
  await ann.button("Step");
  await eventually(async () => (await placed()).length, 1);
  const [piece] = await placed();
  await wire.cut(ann);
  await ann.button("Undo");
  await eventually(() => ann.text("#banner"), "Offline. Reconnecting…");
  await wire.mend(ann);

  await ann.button("Undo");
  const slot = ann.page.locator(`.tray [data-piece="${piece}"]`);
  await slot.waitFor();
  await eventually(async () => {
    const { x, width } = await slot.boundingBox();
    return x >= 0 && x + width <= PHONE.viewport.width;
  }, true);
});
