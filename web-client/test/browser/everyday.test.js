import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { scanQr } from "./inspect.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();

test("two clicks lead from the start page to a first move, within 200 KB and from one host", async () => {
  const requests = [];
  const ann = await app.visit("/", undefined, (page) =>
    page.on("requestfinished", (it) => requests.push(it)),
  );
  const name = await ann.page.getByLabel("Playing as").inputValue();
  assert.match(name, /^\w+ \w+$/);
  const weights = [];
  const weigh = async () =>
    weights.push(
      ...(await ann.page.evaluate(() =>
        [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
          .map((it) => it.encodedBodySize && [it.name, it.encodedBodySize])
          .filter(Boolean),
      )),
    );
  await ann.page.getByRole("button", { name: "Play Kakuro" }).waitFor();
  await weigh();
  await ann.button("Play Kakuro");
  await ann.seated();
  await ann.button("5");
  await eventually(async () => Object.values(await app.server.digits(ann.session)), [5]);
  await eventually(() => ann.texts("#players .name"), [name]);

  await weigh();
  const bytes = [...new Map(weights).values()].reduce((sum, each) => sum + each, 0);
  assert.ok(bytes > 20_000 && bytes < 200_000, `${bytes} bytes`);
  assert.deepEqual(
    new Set(requests.map((it) => new URL(it.url()).origin)),
    new Set([app.server.url]),
  );
});

test("the QR code holds the link, at the address that a phone can reach", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const origin = "http://192.168.1.20:7070";
  const ann = await app.seat(session, "Ann", undefined, (page) =>
    page.route("**/api/lan", (route) => route.fulfill({ json: { origins: [origin] } })),
  );
  const scanned = () => scanQr(ann);
  await ann.button("Invite");
  await eventually(scanned, `${origin}/s/${session}`);
  await ann.page.getByText("To watch", { exact: true }).click();
  await eventually(scanned, `${origin}/w/${watch}`);
  await eventually(() => ann.page.locator("#local-only").isHidden(), true);
});

test("Play again takes players and spectators to a game of another kind", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob", PHONE)];
  const cy = await app.visit(`/w/${watch}`);
  await cy.page.getByText("You are watching.").waitFor();
  await ann.keys("1", "ArrowRight", "2", "ArrowDown", "1", "ArrowLeft", "3");
  await ann.button("Play again");
  await ann.page.locator("#again").getByText("Jigsaw").click();
  await ann.page.getByLabel("Pieces").selectOption("12");
  await ann.button("Start");

  for (const user of [ann, bob, cy])
    await user.page.getByRole("heading", { name: "Jigsaw 3×4" }).waitFor();
  await eventually(() => ann.texts("#players .note"), ["you · host", ""]);
  await eventually(() => cy.texts("#players .name"), ["Ann", "Bob"]);
  assert.equal(bob.session, ann.session);
  assert.notEqual(cy.session, ann.session);

  await bob.page.goto(`${app.server.url}/s/${session}`);
  await bob.button("Close");
  await bob.button("Follow");
  await bob.page.getByRole("heading", { name: "Jigsaw 3×4" }).waitFor();
  await eventually(() => bob.texts("#players .note"), ["host", "you"]);
});

test("a tab that slept for an hour catches up, and its timer leaves the hour out", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  let asleep = false;
  const ann = await app.seat(session, "Ann", PHONE, async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/\/ws\b/, (socket) => {
      const bornAsleep = asleep;
      socket
        .connectToServer()
        .onMessage((message) => (asleep && !bornAsleep) || socket.send(message));
    });
  });
  const bob = await app.seat(session, "Bob");
  asleep = true;
  await bob.keys("1");
  await eventually(() => app.server.digits(session), { r2c2: 1 });
  assert.match(await ann.text("#progress-text"), /^0 of 4/);

  await ann.page.clock.setSystemTime(Date.now() + 3_600_000);
  await ann.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await eventually(() => ann.text("#progress-text"), /^1 of 4/);
  await ann.page.clock.fastForward(3_600_000);
  await eventually(() => ann.text("#timer"), /^[05]:\d\d$/);
});

test("an idle page draws nothing", async () => {
  for (const game of ["kakuro", "boggle", "jigsaw"]) {
    const { session } = await app.server.create({}, game);
    const ann = await app.seat(session, "Ann", undefined, (page) => page.clock.install());
    await ann.page.clock.runFor(2000);
    await ann.page.evaluate(() => {
      const { clearRect } = CanvasRenderingContext2D.prototype;
      window.paints = 0;
      CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        window.paints += this.canvas.closest("#board-area") ? 1 : 0;
        clearRect.apply(this, area);
      };
    });
    await ann.page.clock.runFor(10_000);
    assert.equal(await ann.page.evaluate(() => window.paints), 0, game);
    await ann.page.setViewportSize({ width: 1000, height: 700 });
    await ann.page.waitForFunction(() => window.paints > 0);
  }
});

test("a Kakuro prints whole on one page, with nothing else", async () => {
  const { session } = await app.server.create({ size: "25x25", seed: 1 });
  const ann = await app.seat(session, "Ann");
  const pdf = (await ann.page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
  await ann.page.emulateMedia({ media: "print" });
  await eventually(() => ann.page.locator("#paper rect:visible").count(), 25 * 25);
  await eventually(() => ann.page.locator("button:visible").count(), 0);
});
