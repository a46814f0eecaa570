import assert from "node:assert/strict";
import { test } from "node:test";
import { holdTimersFrom, TINY, useApp } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const ONE_CANDIDATE = "#c9efd6";
const WRONG = "#fde0dd";
const EXPLANATION = "#5b3fc4";

const app = useApp();

test("candidates stay current, and a tap on one makes it the digit", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann", PHONE);
  await eventually(() => ann.texts(".combinations li"), ["1+2", "1+3"]);

  await ann.button("All cells");
  await eventually(() => ann.shows("r2c2", ONE_CANDIDATE), true);
  await ann.pick("r3c2", [0.77, 0.23]);
  assert.deepEqual(await app.server.digits(session), {}, "the first tap only selects");
  await ann.pick("r3c2", [0.77, 0.23]);
  await eventually(() => app.server.digits(session), { r3c2: 3 });

  await ann.button("1");
  await eventually(() => ann.shows("r3c3", "#d1242f"), true);
});

test("a hint explains, a check finds the mistake, and one click goes back", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await bob.button("Hint");
  await eventually(
    () => ann.text(".explanation p"),
    "3 across can only be 1 + 2. 4 down can only be 1 + 3. That leaves one digit for this cell.",
  );
  await eventually(() => ann.shows("r2c2", EXPLANATION, { edge: true }), true);
  await bob.button("Fill it in");
  await eventually(() => app.server.digits(session), { r2c2: 1 });

  await bob.pick("r3c3");
  await bob.keys("2", "h");
  await bob.button("Go back to before it");
  await bob.button("Go back");
  await eventually(() => app.server.digits(session), { r2c2: 1 });
  await ann.page.locator(".explanation").waitFor({ state: "hidden" });
});

test("going back marks the first wrong digit, and not the latest", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  await ann.keys("1", "ArrowDown", "2", "ArrowRight", "1", "k");
  await ann.button("Go back to before it");

  await eventually(
    () => ann.text(".explanation p"),
    "The 2 in the marked cell led to no solution. The board is back to just before it.",
  );
  await eventually(() => ann.shows("r3c2", WRONG), true);
  assert.ok(!(await ann.shows("r3c3", WRONG)));
  await ann.keys("3");
  await eventually(() => app.server.digits(session), { r2c2: 1, r3c2: 3 });
  await ann.page.locator(".explanation").waitFor({ state: "hidden" });
});

test("closing the card pauses Solve, which resumes unasked and has a Next step", async () => {
  const { session } = await app.server.create({ size: "9x9", level: "easy", seed: 1 });
  // No timer rings, so each step is one that was asked for.
  const ann = await app.seat(session, "Ann", PHONE, holdTimersFrom(1000));
  const filled = async () => parseInt(await ann.text("#progress-text"));
  await ann.button("Solve");
  await ann.button("Start solving");
  await eventually(filled, 1);
  await ann.button("Close");

  await ann.button("Solve");
  await eventually(filled, 2);
  await ann.button("Next step");
  await eventually(filled, 3);
  await ann.button("Pause");
  await ann.page.getByRole("button", { name: "Next step" }).focus();
  for (const count of [4, 5]) {
    await ann.keys("Enter");
    await eventually(filled, count);
  }
  await eventually(() => ann.text(".helpers .play"), "Solve");
});

test("Solve steps at a reader's pace, and can be paused or skipped", async () => {
  const { session } = await app.server.create({ size: "9x9", level: "easy", seed: 1 });
  const ann = await app.seat(session, "Ann", undefined, (page) => page.clock.install());
  const filled = async () => Object.keys(await app.server.digits(session)).length;
  await ann.button("Solve");
  await ann.button("Start solving");
  await eventually(async () => {
    await ann.page.clock.fastForward(3000);
    return (await filled()) >= 3;
  }, true);
  await ann.button("Pause");
  await ann.button("Check");
  await eventually(() => ann.text(".explanation h2"), "All is well");
  const paused = await filled();
  await ann.page.clock.fastForward(10_000);
  await ann.button("All cells");
  await ann.page.getByRole("button", { name: "All cells", pressed: true }).waitFor();
  assert.equal(await filled(), paused);

  await ann.button("Solve");
  await ann.button("Skip to the end");
  await eventually(() => ann.text("#finish-summary"), /^(\d+) digits .*, \1 by the solver$/);
});

test("someone who comes back sees what changed, and the host goes back to any move", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await ann.page.goto(app.server.url);
  await bob.keys("1", "ArrowRight", "2");
  await eventually(() => app.server.digits(session), { r2c2: 1, r2c3: 2 });

  await ann.page.goto(`${app.server.url}/s/${session}`);
  await eventually(
    () => ann.text(".explanation p"),
    "Bob wrote 2 digits. The changes are marked on the board.",
  );
  await ann.button("See the moves");
  await eventually(() => ann.text(".last-seen .caption"), "Bob joined");
  await ann.button("Go back here, to step 4");
  await ann.button("Go back");
  await eventually(() => app.server.digits(session), { r2c2: 1 });
});

test("a race has a countdown, private grids, progress bars and a ranking", async () => {
  const ann = await app.openStartPage("Ann");
  const card = await ann.optionsOf("Kakuro");
  await card.getByLabel("Play", { exact: true }).selectOption("A race");
  await ann.page.locator("#puzzle").fill(TINY);
  await ann.button("Play this puzzle");
  await ann.seated();
  const bob = await app.seat(ann.session, "Bob", PHONE);
  assert.equal(await bob.page.getByRole("button", { name: /Start the race|Hint/ }).count(), 0);

  await ann.button("Start the race");
  await bob.page.locator(".start-overlay.counting").waitFor();
  for (const racer of [ann, bob])
    await racer.page.locator(".start-overlay").waitFor({ state: "hidden" });
  await ann.keys("1");
  await eventually(() => bob.texts(".race .score"), ["1/4", "0/4"]);
  assert.ok(!(await bob.shows("r2c2", "#1d5fd1")));

  const answer = ["1", "ArrowRight", "2", "ArrowDown", "1", "ArrowLeft", "3"];
  await bob.keys(...answer);
  await eventually(() => bob.text(".race strong"), /in place 1/);
  await ann.keys(...answer);
  await ann.page.getByRole("heading", { name: "Bob wins" }).waitFor();
  await eventually(() => ann.texts("#finish-shares .name"), ["Bob", "Ann"]);
});

test("the start page makes a puzzle of the size and level asked for", async () => {
  const ann = await app.openStartPage("Ann");
  const card = await ann.optionsOf("Kakuro");
  await card.getByLabel("Size").selectOption("12 × 8");
  await card.getByLabel("Level").selectOption("Hard");
  await card.getByLabel("Help").selectOption("Hints only");
  await ann.button("Play Kakuro");
  await ann.seated();

  await eventually(() => ann.text("#title"), "Kakuro 12×8");
  await eventually(() => ann.text("#progress-text"), /hard$/);
  await eventually(() => ann.texts(".helpers span"), ["Candidates", "All cells", "Check", "Hint"]);
});
