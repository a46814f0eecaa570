import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, TINY, useApp } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

const missing = (route) => route.fulfill({ status: 404 });
const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });

/** Opens an address, and lists what it asks for in the games' folders. */
async function visitWatchingFiles(address) {
  const files = [];
  const user = await app.visit(address, undefined, (page) =>
    page.on("request", (it) =>
      files.push(...(it.url().match(/(?<=assets[^/]*\/games\/).+\/.+/) ?? [])),
    ),
  );
  return { user, files, folders: () => [...new Set(files.map((it) => it.split("/")[0]))].sort() };
}

for (const game of ["kakuro", "boggle", "jigsaw"]) {
  test(`playing or replaying ${game} asks for nothing of another game`, async () => {
    const { session } = await app.server.create({}, game);
    const { user: ann, files, folders } = await visitWatchingFiles(`/s/${session}`);
    await ann.sitDown("Ann");
    assert.deepEqual(folders(), [game]);

    files.length = 0;
    await ann.page.goto(`${app.server.url}/r/${session}`);
    await ann.page.locator("#board-area canvas").waitFor();
    assert.deepEqual(folders(), [game]);
  });
}

test("the start page and Play again ask for the cards, and for no game's play", async () => {
  const isPlay = (file) => /\/(index\.js|play\.js|replay\.js|style\.css)$/.test(file);
  const { user: ann, files, folders } = await visitWatchingFiles("/");
  await eventually(() => ann.texts("#cards h2"), ["Kakuro", "Boggle", "Jigsaw"]);
  assert.deepEqual(files.filter(isPlay), []);

  await ann.button("Play Boggle");
  await ann.seated();
  files.length = 0;
  await ann.button("Game menu");
  await ann.button("Play again with this table");
  await eventually(() => ann.texts("#again-games label"), ["Kakuro", "Boggle", "Jigsaw"]);
  assert.deepEqual([folders(), files.filter(isPlay)], [["jigsaw", "kakuro"], []]);
  await eventually(() => ann.page.getByRole("radio", { name: "Boggle" }).isChecked(), true);
});

test("the board waits for its styles, and has the moves that were made meanwhile", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  let styles;
  const heard = [];
  const bob = await app.visit("/");
  await bob.page.route("**/kakuro/style.css", (route) => void (styles = route));
  bob.page.on("websocket", (it) => it.on("framereceived", ({ payload }) => heard.push(payload)));
  await bob.page.goto(`${app.server.url}/w/${watch}`, { waitUntil: "commit" });
  await eventually(() => Boolean(styles), true);

  await ann.keys("1");
  await eventually(() => heard.some((frame) => frame.includes("digit_set")), true);
  assert.equal(await bob.page.locator("canvas").count(), 0);
  await styles.continue();
  await bob.page.getByText("You are watching.").waitFor();
  await eventually(() => bob.shows("r2c2", COLOURS.p1), true);
});

test("a game whose files do not come says so, loses no move, and can be tried again", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  let losesMoves = true;
  const ann = await app.seat(session, "Ann", undefined, (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => (losesMoves && text.includes('"set"')) || server.send(text));
    }),
  );
  await ann.keys("1");

  for (const address of [`/s/${session}`, `/r/${session}`]) {
    await ann.page.route("**/kakuro/index.js", missing);
    await ann.page.goto(app.server.url + address);
    await ann.page.getByText("The files of “kakuro” could not be loaded").waitFor();
    await ann.page.unroute("**/kakuro/index.js");
    losesMoves = false;
    await ann.button("Try again");
    await ann.page.locator("#board-area canvas").waitFor();
    await eventually(() => app.server.digits(session), { r2c2: 1 });
  }
});

test("a game whose files did not come opens by itself once the connection is back", async () => {
  const { watch } = await app.server.create({ puzzle: TINY });
  let socket;
  const bob = await app.visit(`/w/${watch}`, undefined, async (page) => {
    await page.route("**/kakuro/style.css", missing);
    await page.routeWebSocket(/\/ws\b/, (it) => void (socket = it).connectToServer());
  });
  await bob.page.getByRole("button", { name: "Try again" }).waitFor();

  await bob.page.unroute("**/kakuro/style.css");
  await socket.close();
  await bob.page.getByText("You are watching.").waitFor();
});

test("missing and broken cards leave the others, and a card needs only words", async () => {
  const cards = {
    unparsable: "export const card = {",
    empty: "export const card = {};",
    blind: 'export const card = { name: "Blind", rules: [], preview() { throw new Error(); } };',
    plain: 'export const card = { name: "Plain", lead: "Few words.", rules: [["Win.", "Soon."]] };',
  };
  const games = ["absent", ...Object.keys(cards), "kakuro"];
  const ann = await app.visit("/", undefined, async (page) => {
    await page.route("**/api/games", (route) => route.fulfill({ json: { games } }));
    for (const [name, code] of Object.entries(cards))
      await page.route(`**/games/${name}/card.js`, script(code));
  });

  await eventually(() => ann.texts("#cards h2"), ["Plain", "Kakuro"]);
  await eventually(
    () => ann.text("#cards-problem"),
    "Could not be loaded: absent, unparsable, empty and blind.",
  );
  await eventually(() => ann.texts("#rules li"), ["Win. Soon."]);
  await eventually(() => ann.page.locator("#puzzle").isHidden(), true);
  await ann.button("Play Kakuro");
  await ann.seated();
});
