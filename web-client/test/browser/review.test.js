import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { skipCountdown, TINY, useApp } from "./fixture.js";
import { assertSound } from "./inspect.js";
import { DESKTOP, eventually, phoneOf } from "./user.js";

const app = useApp();
const NARROW_AND_DARK = { ...phoneOf(360, 640), colorScheme: "dark" };

const ready = (user) => user.page.locator('#review[data-state="ready"]').waitFor();
const partOf = (user, name) =>
  user.page.locator(".review-part", { has: user.page.getByRole("heading", { name }) });
const wordsIn = async (locator) => (await locator.textContent()).replace(/\s+/g, " ");
const figuresOf = (user) => user.texts(".review-figures dd");

/** The step at which an action opens the replay, as its caption. */
async function replayOpenedBy(user, action) {
  const opened = once(user.context, "page");
  await action();
  const [replay] = await opened;
  const caption = await replay.locator("#caption", { hasText: /^(Ann|Bob) / }).textContent();
  await replay.close();
  return caption;
}

/** Its two solutions make any first digit a guess. */
const AMBIGUOUS = "# 5\\ 5\\\n\\5 . .\n\\5 . .";

test("a Kakuro's review finds the planted mistake, and leads to the replay and the lesson", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const asked = [];
  const ann = await app.seat(session, "Ann", NARROW_AND_DARK, (page) =>
    page.on("request", (it) => asked.push(it.url())),
  );
  const bob = await app.seat(session, "Bob");
  await bob.keys("2", "1", "ArrowRight", "2");
  await eventually(() => app.server.digits(session), { r2c2: 1, r2c3: 2 });
  assert.deepEqual(
    asked.filter((it) => /review(\.css|-|$)|kakuro\/review|chart/.test(it)),
    [],
  );
  for (const [cell, digit] of Object.entries({ r3c2: "3", r3c3: "1" })) {
    await ann.pick(cell);
    await ann.button(digit);
  }

  await Promise.all([ready(ann), ready(bob)]);
  await eventually(() => ann.text(".review-lead"), "Flawless: every digit followed by logic.");
  await eventually(() => figuresOf(ann), ["2", "0", "0"]);
  await eventually(() => figuresOf(bob), ["2", "0", "1"]);
  const mistake = partOf(bob, "Mistakes").locator(".moment");
  await eventually(() => wordsIn(mistake), /2 instead of 1 in row 2, column 2 This mistake stood/);
  assert.match(await replayOpenedBy(bob, () => mistake.click()), /^Bob .*2.* r2c2/);
  const lesson = await partOf(bob, "Mistakes").locator(".review-missed a").getAttribute("href");
  assert.match(lesson, /^\/learn#(crossing|one_combination)$/);
  await eventually(() => partOf(bob, "The longest pause").getByRole("img").isVisible(), true);
  await eventually(() => bob.text(".review-reason p"), /./);

  await bob.page.getByRole("slider", { name: "Right digits over time" }).focus();
  const byChart = () => bob.keys("Home", "ArrowRight", "Enter");
  assert.match(await replayOpenedBy(bob, byChart), /^Bob .*1.* r2c2/);
  const heatMap = bob.page.getByRole("application", { name: "Where the time went" });
  const byHeatMap = () => heatMap.click({ position: { x: 120, y: 72 } });
  assert.match(await replayOpenedBy(bob, byHeatMap), /^Bob .*2.* r2c3/);
  await bob.keys("ArrowLeft");
  await eventually(() => wordsIn(partOf(bob, "Where the time").locator("a")), /row 2, column 2/);
  await assertSound(bob, "review-laptop");

  await ann.page.getByRole("radio", { name: "Bob" }).tap();
  await eventually(() => figuresOf(ann), ["2", "0", "1"]);
  await assertSound(ann, "review-phone");
  const again = ann.page.locator("#finish-again");
  for (const top of [0, 600, 9999]) {
    await ann.page.locator("#finish").evaluate((it, to) => it.scrollTo(0, to), top);
    const { y, height } = await again.boundingBox();
    assert.ok(y > 500 && y + height < 640, `Play again is at ${y}`);
  }

  const guest = await app.visit(`/w/${watch}`);
  await ready(guest);
  await eventually(() => guest.page.getByRole("radio", { name: "Ann" }).isChecked(), true);
});

