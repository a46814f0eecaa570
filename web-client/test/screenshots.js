// Retakes the pictures in docs/images, by playing on the built jar. Scenes may be named.
// The animation needs ffmpeg, and the pictures are taken with the font Inter installed.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Animation } from "./animation.js";
import { AtTable, movesOf, playScript } from "./browser/table.js";
import { eventually, LAN_HOST, launchBrowser, PHONE, User } from "./browser/user.js";
import { Server } from "./server.js";

const IMAGES = join(import.meta.dirname, "../../docs/images");
const LAPTOP = { viewport: { width: 1280, height: 840 } };
const TV = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
const SETTLING_MILLIS = 2500;

const server = await Server.start();
const browser = await launchBrowser();
const visit = (path, device = LAPTOP) => User.open(browser, server.url + path, device);
const seat = async (session, name, device) => (await visit(`/s/${session}`, device)).sitDown(name);

async function shoot({ page }, name) {
  await page.mouse.move(0, 0);
  await pause(SETTLING_MILLIS);
  await page.screenshot({ path: join(IMAGES, `${name}.png`) });
}

/** Presses a button, and waits for its event. */
async function press(player, name) {
  const { seq } = await server.look(player.session);
  await player.button(name);
  await eventually(async () => (await server.look(player.session)).seq > seq, true);
}

/** The solver's digits in its own order, from a game that nobody sees. */
async function solutionOf(options) {
  const { session } = await server.create(options);
  const solver = await seat(session, "Solver");
  for (let digits = 0; digits < 24; digits++) {
    await press(solver, "Hint");
    await press(solver, "Fill it in");
  }
  return Object.entries(await server.digits(session));
}

async function kakuro() {
  const options = { size: "9x11", level: "medium", seed: 3 };
  const { session, watch } = await server.create(options);
  const players = [
    await seat(session, "Ann"),
    await seat(session, "Bob"),
    await seat(session, "Cy", SMALL_PHONE),
  ];
  const [ann, bob, cy] = players;
  for (const [cell, digit] of await solutionOf(options)) {
    const player = players[Math.floor((Number(cell.split("c")[1]) - 2) / 3.4)];
    await player.pick(cell);
    await press(player, `${digit}`);
  }
  await shoot(cy, "phone");
  await bob.page.getByPlaceholder("Say something").fill("Stuck. Hint?");
  await bob.keys("Enter");
  await press(ann, "Hint");
  await shoot(ann, "play");
  await shoot(await visit(`/r/${watch}#22`), "replay");
}

/** A laptop and a phone solve one Kakuro, with a hint on the way. */
async function animation() {
  const options = { size: "7x7", level: "medium", seed: 3 };
  const solution = await solutionOf(options);
  const { session } = await server.create(options);
  const ann = await seat(session, "Ann", { viewport: { ...PHONE.viewport, width: 1020 } });
  const bob = await seat(session, "Bob", SMALL_PHONE);
  const film = new Animation(await browser.newPage(), [ann.page, bob.page]);

  async function write(count, { choosing, writing }) {
    const written = await server.digits(session);
    for (const [cell, digit] of solution.filter(([it]) => !written[it]).slice(0, count)) {
      const player = Number(cell.split("c")[1]) % 2 ? bob : ann;
      await player.pick(cell);
      if (choosing) await film.hold(choosing);
      await press(player, `${digit}`);
      if (writing) await film.hold(writing);
    }
  }

  await write(2, {});
  await write(6, { choosing: 0.2, writing: 0.4 });
  await press(ann, "Hint");
  await film.hold(3.6);
  await press(ann, "Fill it in");
  await film.hold(0.8);
  await write(14, { writing: 0.2 });
  await film.hold(0.4);
  await write(1, {});
  for (const { page } of [ann, bob]) await page.locator(".review-lead").waitFor();
  await ann.page.mouse.move(0, 0);
  await pause(SETTLING_MILLIS);
  await film.hold(2.4);
  film.save(join(IMAGES, "play.gif"));
}

async function boggle() {
  const { session } = await server.create({ grid: "pers/late/sind/gome", seconds: 0 }, "boggle");
  const [ann, bob] = [await seat(session, "Ann"), await seat(session, "Bob")];
  await ann.button("Start the round");
  for (const [player, words] of [
    [bob, "late\nrate\nmine\nsalt\n"],
    [ann, "plates\nlate\nmint\nstain\nrelatin"],
  ]) {
    await player.page.getByRole("textbox", { name: "Word" }).waitFor();
    await player.page.keyboard.type(words);
  }
  await shoot(ann, "boggle");
}

async function jigsaw() {
  const options = { mode: "table", count: 300, picture: "harbour", seed: 1 };
  const { session } = await server.create(options, "jigsaw");
  const ann = new AtTable(await seat(session, "Ann"), server);
  const bob = new AtTable(await seat(session, "Bob"), server);
  const lies = Object.values(await ann.lies()).sort(
    (a, b) => a.home.row - b.home.row || a.home.column - b.home.column,
  );
  const isDone = ({ isEdge, home }) => isEdge || home.row / 14 + home.column / 21 < 0.95;
  const isLighthouse = ({ home }) => home.row > 3 && home.row < 9 && home.column > 16;
  await playScript(ann.user.page, session, "Cy", [
    ...movesOf(lies.filter(isDone)),
    ...movesOf(
      lies.filter((lie) => !isDone(lie) && isLighthouse(lie)),
      -2.5,
      2.5,
    ),
    { type: "gather" },
  ]);
  await ann.user.page.reload();
  await bob.drag("r12c13", 10.5, 10.6, () => shoot(ann.user, "jigsaw"));
}

async function tv() {
  const { session } = await server.create({ grid: "pers/late/sind/gome" }, "boggle");
  const screen = await User.open(browser, `http://${LAN_HOST}:${server.port}/tv/${session}`, TV);
  const words = (text) => text.split(" ").map((word) => ({ type: "word", word }));
  await playScript(screen.page, session, "Ann", [
    { type: "bot", skill: "casual" },
    { type: "handicap", player: "p1", multiplier: 1.5 },
    { type: "start", countdown: 0 },
    ...words("plates late giant retain liars"),
  ]);
  await playScript(screen.page, session, "Bob", words("late ears also slate plane miner eaten"));
  await playScript(screen.page, session, "Cy", words("pet oil sand"));
  await screen.page.locator("html.idle").waitFor();
  await pause(SETTLING_MILLIS);
  await screen.page.screenshot({ path: join(IMAGES, "tv.png") });
}

try {
  const named = process.argv.slice(2);
  for (const scene of [kakuro, animation, boggle, jigsaw, tv].filter(
    ({ name }) => named.length === 0 || named.includes(name),
  )) {
    await scene();
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  await server.close();
}
