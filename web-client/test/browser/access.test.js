import assert from "node:assert/strict";
import { test } from "node:test";
import { skipCountdown, TINY, useApp } from "./fixture.js";
import { assertSound, picture } from "./inspect.js";
import { DESKTOP, eventually, phoneOf } from "./user.js";

const app = useApp();
const NARROW = phoneOf(360, 640);
const SIDEWAYS = phoneOf(640, 360);

/** Takes one user through every page and dialog. */
async function tour(device, inspect) {
  const ann = await app.visit("/", device, skipCountdown);
  const open = (path) => ann.page.goto(app.server.url + path);
  await ann.optionsOf("Kakuro");
  await inspect(ann, "start");
  await ann.button("Photo for a jigsaw");
  await ann.page.locator(".picker output:not(:empty)").waitFor();
  await inspect(ann, "picker");
  for (const [game, options] of [
    ["boggle", { grid: "mmgeuskde" }],
    ["jigsaw", { size: "3x4" }],
    ["jigsaw", { mode: "table", count: 12, rotation: true }],
    ["kakuro", { size: "13x13", seed: 1 }],
  ]) {
    const { session } = await app.server.create(options, game);
    await open(`/s/${session}`);
    await ann.page.locator("#join-name").waitFor();
    if (game === "kakuro") await inspect(ann, "join");
    await ann.sitDown("Ann");
    if (game === "boggle") {
      await ann.button("Start the round");
      await ann.page.locator(".start-overlay").waitFor({ state: "hidden" });
      await ann.keys("e", "m", "u", "Enter");
      await inspect(ann, "boggle round");
      for (const name of ["End round", "End it"]) await ann.button(name);
      await ann.page.locator("#finish").waitFor();
      await inspect(ann, "finish");
      await ann.button("Close");
    }
    await inspect(ann, game);
    if (options.mode === "table") {
      await ann.button("Table");
      await inspect(ann, "table settings");
    }
    if (game === "kakuro") await tourDialogs(ann, inspect);
    if (game !== "jigsaw") {
      await open(`/tv/${session}`);
      await ann.page.locator("#content > *").first().waitFor();
      await inspect(ann, `${game} on the big screen`);
    }
    await open(`/r/${session}#3`);
    await ann.page.locator("#board-area canvas").waitFor();
    await inspect(ann, `${game} replay`);
  }
  for (const [path, sign] of [
    ["/editor", "#verdict-title:not(:empty)"],
    ["/solver?board=MMG-EUS-KD.", ".word-panel"],
    [`/tv/${(await app.server.create({}, "boggle")).session}`, "#qr svg"],
    ["/s/gone", ".failure"],
    ["/tv/gone", ".failure"],
    ["/nothing", ".failure"],
  ]) {
    await open(path);
    await ann.page.locator(sign).waitFor();
    await inspect(ann, path);
  }
}

async function tourDialogs(ann, inspect) {
  await ann.button("Hint");
  await ann.page.locator(".explanation").waitFor();
  await inspect(ann, "hint");
  for (const path of [
    ["Invite"],
    ["Solve"],
    ["Game menu"],
    ["Game menu", "How to play"],
    ["Game menu", "Play again with this table"],
    ["Game menu", "History"],
  ]) {
    for (const name of path) await ann.button(name);
    await ann.page.locator("dialog[open]").waitFor();
    await inspect(ann, path.at(-1));
    await ann.keys("Escape");
  }
}

/** Runs in the page: by how many pixels it is too wide. */
async function spill() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { clientWidth, scrollWidth } = document.documentElement;
  const parts = [...document.querySelectorAll("header > *, dialog[open], .side, .keypad")];
  const rightmost = Math.max(scrollWidth, ...parts.map((it) => it.getBoundingClientRect().right));
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  return dialogs.reduce(
    (sum, it) => sum + it.scrollWidth - it.clientWidth,
    Math.floor(rightmost - clientWidth),
  );
}

test("axe finds nothing on any screen of a laptop", () =>
  tour(DESKTOP, (user, screen) => assertSound(user, `laptop-${screen}`)));

test("nor in the dark on a 360 px phone, where nothing scrolls sideways, upright or on its side", () =>
  tour({ ...NARROW, deviceScaleFactor: 1, colorScheme: "dark" }, async (user, screen) => {
    for (const { viewport } of [SIDEWAYS, NARROW]) {
      await user.page.setViewportSize(viewport);
      await eventually(
        async () => [screen, viewport, await user.page.evaluate(spill)],
        [screen, viewport, 0],
      );
      if (viewport === SIDEWAYS.viewport) await picture(user, `sideways-${screen}`);
    }
    await assertSound(user, `dark-${screen}`);
  }));

