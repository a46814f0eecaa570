// The main journeys, on the engine that the command line names. Ann has a laptop, and Bob a phone.
import assert from "node:assert/strict";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Key } from "selenium-webdriver";
import { layoutOf } from "../../src/assets/games/jigsaw/table/layout.js";
import { tableEdgeOn } from "../browser/table.js";
import { Server } from "../server.js";
import { ENGINES } from "./engines.js";
import { colourAt, photo } from "./in-page.js";
import { FAULTY, Lan } from "./lan.js";
import { LAPTOP, PHONE, Visitor } from "./visitor.js";

const TINY = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
const PICTURES = process.env.SCREENSHOTS;

const engine = process.argv[2];
assert.ok(engine in ENGINES, `name an engine: ${Object.keys(ENGINES).join(", ")}`);

let server, lan, ann, bob;

before(async () => {
  server = await Server.start();
  lan = await Lan.around(server);
  [ann, bob] = [LAPTOP, PHONE].map((device) => new Visitor(ENGINES[engine], device, lan));
  await both((visitor) => visitor.launch());
  console.log(`${engine} ${await ann.version()}, at ${lan.origin}`);
});

after(async () => {
  lan?.close();
  await server?.close();
  await both((visitor) => visitor?.quit());
});

/** Lets both end, even if one fails. */
async function both(step) {
  const steps = [ann, bob].map(step);
  await Promise.allSettled(steps);
  return Promise.all(steps);
}

/** It starts with nothing stored in the browsers, and any error in a page fails it. */
function journey(name, steps) {
  test(name, async (t) => {
    let errors;
    try {
      await steps();
    } catch (failure) {
      await picture(`failed-${name.replace(/\W+/g, "-")}`);
      throw failure;
    } finally {
      errors = (await both((visitor) => visitor.leave())).join("");
      if (errors) t.diagnostic(errors);
    }
    assert.equal(errors, "");
  });
}

async function picture(name) {
  if (!PICTURES) return;
  await ann.screenshot(join(PICTURES, `${engine}-laptop-${name}.png`));
  await bob.screenshot(join(PICTURES, `${engine}-phone-${name}.png`));
}

/** A screen on the way, which must fit its window's width. */
async function lookAt(name) {
  await picture(name);
  const spill = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  assert.deepEqual(await both((visitor) => visitor.run(spill)), [0, 0], `${name} scrolls sideways`);
}

const seated = (visitor) => visitor.find('body[data-role="player"] #invite-open');

async function fill(visitor, selector, text) {
  await visitor.tap(await visitor.find(selector));
  await visitor.chord(Key.CONTROL, "a");
  await visitor.type(text);
}

async function sit(visitor, address) {
  await visitor.open(address);
  await fill(visitor, "#join-name", visitor === ann ? "Ann" : "Bob");
  await visitor.press("Play");
  await seated(visitor);
}

async function sitAtNew(options, game) {
  const ids = await server.create(options, game);
  for (const visitor of [ann, bob]) await sit(visitor, `/s/${ids.session}`);
  return ids;
}

/** Ann has keys, and Bob the keypad. */
async function write(visitor, cell, digit, columns = 3) {
  await visitor.tap(...(await visitor.pointsOf(columns, cell)));
  await (visitor === ann ? ann.type(`${digit}`) : bob.press(`${digit}`));
}

journey("a Kakuro is started, shared, finished with a hint, and reviewed", async () => {
  await both((visitor) => visitor.open("/"));
  await both((visitor) => visitor.find("button", "Play Kakuro"));
  await lookAt("start");
  await fill(ann, "#name", "Ann");
  await fill(ann, "#puzzle", TINY.replaceAll("\n", Key.RETURN));
  await ann.press("Play this puzzle");
  await seated(ann);

  await ann.press("Invite");
  await ann.find("#qr svg");
  await ann.press("Copy link");
  await ann.sees("#copy-link", "Copied");
  await lookAt("invite");
  await ann.press("Close");
  await ann.tap(await ann.find("#chat-text"));
  await ann.chord(Key.CONTROL, "v");
  await ann.type(Key.RETURN);
  const link = `${lan.origin}/s/${await ann.session()}`;
  await ann.sees("#chat-lines bdi", "Ann", link);
  await sit(bob, link);
  await ann.sees("#players .name", "Ann", "Bob");

  await bob.press("Hint");
  await ann.sees(".explanation p", /^3 across can only be 1 \+ 2/);
  await lookAt("hint");
  await bob.press("Fill it in");
  await ann.sees("#progress-text", "1 of 4");
  await write(ann, "r2c3", 2);
  await ann.type(Key.ARROW_DOWN, "1");
  await write(bob, "r3c2", 3);
  await both((visitor) => visitor.sees("#finish-heading", "Solved!"));
  await both((visitor) => visitor.find('#review[data-state="ready"] .review-lead'));
  await ann.sees(".review-figures dd", "2", "0", "0");
  await lookAt("review");
});

journey("a Boggle round is typed and traced, and scored", async () => {
  await sitAtNew({ grid: "mmg/eus/kde", seconds: 0, rounds: 1 }, "boggle");
  await ann.press("Start the round");
  await both((visitor) => visitor.find(".entry input"));
  await ann.type("emu", Key.RETURN, "gummed", Key.RETURN);
  await bob.drag(await bob.pointsOf(3, "r3c2", "r2c2", "r3c1", "r2c1"));
  await ann.sees("#players .score", "2 words", "1 word");
  await lookAt("boggle");

  await ann.press("End round");
  await ann.press("End it");
  await both((visitor) => visitor.sees("#finish-heading", /wins?/));
  await bob.sees("#finish-shares .score", "4", "1");
  await lookAt("boggle-finish");
  assert.equal(await bob.run(() => document.querySelector("#finish").scrollTop), 0);
});

