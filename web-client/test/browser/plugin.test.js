import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../lights.js";
import { Server } from "../server.js";
import { useApp } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const app = useApp(() => Server.startWithLights());
const ON = "#ffd24d";

const boardOf = async (session) => (await app.server.look(session)).state.board;

async function litOnScreen(user) {
  const lit = {};
  for (const cell of [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => `r${row}c${column}`)))
    if (await user.shows(cell, ON)) lit[cell] = true;
  return lit;
}

test("a game from another jar is started, played, undone, finished and replayed", async () => {
  const ann = await app.openStartPage("Ann");
  await eventually(() => ann.texts("#cards h2"), ["Kakuro", "Boggle", "Jigsaw", "Lights Out"]);
  await (await ann.optionsOf("Lights Out")).getByLabel("Size").selectOption("3 × 3");
  await ann.button("Play Lights Out");
  await ann.seated();
  const { session } = ann;
  const bob = await app.seat(session, "Bob", PHONE);
  const first = await boardOf(session);
  await eventually(() => litOnScreen(bob), first.lit);

  // The board is random, so Ann presses a light that cannot end the game.
  const presses = solve(first);
  const staysInCorner = `${presses}` !== "r1c1";
  await ann.keys(...(staysInCorner ? [] : ["ArrowRight"]), "Space");
  const flipped = staysInCorner ? ["r1c1", "r1c2", "r2c1"] : ["r1c1", "r1c2", "r1c3", "r2c2"];
  const lit = { ...first.lit };
  for (const cell of flipped) {
    if (lit[cell]) delete lit[cell];
    else lit[cell] = true;
  }
  await eventually(() => litOnScreen(bob), lit);
  await ann.button("Undo");
  await eventually(() => litOnScreen(bob), first.lit);

  for (const cell of presses) await bob.pick(cell);
  await ann.page.getByRole("heading", { name: "Solved!" }).waitFor();
  await eventually(() => ann.text("#finish-summary"), /^9 dark cells in [^,]+$/);

  assert.ok(await ann.page.locator("#review").isHidden());
  await ann.page.getByRole("link", { name: "Replay", exact: true }).click();
  await ann.page.getByRole("button", { name: "To the end" }).waitFor();
  await eventually(() => litOnScreen(ann), first.lit);
  await ann.button("To the end");
  await eventually(() => ann.text("#progress-text"), "Solved");
  await eventually(() => litOnScreen(ann), {});
  await eventually(() => ann.text("#caption"), /^Bob ./);
});
