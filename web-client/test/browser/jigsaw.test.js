import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp } from "./fixture.js";
import { eventually, PHONE, phoneOf } from "./user.js";

/** k2 belongs in r1c2 after one turn, k3 in r2c1 as it is, and k4 in r2c2 after two. */
const PIECES = "0 1 2 0\n0 3 1 0\n2 4 0 0\n0 4 3 0";

const app = useApp();

async function middleOf(player, piece) {
  const { x, y, width, height } = await player.page
    .locator(`[data-piece="${piece}"]`)
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

test("two players finish a jigsaw by dragging, and it replays", async () => {
  const { session, watch } = await app.server.create({ pieces: PIECES }, "jigsaw");
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob", PHONE)];
  const cellOf = async (piece) => (await app.server.look(watch)).state.board.pieces[piece].cell;

  await ann.drag([await middleOf(ann, "k2"), await ann.pointIn("r1c2")]);
  await eventually(() => ann.text("#toast"), /does not fit/);
  await ann.drag([await middleOf(ann, "k2"), await ann.pointIn("r1c2")], async () => {
    await bob.page.locator('[data-piece="k2"].held').waitFor();
    await bob.button("Piece 2");
    await eventually(() => bob.text("#toast"), "Ann has that piece.");
    await ann.keys("r");
  });
  await eventually(() => cellOf("k2"), "r1c2");

  await bob.page.locator('[data-piece="k2"]').waitFor({ state: "hidden" });
  const [x, y] = await middleOf(bob, "k3");
  await bob.drag([[x, y], [x, y - 80], await bob.pointIn("r2c1")]);
  await eventually(() => cellOf("k3"), "r2c1");
  await ann.page.locator('[data-piece="k3"]').waitFor({ state: "hidden" });
  for (let turns = 0; turns < 2; turns++)
    await ann.page.getByLabel("Piece 4").click({ button: "right" });
  await ann.drag([await middleOf(ann, "k4"), await ann.pointIn("r2c2")]);

  await bob.page.getByRole("heading", { name: "Solved!" }).waitFor();
  await eventually(() => bob.texts("#finish-shares .score"), ["2", "1"]);
  const guest = await app.visit(`/r/${watch}#5`);
  await eventually(() => guest.text("#caption"), "Bob placed k3 in r2c1");
});

test("the tray filters border pieces, and the solver steps with a caption", async () => {
  const { session } = await app.server.create({ size: "3x4", seed: 1 }, "jigsaw");
  const ann = await app.seat(session, "Ann");
  const loose = () => ann.page.locator(".tray button:visible").count();
  await eventually(loose, 11);

  await ann.button("Edges");
  await eventually(loose, 9);
  await ann.button("Step");
  await eventually(loose, 8);
  const caption = () => ann.text(".jigsaw-caption p");
  await eventually(caption, "This edge piece belongs at the top of the picture.");

  await ann.button("Hint");
  await ann.page.locator(".tray .lit:visible").waitFor();
  await eventually(caption, /^The two lit pieces join\D+$/);
  await ann.button("Numbers");
  await eventually(caption, /It joins by the edge \d+\.$/);
});

test("a phone on its side drags pieces out of the tray", async () => {
  const { session } = await app.server.create({ size: "6x6", seed: 1 }, "jigsaw");
  const ann = await app.seat(session, "Ann", phoneOf(740, 360));
  const bob = await app.seat(session, "Bob");

  const [x, y] = await middleOf(ann, "k3");
  await ann.drag([[x, y], [x - 80, y], await ann.pointIn("r3c3")], async () => {
    await ann.page.locator(".dragged").waitFor();
    await bob.page.locator('[data-piece="k3"].held').waitFor();
    assert.equal(await ann.page.locator(".tray").evaluate((tray) => tray.scrollLeft), 0);
  });
  await bob.page.locator('[data-piece="k3"].held').waitFor({ state: "detached" });
});

test("a tapped piece is free for the others, and keys work on a Mac and in Cyrillic", async () => {
  const { session, watch } = await app.server.create({ pieces: PIECES }, "jigsaw");
  const [ann, bob] = [await app.seat(session, "Ann", PHONE), await app.seat(session, "Bob")];
  const cellOf = async (piece) => (await app.server.look(watch)).state.board.pieces[piece].cell;

  await ann.button("Piece 2");
  await ann.page.locator('[data-piece="k2"][aria-pressed="true"]').waitFor();
  await bob.drag([await middleOf(bob, "k2"), await bob.pointIn("r1c2")], async () => {
    await eventually(() => ann.text("#toast"), "Bob was quicker with that piece.");
    await bob.foreignKey("к", "KeyR");
  });
  await eventually(() => cellOf("k2"), "r1c2");

  await bob.pick("r1c2");
  await bob.keys("Backspace");
  await eventually(() => cellOf("k2"), undefined);
  await bob.foreignKey("я", "KeyZ", { ctrlKey: true });
  await eventually(() => cellOf("k2"), "r1c2");
});
