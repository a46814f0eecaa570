// Times seeks in a long recording, from the slider's event to the end of the frame that shows it.
import { launchBrowser } from "../browser/user.js";
import { Server } from "../server.js";

const EVENTS = 20_000;
const SEEKS = 300;

/** Four players who write all over a generated puzzle, and chat now and then. */
async function longSave(server, size) {
  const { grid } = (await server.look((await server.create({ size, seed: 1 })).watch)).state.board;
  const cells = grid.flatMap((line, row) =>
    line.split(" ").flatMap((token, column) => (token === "." ? `r${row + 1}c${column + 1}` : [])),
  );
  const events = Array.from({ length: EVENTS }, (_, i) => {
    if (i === 0) return { type: "created", grid };
    if (i <= 4) return { type: "player_joined", by: `p${i}`, name: `Player ${i}`, host: i === 1 };
    const by = `p${1 + (i % 4)}`;
    if (i % 50 === 0) return { type: "chat_posted", by, text: `line ${i}` };
    return { type: "digit_set", by, cell: cells[(i * 7919) % cells.length], digit: 1 + (i % 7) };
  }).map((event, i) => ({ seq: i + 1, at: 1e12 + i * 700, ...event }));
  const header = { format: "gridlog", version: 1, game: "kakuro", events: EVENTS };
  return [header, ...events].map((line) => JSON.stringify(line)).join("\n");
}

async function timeSeeks([events, seeks]) {
  const slider = document.getElementById("position");
  const times = [];
  for (let i = 1; i <= seeks; i++) {
    const seq = 1 + ((i * 7577) % events);
    await new Promise((done) => setTimeout(done, 17 + (i % 17)));
    const start = performance.now();
    slider.value = seq;
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
    if (!document.getElementById("counter").textContent.startsWith(`Step ${seq} `))
      throw new Error("not shown");
  }
  return times.sort((a, b) => a - b);
}

const [server, browser] = [await Server.start(), await launchBrowser()];
try {
  for (const size of ["13x13", "25x25"]) {
    const body = await longSave(server, size);
    const { watch } = await (
      await fetch(`${server.url}/api/import`, { method: "POST", body })
    ).json();
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(`${server.url}/r/${watch}`);
    await page.getByText("Step 1 of").waitFor({ timeout: 120_000 });
    const opened = Math.round(performance.now() - start);
    const times = await page.evaluate(timeSeeks, [EVENTS, SEEKS]);
    const [median, p99, worst] = [0.5, 0.99, 1].map((share) =>
      times[Math.floor((SEEKS - 1) * share)].toFixed(1),
    );
    console.log(
      `${size}: opens in ${opened} ms; a seek: median ${median}, p99 ${p99}, worst ${worst} ms`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
