import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TINY, useApp } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

test("the menu downloads the moves for a spreadsheet", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const zoe = await app.seat(session, "=Zoë");
  await zoe.keys("1");
  await eventually(() => app.server.digits(session), { r2c2: 1 });

  await zoe.button("Game menu");
  const downloading = zoe.page.waitForEvent("download");
  await zoe.page.getByRole("link", { name: "Download as CSV" }).click();
  const download = await downloading;

  assert.equal(download.suggestedFilename(), "kakuro.csv");
  assert.ok(!download.url().includes(session), "the link gives no seat away");
  const file = readFileSync(await download.path(), "utf8");
  assert.match(file, /^\uFEFFseq,time,name,event,cell_or_word,points,caption\r\n/);
  assert.match(file, /\r\n3,"[\d :-]{19}","'=Zoë",digit_set,r2c2,,"wrote 1 in r2c2"\r\n$/);
  assert.equal((await fetch(`${app.server.url}/api/sessions/nothing/history.csv`)).status, 404);
});
