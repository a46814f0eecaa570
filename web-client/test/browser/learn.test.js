import { test } from "node:test";
import { useApp } from "./fixture.js";
import { assertSound } from "./inspect.js";
import { DESKTOP, eventually, phoneOf } from "./user.js";

const app = useApp();
const INSPECT = "**/api/games/kakuro/inspect";
const DARK_PHONE = { ...phoneOf(360, 640), colorScheme: "dark" };

/** The real server's position, by a seed so that every run is alike. */
async function positionOf(technique, seed) {
  const body = JSON.stringify({ technique, seed });
  return (
    await fetch(`${app.server.url}/api/games/kakuro/inspect`, { method: "POST", body })
  ).json();
}

/** Opens a page on which every position is this one. */
async function visitWith(position, address, device) {
  const user = await app.visit(address, device, (page) =>
    page.route(INSPECT, (route) => route.fulfill({ json: position })),
  );
  user.columns = position.grid[0].split(" ").length;
  return user;
}

const follow = ({ page }, name) => page.getByRole("link", { name }).click();
const says = (user, selector, text) => eventually(() => user.texts(selector), [text]);
const board = ({ page }) => page.locator("#board-area canvas").waitFor();

test("the rules are tried on a tiny grid, and the lessons lead on to a real puzzle", async () => {
  const ann = await app.visit("/learn");
  await ann.page.locator(".coach").waitFor();
  await ann.keys("3");
  await eventually(() => ann.text(".coach"), /^Not 3\. 3 down needs 3 from 2 cells/);
  await ann.keys("1", "3", "2", "9");
  await eventually(() => ann.text(".coach"), /^Solved!/);
  await assertSound(ann, "learn-rules");

  await follow(ann, "Start the first lesson");
  await says(ann, "h1", "The last cell of a run");
  await follow(ann, "Practise it");
  await board(ann);
  await ann.page.goBack();
  await ann.page.getByRole("button", { name: "That leaves" }).click();
  await eventually(() => ann.text('.example [aria-pressed="true"]'), /20\s−\s13\s=\s7 for A/);
  await assertSound(ann, "learn-lesson");
  await ann.page.goBack();
  await says(ann, "h1", "Learn Kakuro");
  await ann.page.goForward();
  await says(ann, "h1", "The last cell of a run");

  await ann.page.goto(`${app.server.url}/learn#search`);
  await says(ann, "h1", "Trying every case");
  await eventually(() => ann.texts(".ways-on a"), ["Next lesson"]);
  await follow(ann, "Next lesson");
  await follow(ann, "Play a real puzzle");
  await eventually(
    () => ann.page.getByRole("link", { name: "Daily" }).getAttribute("href"),
    "/daily",
  );
  await ann.button("Easy");
  await ann.page.waitForURL("**/s/*");
});

test("on a phone, each try is judged, and three positions finish a lesson for good", async () => {
  const position = await positionOf("crossing", 1);
  const { hint, digit, answers, solution } = position;
  const other = Object.keys(solution).find((cell) => !answers[cell]);
  const ann = await visitWith(position, "/learn#crossing/practice", DARK_PHONE);
  const tries = async (cell, tried, verdict) => {
    await board(ann);
    await ann.pick(cell);
    await ann.button(`${tried}`);
    await says(ann, ".explanation h2", verdict);
  };
  await tries(other, solution[other], "Right, but not by this technique");
  await tries(hint.cell, (digit % 9) + 1, `Not ${(digit % 9) + 1}`);
  await eventually(() => ann.text(".explanation p"), /You have the right cell/);
  await assertSound(ann, "learn-try");
  for (let solved = 0; solved < 3; solved++) {
    if (solved) await ann.button("Another position");
    await tries(hint.cell, digit, `Yes, it is ${digit}`);
  }
  await eventually(
    () => ann.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight),
    true,
  );
  await follow(ann, "Next lesson");
  await says(ann, "h1", "What the sum leaves");
  await follow(ann, "All lessons");
  await ann.page.reload();
  await ann.page.getByRole("link", { name: "Where two runs cross Done" }).waitFor();
  await says(ann, ".over-list p", "1 of 13 done");
  await assertSound(ann, "learn-list");
});

test("by keys and spoken words alone, help says where, then why, and last the digit", async () => {
  let position;
  for (let seed = 1; !position?.hint.earlier.length; seed++)
    position = await positionOf("what_if", seed);
  const { hint, digit } = position;
  const place = hint.cell.replace(/r(\d+)c(\d+)/, "row $1, column $2");
  const ann = await visitWith(position, "/learn#what_if/practice", DESKTOP);
  await board(ann);
  await ann.keys("ArrowRight");
  await eventually(() => ann.text("#spoken-position"), /^row \d+, column \d+: empty\. \d+ across/);
  await ann.keys("a", "h");
  await says(ann, ".explanation h2", "Where to look");
  await eventually(
    () => ann.text("#spoken-position"),
    RegExp(`^${place}: empty, pencilled.* ${digit}`),
  );
  await eventually(() => ann.shows(hint.cell, "#5b3fc4", { edge: true }), true);

  await ann.keys("h");
  await says(ann, ".explanation footer span", `1 of ${hint.earlier.length + 1}`);
  await ann.page.getByRole("button", { name: "Next reason" }).focus();
  await ann.keys(...hint.earlier.map(() => "Enter"));
  await eventually(() => ann.text(".words > .spoken"), RegExp(`^The cell to fill: ${place}`));
  await assertSound(ann, "learn-help");

  await ann.button("Show the digit");
  await eventually(() => ann.text("#spoken-position"), RegExp(`^${place}: ${digit}\\.`));
  await ann.page.getByRole("img", { name: "0 of 3 solved" }).waitFor();
});

test("a position that is slow says so, and one that fails can be asked for again", async () => {
  const held = [];
  const ann = await app.visit("/learn#last_cell/practice", DESKTOP, (page) =>
    page.route(INSPECT, (route) => held.push(route), { times: 1 }),
  );
  await says(ann, ".waiting", "Setting up a position…");
  await eventually(() => held.length, 1);
  await held[0].fulfill({ status: 404, body: "" });
  await says(ann, ".problem", "The server cannot be reached; try again in a moment.");
  await ann.button("Try again");
  await board(ann);
});
