import assert from "node:assert/strict";
import { test } from "node:test";
import { otherServer, useApp } from "./fixture.js";
import { AtTable, movesOf, playAs } from "./table.js";
import { eventually, PHONE } from "./user.js";

/** Exif that says: turn this a quarter clockwise. */
const SIDEWAYS = Buffer.from(
  "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
  "hex",
);

const app = useApp();

/** A phone's photo. The right way up, it is 1600 by 1000, red on the left and blue on the right. */
async function photoFrom({ page }) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 1600 });
    const context = canvas.getContext("2d");
    for (const [top, colour] of [
      [0, "blue"],
      [800, "red"],
    ]) {
      context.fillStyle = colour;
      context.fillRect(0, top, 1000, 800);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const buffer = Buffer.concat([jpeg.subarray(0, 2), SIDEWAYS, jpeg.subarray(2)]);
  return { name: "holiday.jpg", mimeType: "image/jpeg", buffer };
}

/** @param {"drop" | "paste"} type */
const bring = ({ page }, type, { name, mimeType, buffer }) =>
  page.evaluate(
    ([kind, fileName, fileType, bytes]) => {
      const files = new DataTransfer();
      files.items.add(new File([new Uint8Array(bytes)], fileName, { type: fileType }));
      const event =
        kind === "drop"
          ? new DragEvent(kind, { dataTransfer: files, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: files, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [type, name, mimeType, [...buffer]],
  );

async function colourName(table, x, y) {
  const [red, , blue, opacity] = await table.colourAt(x, y);
  return opacity < 255 || Math.abs(red - blue) < 150 ? "none" : red > blue ? "red" : "blue";
}

const loosePieces = async (table) =>
  Object.values(await table.lies()).filter((lie) => lie.group.head !== "frame");

/** Drags each of the pieces that is well within the screen to its place, up to so many. */
async function fit(table, most) {
  const box = await table.user.page.locator("#board-area canvas").boundingBox();
  const screen = await table.screen();
  const isClear = ([x, y]) =>
    x > box.x + 32 && x < box.x + box.width - 32 && y > box.y + 32 && y < box.y + box.height - 60;
  const drags = (await loosePieces(table))
    .map((lie) => [screen(lie), screen({ x: lie.home.column, y: lie.home.row })])
    .filter((points) => most === Infinity || points.every(isClear))
    .slice(0, most);
  for (const points of drags) await table.user.drag(points);
  return drags.length;
}

test("a laptop and a phone finish a 100-piece photo across a restart, and its save opens elsewhere", async () => {
  const other = await app.useOwnServer();
  const user = await app.openStartPage("Ann");
  await user.button("Photo for a jigsaw");
  const [chooser] = await Promise.all([
    user.page.waitForEvent("filechooser"),
    user.button("Choose a photo"),
  ]);
  await chooser.setFiles(await photoFrom(user));
  await user.page.getByRole("slider", { name: "Pieces" }).fill("5");
  await eventually(() => user.text(".picker output"), "104, in 8 rows of 13");
  await user.button("Start");
  await user.seated();
  const ann = new AtTable(user, app.server);
  const bob = new AtTable(await app.seat(user.session, "Bob", PHONE), app.server);

  assert.equal(await fit(bob, 4), 4);
  await eventually(() => user.text("#progress-text"), "4 of 104");
  await app.server.kill();
  await app.server.restart();
  assert.equal(await fit(bob, 4), 4);
  await eventually(() => user.text("#progress-text"), "8 of 104");
  assert.equal(await fit(ann, 8), 8);
  await eventually(() => user.text("#progress-text"), "16 of 104");
  await playAs(user, ...movesOf((await loosePieces(ann)).slice(1)));
  await eventually(() => user.text("#progress-text"), "103 of 104");
  await fit(ann, Infinity);

  await bob.user.page.getByRole("heading", { name: "Solved!" }).waitFor();
  await eventually(() => bob.user.texts("#finish-shares .score"), ["96", "8"]);

  const save = await (await fetch(`${app.server.url}/api/sessions/${user.session}/export`)).blob();
  const { watch } = await (
    await fetch(`${other.url}/api/import`, { method: "POST", body: save })
  ).json();
  const guest = new AtTable(await app.visit(`${other.url}/w/${watch}`), other);
  await eventually(
    async () => [await colourName(guest, 1, 4), await colourName(guest, 11, 4)],
    ["red", "blue"],
  );
});

test("a pasted photo is cropped by its corners, and rows and columns follow", async () => {
  const user = await app.openStartPage("Ann", PHONE);
  await user.page.getByRole("form", { name: "Jigsaw" }).waitFor();
  await bring(user, "paste", await photoFrom(user));
  const corner = user.page.getByRole("button", { name: "Top left corner" });
  await corner.waitFor();

  const { x, y, width } = await user.page.locator(".crop").boundingBox();
  await user.drag([
    [x, y],
    [x + 0.55 * width, y],
  ]);
  await eventually(() => user.text(".picker output"), "48, in 8 rows of 6");
  await user.button("Start");
  await user.seated();

  const ann = new AtTable(user, app.server);
  await user.button("Step");
  await eventually(() => colourName(ann, 0, 0), "blue");
});

test("a dropped file that is no picture is told so, and the gallery is still there", async () => {
  const user = await app.openStartPage("Ann");
  await user.page.getByRole("form", { name: "Jigsaw" }).waitFor();
  await bring(user, "drop", { name: "cat.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await user.page.getByText("“cat.png” cannot be read as a picture").waitFor();

  await user.button("Coral reef");
  await user.button("Start");
  await user.seated();
  assert.equal((await app.server.look(user.session)).state.board.picture, "reef");
});

test("a server that takes no photos offers only its gallery", async () => {
  const user = await app.visit((await otherServer()).url);

  await user.button("Photo for a jigsaw");
  await user.page.getByRole("group", { name: "Gallery" }).waitFor();
  assert.equal(await user.page.getByText("Choose a photo").count(), 0);
});