test("a 25×25 is played by pinch and pan, and the selected cell stays in view", async () => {
  const { session } = await app.server.create({ size: "25x25", seed: 1 });
  const ann = await app.seat(session, "Ann", NARROW);
  const selectedSide = () =>
    ann.page.locator("#board-area canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const middle = [];
      for (let i = 0; i < data.length; i += 4)
        if (data[i] === 0x1d && data[i + 2] === 0xd1) middle.push((i / 4) % canvas.width);
      return middle.length && (Math.max(...middle) - Math.min(...middle)) / devicePixelRatio;
    });
  const before = await selectedSide();
  await ann.pinch([180, 200], 1.6);
  await ann.drag([
    [300, 270],
    [30, 90],
  ]);
  await eventually(selectedSide, 0);
  await ann.keys("ArrowDown");
  await eventually(async () => (await selectedSide()) > 1.3 * before, true);
  await ann.button("7");
  await eventually(async () => Object.values(await app.server.digits(session)), [7]);

  for (const { viewport } of [NARROW, SIDEWAYS]) {
    await ann.page.setViewportSize(viewport);
    await eventually(async () => {
      const board = await ann.page.locator("#board-area canvas").boundingBox();
      const zoom = await ann.page.locator(".zoom").boundingBox();
      return zoom.x >= board.x + board.width || zoom.y >= board.y + board.height;
    }, true);
  }
});

test("Shift with the pad pencils on Windows, and a Cyrillic layout has its shortcuts", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  const marks = async () => (await app.server.look(session)).state.board.cells.r2c2?.marks;

  await ann.foreignKey("ArrowDown", "Numpad2", { modifierNumLock: true });
  await eventually(marks, [2]);
  await ann.foreignKey("я", "KeyZ", { ctrlKey: true });
  await eventually(marks, undefined);
  await ann.foreignKey("?", "Digit7", { shiftKey: true });
  assert.equal(await ann.page.locator("#how-to").isVisible(), false);
  await ann.foreignKey("з", "KeyP");
  await ann.keys("1");
  await eventually(marks, [1, 7]);
  await ann.foreignKey("ArrowDown", "Numpad2");
  await eventually(
    async () => (await ann.text("#spoken-position")).split(":")[0],
    "row 3, column 2",
  );
});

test("a player's colour follows the theme, on the page and on the board", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  const avatar = ann.page.locator("#players .avatar");
  for (const [colorScheme, hex, rgb] of [
    ["dark", "#7fb2ff", "rgb(127, 178, 255)"],
    ["light", "#1d5fd1", "rgb(29, 95, 209)"],
  ]) {
    await ann.page.emulateMedia({ colorScheme });
    await eventually(() => avatar.evaluate((it) => getComputedStyle(it).backgroundColor), rgb);
    await eventually(() => ann.shows("r2c2", hex, { edge: true }), true);
  }
});

test("a screen reader hears the cell, its clues and others' moves, and Tab goes by run", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await bob.keys("1");
  await eventually(
    async () => (await ann.texts("#spoken-moves p")).slice(-2),
    ["Bob joined.", "Bob wrote 1 in row 2, column 2."],
  );
  await eventually(
    () => ann.text("#spoken-position"),
    "row 2, column 2: 1 by Bob. 3 across, 2 left in 1 cell. 4 down, 3 left in 1 cell.",
  );
  const goesTo = async (key, place) => {
    await ann.keys(key);
    await eventually(async () => (await ann.text("#spoken-position")).split(":")[0], place);
  };
  await goesTo("Tab", "row 3, column 2");
  await goesTo("Shift+Tab", "row 2, column 3");
  await ann.keys("?");
  await ann.page.getByText("Next run, previous run").waitFor();
  await ann.keys("Escape", "Escape");
  await eventually(() => ann.page.evaluate(() => document.activeElement.ariaLabel), "Game menu");
});

test("a jigsaw is played by keys alone, and a screen reader hears what fits", async () => {
  const { session } = await app.server.create({ pieces: "0 7 0 0\n0 0 7 0" }, "jigsaw");
  const ann = await app.seat(session, "Ann");
  while ((await ann.page.evaluate(() => document.activeElement.ariaLabel)) !== "Piece 2")
    await ann.keys("Tab");
  await ann.keys("Enter", "ArrowRight", "ArrowRight", "r");
  await eventually(
    () => ann.text("#spoken-position"),
    "row 1, column 2: empty, needs top flat, right flat, bottom flat, left 7. Holding top flat, right flat, bottom flat, left 7.",
  );
  await ann.keys("Enter");
  await ann.page.locator("#finish").waitFor();
});
