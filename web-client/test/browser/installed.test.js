// A server as an operator installs it: under a path, behind nginx, with a key, and at last full.
import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { NO_NGINX, startNginx } from "../nginx.js";
import { Server } from "../server.js";
import { skipCountdown, TINY, useApp } from "./fixture.js";
import { assertSound, scanQr } from "./inspect.js";
import { DESKTOP, eventually, phoneOf, WHOLE_CHROMIUM } from "./user.js";

const BASE = "/games";
/** With all that a cookie or a form could mangle. */
const KEY = 'our; "key"=100% a+b';
const LAN = "http://192.168.1.20:7070";
const REFUSED = "Only those who know this server's key can start a game here.";
const FULL = "This server has no room for new games; those that have begun can go on.";
const PHONE = phoneOf(360, 640);

describe("installed under /games, behind nginx", { skip: NO_NGINX }, () => {
  let nginx, home;
  /** A race that Ann has won, and its save. */
  let raced, save;
  const users = [];

  afterEach(() => {
    for (const user of users.splice(0)) {
      user.errors = user.errors.filter((line) => !/status of (403|429|503)/.test(line));
      const paths = user.asked.filter((it) => !it.startsWith("blob:")).map((it) => new URL(it));
      const strays = paths.filter(({ pathname }) => !pathname.startsWith(`${BASE}/`));
      user.errors.push(...strays.map((url) => `${url} is outside ${BASE}`));
    }
  });
  const app = useApp(() => Server.start("--base-path", BASE, "--create-key", KEY));
  before(async () => {
    nginx = await startNginx(app.server.port, BASE);
    home = nginx.origin + BASE;
    raced = await create({ puzzle: TINY, mode: "race" });
    await winRace(raced.session);
    const file = await (await fetch(`${home}/api/sessions/${raced.watch}/export`)).arrayBuffer();
    save = { name: "race.jsonl", mimeType: "text/plain", buffer: Buffer.from(file) };
  });
  after(() => nginx?.close());

  async function create(options, game = "kakuro") {
    const request = { method: "POST", headers: { "Gridlog-Create-Key": KEY } };
    const body = JSON.stringify({ game, options });
    return (await fetch(`${home}/api/sessions`, { ...request, body })).json();
  }

  const stateOf = async (id) => (await (await fetch(`${home}/api/sessions/${id}`)).json()).state;

  async function winRace(session) {
    const ann = await seat(session);
    await ann.button("Start the race");
    await ann.page.locator(".start-overlay").waitFor({ state: "hidden" });
    for (const [cell, digit] of Object.entries({ r2c2: "1", r2c3: "2", r3c2: "3", r3c3: "1" })) {
      await ann.pick(cell);
      await ann.keys(digit);
    }
    await ann.page.locator("#finish").waitFor();
    await ann.page.goto("about:blank");
  }

  /** Notes all that the browser asks for. */
  async function visit(path, { device = DESKTOP, key, lan, root = home } = {}) {
    const asked = [];
    const user = await app.visit(root + path, device, async (page) => {
      page.context().on("request", (request) => asked.push(request.url()));
      page.on("websocket", (socket) => asked.push(socket.url()));
      await skipCountdown(page);
      if (lan)
        await page.route("**/api/lan", (route) => route.fulfill({ json: { origins: [lan] } }));
      const cookie = { name: "gridlog-create-key", domain: "127.0.0.1", path: BASE };
      if (key) await page.context().addCookies([{ ...cookie, value: encodeURIComponent(key) }]);
    });
    users.push(Object.assign(user, { asked }));
    return user;
  }

  const seat = async (session, options) => (await visit(`/s/${session}`, options)).sitDown("Ann");

  /** No link leaves the base, and with no Back button or address bar, one still leads home. */
  async function assertStaysInside({ page }) {
    const links = await page
      .locator("[href], [src]")
      .evaluateAll((all) =>
        all.map((it) => new URL(it.getAttribute("href") ?? it.src, location.href).href),
      );
    assert.deepEqual(
      links.filter((link) => !link.startsWith(`${home}/`)),
      [],
    );
    await page.locator(`a[href="${BASE}/"]:visible`).first().waitFor();
    await eventually(
      () => page.locator("link[rel=manifest], link[rel=apple-touch-icon]").count(),
      2,
    );
  }

  const keyDialog = ({ page }) => page.getByRole("dialog", { name: "This server needs a key" });

  async function enterKey(user, key = KEY) {
    await keyDialog(user).getByLabel("Key", { exact: true }).fill(key);
    await user.keys("Enter");
  }

  async function choosePhoto({ page }) {
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 300 } });
    await page.locator("#upload").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await page.locator(".picker:not(:has([aria-pressed=true])) .primary").waitFor();
    await page.locator("#choose-file:not([aria-busy])").waitFor();
  }

  async function playAgain(user) {
    await user.button("Game menu");
    await user.button("Play again with this table");
    await user.page.getByRole("radio", { name: "Boggle" }).check();
    await user.button("Start");
  }

  test("a game is started and played, and all its invitations have the base", async () => {
    const ann = await visit("/", { key: KEY, lan: LAN });
    await ann.page.locator("#puzzle").fill(TINY);
    await ann.button("Play this puzzle");
    await ann.seated();
    await ann.keys("1");
    const { session } = ann;
    await eventually(async () => (await stateOf(session)).board.cells.r2c2?.digit, 1);
    assert.doesNotMatch(`${ann.asked}`, /create-key|key-dialog/);

    await ann.page.locator("#invite-open").click();
    await eventually(() => scanQr(ann), `${LAN}${BASE}/s/${session}`);
    await ann.page.getByRole("radio", { name: "Big screen" }).check();
    await eventually(() => ann.text("#tv-address"), `192.168.1.20:7070${BASE}/tv/${session}`);
    await assertStaysInside(ann);

    await ann.page.goto(`${home}/tv/${session}`);
    await eventually(() => scanQr(ann), `${LAN}${BASE}/s/${session}`);
    await eventually(() => ann.text("#address"), `192.168.1.20:7070${BASE}`);
    await assertStaysInside(ann);
    for (const typed of [await ann.text("#code"), `${LAN}${BASE}/s/${session}`]) {
      await ann.page.goto(`${home}/`);
      await ann.page.getByRole("link", { name: "Resume" }).waitFor();
      await assertStaysInside(ann);
      await ann.page.locator("#code").fill(typed);
      await ann.keys("Enter");
      await ann.seated();
    }
  });

  test("every other page works on a phone, and has a way home", async () => {
    const boggle = await create({}, "boggle");
    const jigsaw = await create({}, "jigsaw");
    const ann = await visit("/nothing", { device: PHONE });
    for (const [path, shown] of [
      ["/nothing", "h1"],
      ["/s/nothing", ".failure"],
      ["/daily", "#daily"],
      ["/learn", ".real-puzzles"],
      ["/editor", "#board-area canvas"],
      ["/solver", "input"],
      [`/w/${jigsaw.watch}`, "#board-area canvas"],
      [`/tv/${boggle.watch}`, "body[data-phase]"],
      [`/r/${raced.watch}`, "#board-area canvas"],
    ]) {
      await ann.page.goto(home + path);
      await ann.page.locator(`${shown}:visible`).first().waitFor();
      await assertStaysInside(ann);
    }

    // A tablet has the replay's large layout, which hides the header.
    await ann.page.setViewportSize({ width: 1180, height: 820 });
    await ann.button("Full screen");
    await assertSound(ann, "projector-tablet");
    await ann.button("Leave full screen");
    await assertStaysInside(ann);
  });

  test("a replay's handouts, a booklet and the language's cookie have the base", async () => {
    const ann = await visit(`/r/${raced.watch}`, { key: KEY, lan: LAN });
    await ann.button("Beat this");
    await ann.button("Get a link");
    await eventually(
      () => ann.page.locator("#beat input").inputValue(),
      RegExp(`^${LAN}${BASE}/s/`),
    );
    await ann.keys("Escape");
    await ann.button("Share");
    await ann.button("Embed it in a web page");
    await ann.page.locator("#handout").waitFor();
    await eventually(
      () => ann.page.getByLabel("Code to embed").inputValue(),
      RegExp(`src="${LAN}${BASE}/embed/${raced.watch}`),
    );
    await ann.keys("Escape");
    await ann.button("Present");
    assert.ok((await scanQr(ann)).startsWith(`${LAN}${BASE}/r/${raced.watch}?talk=`));

    await ann.page.goto(`${home}/embed/${raced.watch}`);
    await ann.page.locator(`#open-full[href^="${BASE}/r/"]`).waitFor();
    assert.equal(await ann.page.locator("link[rel=manifest]").count(), 0);

    await ann.page.goto(`${home}/`);
    await ann.optionsOf("Kakuro");
    await ann.button("Booklet");
    await ann.page.getByLabel("Number of puzzles").fill("1");
    const [request] = await Promise.all([
      ann.page.waitForRequest("**/booklet"),
      ann.button("Download PDF"),
    ]);
    assert.equal(request.postDataJSON().server, LAN + BASE);
    const question = { method: "POST", body: JSON.stringify({ puzzle: TINY }) };
    const { link } = await (await fetch(`${home}/api/games/kakuro/inspect`, question)).json();
    await ann.page.goto(`${home}/${new URL(link).search}`);
    await ann.seated();

    await ann.page.goto(`${home}/daily`);
    await ann.page.locator("select.language").selectOption("de");
    await ann.page.locator("html[lang=de]").waitFor();
    assert.deepEqual(
      (await ann.context.cookies()).map(({ path }) => path),
      [BASE, BASE],
    );
  });

  test("the Daily is played, and its links have the base", async () => {
    const ann = await visit("/daily", { key: KEY, lan: LAN });
    const result = { game: "kakuro", day: "2025-03-13", millis: 61_000, help: "none" };
    await ann.page.evaluate(async (feat) => {
      const { addResults } = await import("./assets/state/dailies.js");
      addResults([{ ...feat, onTheDay: true }]);
    }, result);
    await ann.page.locator("#move-open").click();
    const link = await scanQr(ann);
    assert.ok(link.startsWith(`${LAN}${BASE}/daily#`), link);

    // An app on the home screen can only be given a link by pasting it.
    const bob = await visit("/", { key: KEY });
    await bob.page.locator("#code").fill(link);
    await bob.keys("Enter");
    await bob.page.waitForURL(`${home}/daily*`);
    await bob.page.locator("dialog[open]").waitFor();
    await bob.page.goto(`${home}/`);
    await bob.button("Daily Kakuro");
    await bob.seated();
    await assertStaysInside(bob);
  });

  test("Chromium finds it installable, as an app that keeps to the base", async (t) => {
    // It installs nothing from a private window, which is what the other tests have.
    const profile = await chromium.launchPersistentContext("", {
      executablePath: WHOLE_CHROMIUM,
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    t.after(() => profile.close());
    const [page] = profile.pages();
    const devtools = await profile.newCDPSession(page);
    async function faultsOf(path) {
      await page.goto(home + path);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      return installabilityErrors.map(({ errorId }) => errorId);
    }

    assert.ok((await faultsOf("/healthz")).includes("no-manifest"));
    assert.deepEqual(await faultsOf("/"), []);
    assert.deepEqual(await faultsOf(`/w/${raced.watch}`), []);
    const { errors, manifest, url, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(
      [errors, manifest.id, manifest.startUrl, manifest.scope, manifest.display],
      [[], `${home}/`, `${home}/`, `${home}/`, "kStandalone"],
    );
    const apple = { src: "app-icons/apple.png", sizes: "180x180" };
    for (const { src, sizes } of [...JSON.parse(data).icons, apple]) {
      const png = new DataView(await (await fetch(new URL(src, url))).arrayBuffer());
      assert.equal(`${png.getUint32(16)}x${png.getUint32(20)}`, sizes);
    }
  });

  test("the key is asked for once, and the game starts with the options chosen", async () => {
    const device = { ...DESKTOP, ignoreHTTPSErrors: true };
    const ann = await visit("/", { device, root: nginx.secureOrigin + BASE });
    await (await ann.optionsOf("Kakuro")).getByLabel("Size").selectOption("5 × 5");
    await ann.button("Play Kakuro");
    await ann.button("Cancel");
    await ann.page.getByText(REFUSED).waitFor();

    await ann.button("Play Kakuro");
    for (const wrong of ["guess", "ключ"]) {
      await enterKey(ann, wrong);
      await eventually(() => ann.text("#key-problem"), "That is not this server’s key.");
    }
    await assertSound(ann, "key-laptop");
    assert.deepEqual(await ann.context.cookies(), []);
    await enterKey(ann, ` ${KEY} `);
    await ann.seated();
    await eventually(() => ann.text("#title"), /5×5/);
    const [{ path, secure, sameSite, expires }] = await ann.context.cookies();
    const days = Math.round((expires - Date.now() / 1000) / 86_400);
    assert.deepEqual([path, secure, sameSite, days], [BASE, true, "Strict", 365]);

    await playAgain(ann);
    await eventually(() => ann.page.title().catch(() => ""), /Boggle/);
  });

  test("a guest plays with no key, and Play again asks for it, also after an old one", async () => {
    const { session } = await create({ puzzle: TINY });
    const ann = await seat(session, { device: PHONE, key: "last year's" });
    await playAgain(ann);
    await keyDialog(ann).waitFor();
    await assertSound(ann, "key-phone");
    await enterKey(ann);
    await ann.page.waitForURL((url) => !url.href.includes(session));
    await ann.seated();
    assert.equal((await stateOf(ann.session)).game, "boggle");
  });

  test("a key that another tab was given is not asked for again", async () => {
    const { session } = await create({ puzzle: TINY });
    const ann = await seat(session);
    const cookie = { name: "gridlog-create-key", domain: "127.0.0.1", path: BASE };
    await ann.context.addCookies([{ ...cookie, value: encodeURIComponent(KEY) }]);
    await playAgain(ann);
    await ann.page.waitForURL((url) => !url.href.includes(session));
  });

  /** Each way to a new game but Play again: its page, what is done there, and what then shows. */
  const ways = () => {
    const bring = (user, file) => user.page.locator("#upload").setInputFiles(file);
    const press =
      (...names) =>
      async (user) => {
        for (const name of names) await user.button(name);
      };
    const grid = {
      name: "dice.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("abcd\nefgh\nijkl\nmnop"),
    };
    return [
      [
        "/",
        (user) => choosePhoto(user).then(() => user.button("Start")),
        "#title:has-text('Jigsaw')",
      ],
      ["/", (user) => bring(user, save), "#loaded"],
      ["/", (user) => bring(user, grid), "#title:has-text('Boggle')"],
      ["/learn", (user) => user.page.locator(".levels button").first().click(), "#invite-open"],
      [`/r/${raced.watch}`, press("Play on from here"), "#join"],
      [`/r/${raced.watch}`, press("Beat this", "Get a link"), "#beat input"],
    ];
  };

  test("a photo, a save, a puzzle's file, a lesson, a fork and a ghost go on after the key", async () => {
    const ann = await visit("/nothing");
    for (const [path, act, shown] of ways()) {
      await ann.context.clearCookies();
      await ann.page.goto(home + path);
      await act(ann);
      await enterKey(ann);
      await ann.page.locator(shown).waitFor({ state: path === "/learn" ? "attached" : "visible" });
      await assertStaysInside(ann);
    }
    assert.match(`${ann.asked}`, /\/games\/api\/pictures\/\w+/);
  });

  // It leaves the server full, so it comes last.
  test("a full server says so on each way to a new game, and is asked once", async () => {
    const { session } = await create({ puzzle: TINY });
    await app.server.kill();
    await app.server.restart("--max-store", "1kB");
    const ann = await seat(session, { key: KEY });
    await playAgain(ann);
    await ann.page.getByText(FULL).waitFor();

    let refusals = 0;
    ann.page.on("response", (response) => response.status() === 503 && refusals++);
    for (const [path, act] of [["/", (user) => user.button("Play Kakuro")], ...ways()]) {
      await ann.page.goto(home + path);
      refusals = 0;
      await act(ann);
      await ann.page.getByText(FULL).waitFor();
      assert.equal(refusals, 1);
    }
    await ann.page.goto(`${home}/s/${session}`);
    await ann.seated();
    await ann.keys("1");
    await eventually(async () => (await stateOf(session)).board.cells.r2c2?.digit, 1);
  });
});
