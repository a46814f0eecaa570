import assert from "node:assert/strict";
import { test } from "node:test";
import { longRecording } from "../long-recording.js";
import { COLOURS, useApp } from "./fixture.js";
import { slowReplays } from "./slow-replay.js";
import { eventually, phoneOf } from "./user.js";

const app = useApp();

/** Opens a recording of 1,000 steps, of which only the start is let through. */
async function open(t, hash = "", device = undefined) {
  // An import adds an event of its own.
  const watch = await longRecording(app.server, "5x5", 999);
  const line = await slowReplays(app.server);
  t.after(() => line.close());
  const guest = await app.visit(`${line.url}/r/${watch}${hash}`, device);
  await guest.page.locator("#loading").waitFor();
  const isAt = (seq) =>
    eventually(async () => (await guest.text("#counter")).split(" · ")[0], `Step ${seq} of 1000`);
  return { guest, line, isAt, watch };
}

test("the start of a replay is drawn and can be played while the rest is held back", async (t) => {
  const { guest, line, isAt, watch } = await open(t);
  await eventually(() => guest.text("#caption"), "The game begins");
  await eventually(() => guest.page.getByRole("button", { name: "Summary" }).isDisabled(), true);

  await guest.page.locator("#moves button", { hasText: "wrote" }).first().click();
  await isAt(6);
  const { state } = await app.server.look(`${watch}?seq=6`);
  const [cell] = Object.entries(state.board.cells).find(([, { digit }]) => digit);
  await eventually(
    async () => (await guest.shows(cell, COLOURS.p2)) || guest.shows(cell, COLOURS.conflict),
    true,
  );

  await line.sendTo(400);
  await eventually(() => guest.text("#loaded-text"), "Loaded 40%");
  await guest.page.getByLabel("Step", { exact: true }).fill("398");
  await guest.page.getByLabel("Speed").selectOption("32");
  await guest.button("Play");
  await isAt(400);
  await line.sendTo(403);
  await isAt(403);

  await guest.button("Pause");
  await line.sendRest();
  await guest.button("Summary");
  await eventually(() => guest.text("#summary-text"), /^1000 steps/);
  await eventually(() => guest.page.locator("#loading").isHidden(), true);
  await eventually(() => guest.page.locator("#held-back").isHidden(), true);
});

test("a link, the slider and End land on their steps when those arrive", async (t) => {
  const { guest, line, isAt } = await open(t, "#500");
  const waitsFor = (seq) => eventually(() => guest.text("#awaited"), `Waiting for step ${seq}`);
  await waitsFor(500);
  await line.sendTo(600);
  await isAt(500);
  await eventually(() => guest.text("#awaited"), "");

  await guest.page.getByLabel("Step", { exact: true }).fill("700");
  await waitsFor(700);
  await line.sendTo(800);
  await isAt(700);

  await guest.keys("End");
  await waitsFor(1000);
  await line.sendRest();
  await isAt(1000);
});

for (const failure of ["breakOff", "endEarly"]) {
  test(`a replay that stops half way says so, keeps its steps and can go on: ${failure}`, async (t) => {
    const { guest, line, isAt } = await open(t);
    await line.sendTo(400);
    await eventually(() => guest.text("#loaded-text"), "Loaded 40%");
    await line[failure]();
    await eventually(
      () => guest.text("#load-failure-text"),
      "Only 400 of 1000 steps have loaded. The connection broke off.",
    );
    await guest.page.getByLabel("Step", { exact: true }).fill("300");
    await isAt(300);

    await guest.keys("End");
    await guest.button("Try again");
    await line.sendRest();
    await isAt(1000);
    await eventually(() => guest.page.locator("#load-failure").isHidden(), true);
    guest.errors = guest.errors.filter((error) => !error.includes("net::ERR_"));
  });
}

test("on a small phone, the progress and each drop-down's choices fit", async (t) => {
  const { guest } = await open(t, "#500", phoneOf(320, 568));
  const { x, width } = await guest.page.locator("#loading").boundingBox();
  assert.ok(x >= 0 && x + width <= 320);

  const squeezed = await guest.page.locator(".settings select").evaluateAll((lists) =>
    lists.flatMap((list) => {
      const free = document.body.appendChild(list.cloneNode(true));
      const { padding, font, letterSpacing } = getComputedStyle(list);
      Object.assign(free.style, { position: "fixed", width: "auto", padding, font, letterSpacing });
      return list.offsetWidth < free.offsetWidth ? list.id : [];
    }),
  );
  assert.deepEqual(squeezed, []);
});
