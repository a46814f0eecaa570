import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, resultsInFile } from "../../src/assets/pages/daily/results-file.js";
import { hashOf, resultsInHash, shortHashesOf } from "../../src/assets/pages/daily/results-link.js";
import { merged, streaksIn } from "../../src/assets/state/dailies.js";
import { addDays } from "../../src/assets/state/days.js";

const on = (day, more) => ({
  game: "kakuro",
  day,
  millis: 0,
  help: "none",
  onTheDay: true,
  ...more,
});
const YEARS = [
  ...Array.from({ length: 800 }, (_, i) => on(addDays("2023-01-01", i), { millis: i * 61_000 })),
  { game: "boggle", day: "2000-01-01", score: 0, help: "solver", onTheDay: false },
];

test("a streak crosses a leap day, lives through today, and is not mended afterwards", () => {
  const days = ["2024-02-28", "2024-02-29", "2024-03-01", "2024-03-03"].map((day) => on(day));
  const results = [...days, on("2024-03-02", { onTheDay: false })];
  const current = (today) => streaksIn(results, today).current;
  assert.deepEqual(["2024-03-02", "2024-03-04", "2024-03-05"].map(current), [3, 1, 0]);
  assert.equal(streaksIn(results, "2025-01-01").longest, 3);
});

test("a merge keeps the result that is here, and a day that either solved in time", () => {
  const here = [on("2024-01-01", { millis: 9000, onTheDay: false }), on("2024-01-02")];
  const arriving = [on("2024-01-01"), on("2024-01-02", { millis: 1, onTheDay: false })];
  assert.deepEqual(merged(here, arriving), {
    all: [on("2024-01-01", { millis: 9000 }), on("2024-01-02")],
    changes: 1,
  });
});

test("a link holds every result, as do its short parts, and none that is cut is taken", () => {
  assert.deepEqual(resultsInHash(hashOf(YEARS)), YEARS);
  const parts = shortHashesOf(YEARS, 270);
  assert.ok(parts.every(({ length }) => length <= 270));
  assert.deepEqual(parts.reverse().flatMap(resultsInHash).length, YEARS.length);
  for (let length = 5; length < parts[0].length; length++)
    assert.throws(() => resultsInHash(parts[0].slice(0, length)), /damaged/);
});

test("a file reads alike however it was saved, and a bad one is refused whole", async () => {
  const text = await fileOf(YEARS).text();
  const read = (content) => resultsInFile(new Blob([content]));
  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(saved, "utf16le");
  for (const content of [text, saved, utf16(), utf16().swap16(), utf16().subarray(2)])
    assert.deepEqual(await read(content), YEARS);

  await assert.rejects(read(""), /not a file of Daily results/);
  await assert.rejects(read(text.slice(0, 999)), /damaged/);
  await assert.rejects(read(text.replace('"version":1', '"version":2')), /newer/);
  await assert.rejects(read(text.replace("2023-01-02", "2023-02-30")), /result 2 /);
  await assert.rejects(read(text.replace(":61000", ":-1")), /result 2 /);
});