journey("a photo is uploaded, and its pieces are dragged to their places", async () => {
  await ann.open("/");
  const file = join(ann.folder, "holiday.jpg");
  writeFileSync(file, (await ann.run(photo)).split(",")[1], "base64");
  await ann.press("Photo for a jigsaw");
  await ann.choose(".picker input[type=file]", file);
  await ann.find("button", "Top left corner");
  await ann.tap(await ann.find("#picker-count"));
  await ann.type(Key.HOME);
  await ann.sees(".picker output", "12, in 3 rows of 4");
  await lookAt("photo");
  await ann.press("Start");
  await seated(ann);
  const session = await ann.session();
  await sit(bob, `/s/${session}`);

  const { board } = (await server.look(session)).state;
  const screenOf = async (visitor) => {
    const { left, top, width } = await visitor.until(() =>
      visitor.run(`return (${tableEdgeOn})(document.querySelector("#board-area canvas"))`),
    );
    const inset = board.margin + 0.4;
    const side = width / (board.cols + 2 * inset);
    return (x, y) => [left + (x + inset + 0.5) * side, top + (y + inset + 0.5) * side];
  };
  const pieces = [...layoutOf(board).values()];
  for (const [done, [visitor, column]] of [
    [ann, 0],
    [bob, 3],
  ].entries()) {
    const { x, y } = pieces.find(({ home }) => home.row === 0 && home.column === column);
    const screen = await screenOf(visitor);
    await visitor.drag([screen(x, y), screen(column, 0)]);
    await both((each) => each.sees("#progress-text", `${done + 1} of 12`));
  }
  const screen = await screenOf(bob);
  const isLit = async (column) => (await bob.run(colourAt, screen(column, 0))).map((c) => c > 200);
  await bob.until(async () => {
    assert.deepEqual(await isLit(0), [true, false, false, true], "the left is red");
    assert.deepEqual(await isLit(3), [false, false, true, true], "the right is blue");
  });
  await lookAt("jigsaw");
});

journey("moves made while the server is down arrive when it is back", async () => {
  const { session } = await sitAtNew({ puzzle: TINY });
  await server.kill();
  try {
    await write(ann, "r2c2", 1);
    await write(bob, "r3c2", 3);
    await both((visitor) => visitor.sees("#banner", /^Offline.* 1 move will be sent/));
    await lookAt("offline");
  } finally {
    await server.restart();
  }
  await both((visitor) => visitor.sees("#progress-text", "2 of 4"));
  await both((visitor) => visitor.sees("#banner"));
  assert.deepEqual(await server.digits(session), { r2c2: 1, r3c2: 3 });
});

journey("a game is saved, loaded, carried on and replayed", async () => {
  const { session, watch } = await server.create({ puzzle: TINY });
  await sit(ann, `/s/${session}`);
  await ann.type("1", Key.ARROW_RIGHT, "2");
  await ann.until(async () => assert.deepEqual(await server.digits(session), { r2c2: 1, r2c3: 2 }));
  await ann.press("Game menu");
  await ann.press("Download a save file");
  const save = await ann.until(() => {
    const [name] = readdirSync(ann.folder).filter((it) => it.endsWith(".gridlog"));
    assert.ok(name && statSync(join(ann.folder, name)).size > 0, "nothing is downloaded");
    return join(ann.folder, name);
  });

  await bob.open("/");
  await bob.find("button", "Play Kakuro");
  await bob.choose("#upload", save);
  await bob.tap(await bob.find("#loaded-play"));
  await bob.tap(await bob.find("#vacant-seats button"));
  await seated(bob);
  const loaded = await bob.session();
  await write(bob, "r3c2", 3);
  await bob.until(async () =>
    assert.deepEqual(await server.digits(loaded), { r2c2: 1, r2c3: 2, r3c2: 3 }),
  );

  await ann.open(`/r/${watch}`);
  await bob.press("Game menu");
  await bob.press("Watch the replay");
  await both((visitor) => visitor.sees("#caption", "The game begins"));
  const [x, y] = await bob.find("#position");
  await bob.drag([
    [x, y],
    [PHONE.width - 2, y],
  ]);
  await bob.sees("#caption", "Ann wrote 3 in r3c2");
  await ann.press("Play");
  await ann.sees("#caption", "Ann wrote 2 in r2c3");
  await ann.type(Key.ARROW_LEFT);
  await ann.sees("#caption", "Ann wrote 1 in r2c2");
  await lookAt("replay");
});

journey("the Daily is begun from its calendar, and carried on later", async () => {
  await both((visitor) => visitor.open("/daily"));
  await bob.press("Play today’s puzzle");
  await seated(bob);
  const session = await bob.session();
  await bob.press("1");
  await bob.until(async () => assert.deepEqual(Object.values(await server.digits(session)), [1]));

  await bob.open("/daily");
  await bob.find("button, a", "Resume");
  await lookAt("daily");
  await bob.press("Resume");
  await seated(bob);
  assert.equal(await bob.session(), session);
  await bob.sees("#progress-text", /^1 of/);
});

test("an error in a page does not go unnoticed", async () => {
  await ann.open("/no-such-page");
  await ann.run((src) => {
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }, FAULTY);
  await ann.until(async () =>
    assert.match(await ann.run(() => sessionStorage.pageErrors), /rejected/),
  );
  assert.match(await ann.leave(), /thrown/);
});
