// Times the replay page: its first frame, the loading of the rest, and seeks.
import { launchBrowser } from "../browser/user.js";
import { longRecording } from "../long-recording.js";
import { Server } from "../server.js";

const RECORDINGS = [
  ["13x13", 200],
  ["13x13", 20_000],
  ["25x25", 20_000],
];
const SEEKS = 300;

/** In the page: the times since navigation of the first frame, and of the one with all loaded. */
function watchOpening() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const timeOf = async (isSo) => {
    while (!isSo()) await painted();
    // The board is painted in the frame after the one that fills in the page.
    await painted();
    return Math.round(performance.now());
  };
  window.opening = (async () => ({
    first: await timeOf(() => document.getElementById("counter")?.textContent),
    all: await timeOf(() => !document.getElementById("summary-open").disabled),
  }))();
}

/** In the page: each from the slider's event to the end of the frame that shows the step. */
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

/** Opens a replay with an empty browser cache, and prints how long that took. */
async function open(watch, label) {
  const page = await browser.newPage();
  await page.addInitScript(watchOpening);
  await page.goto(`${server.url}/r/${watch}`);
  const { first, all } = await page.evaluate(() => window.opening);
  console.log(`${label}: first frame ${first} ms, all loaded ${all} ms`);
  return page;
}

try {
  for (const [size, events] of RECORDINGS) {
    const name = `${size}, ${events} events`;
    const watch = await longRecording(server, size, events);
    await server.kill();
    await server.restart();
    // It listens before it has opened its database.
    await fetch(`${server.url}/healthz`);
    await (await open(watch, `${name}, server just started`)).close();
    const page = await open(watch, `${name}, opened before`);
    const times = await page.evaluate(timeSeeks, [events, SEEKS]);
    const [median, p99, worst] = [0.5, 0.99, 1].map((share) =>
      times[Math.floor((SEEKS - 1) * share)].toFixed(1),
    );
    console.log(`${name}, a seek: median ${median}, p99 ${p99}, worst ${worst} ms`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