test("a review that fails is tried again, and one of a game finished anew is fresh", async () => {
  const { session } = await app.server.create({ puzzle: AMBIGUOUS });
  let held;
  const ann = await app.seat(session, "Ann", DESKTOP, (page) =>
    page.route(/\/review(\?|$)/, (route) => void (held = route), { times: 1 }),
  );
  await ann.keys("1", "ArrowRight", "4", "ArrowDown", "1", "ArrowLeft", "4");
  await ann.page.getByText("Looking back over the game…").waitFor();
  const before = await ann.page.locator("#finish-again").boundingBox();
  await eventually(() => Boolean(held), true);
  await held.fulfill({ status: 409, json: { code: "busy", message: "the server is busy" } });
  await ann.page.getByText("The review could not be loaded. The server is busy.").waitFor();
  await ann.button("Try again");
  await ready(ann);
  await eventually(() => ann.page.locator("#finish-again").boundingBox(), before);
  await eventually(() => figuresOf(ann), ["3", "1", "0"]);
  await eventually(
    () => wordsIn(partOf(ann, "Guesses").locator(".moment")),
    /1 in row 2, column 2/,
  );

  await ann.button("Close");
  await ann.button("Undo");
  await ann.page.locator('body[data-status="playing"]').waitFor();
  await ann.keys("9", "4");
  await eventually(() => figuresOf(ann), ["4", "1", "1"]);
  await ann.button("Close");
  await ann.button("Game menu");
  await ann.button("Review");
  await eventually(() => partOf(ann, "Mistakes").isVisible(), true);
});

test("a Boggle's review has the score over time, the best finds and the near misses", async () => {
  const { session } = await app.server.create({ grid: "cat/xes/xxx", seconds: 0 }, "boggle");
  const ann = await app.seat(session, "Ann", NARROW_AND_DARK, skipCountdown);
  await ann.button("Start the round");
  await ann.page.locator(".start-overlay").waitFor({ state: "hidden" });
  await ann.page.keyboard.type("cat\nsate\n");
  await eventually(() => ann.texts("#players .score"), ["2 words"]);
  for (const name of ["End round", "End it"]) await ann.button(name);

  await ready(ann);
  await eventually(() => ann.text(".review-lead"), /^Found \d of \d+ everyday words\.$/);
  await eventually(async () => (await figuresOf(ann)).slice(0, 2), ["2", "2"]);
  await eventually(
    async () => (await partOf(ann, "Best").locator("strong").allTextContents()).sort(),
    ["cat", "sate"],
  );
  const miss = partOf(ann, "Nearest misses").getByRole("link", { name: "cats" });
  await eventually(() => wordsIn(miss), /an ending away from “cat”/);
  assert.match(await replayOpenedBy(ann, () => miss.tap()), /cat/);
  // A finger chooses a point, and the line below opens it.
  await ann.page.getByRole("slider").tap({ position: { x: 1, y: 50 } });
  await eventually(() => ann.text(".review-readout"), /1 point “cat”/);
  await assertSound(ann, "review-boggle");
});

test("a jigsaw's review says who joined what, and a game with no moves has none", async () => {
  const { session } = await app.server.create({ size: "3x4", seed: 1 }, "jigsaw");
  const ann = await app.seat(session, "Ann");
  for (let left = 10; left >= 0; left--) {
    await ann.button("Step");
    await eventually(() => ann.page.locator(".tray button:visible").count(), left);
  }
  await ready(ann);
  await eventually(async () => (await figuresOf(ann)).at(-1), "11");
  const pieces = partOf(ann, "Every piece");
  await pieces.getByRole("button", { name: "Show more (7)" }).click();
  await eventually(() => pieces.getByRole("link").count(), 11);
  const cell = /row (\d), column\s(\d)/.exec(await ann.text(".review-board + .review-readout"));
  await ann.page.getByRole("application", { name: "Who joined what" }).focus();
  assert.match(
    await replayOpenedBy(ann, () => ann.keys("Enter")),
    RegExp(`r${cell[1]}c${cell[2]}`),
  );
  await assertSound(ann, "review-jigsaw");

  const race = await app.server.create({ puzzle: TINY, mode: "race" });
  const bob = await app.seat(race.session, "Bob", DESKTOP, skipCountdown);
  for (const name of ["Start the race", "End the race", "End it"]) await bob.button(name);
  await bob.page.getByText("Nobody wrote a digit, so there is nothing to review.").waitFor();
});
