// Counts frames while a piece is dragged across a 25×25 jigsaw that is all but complete.
import { launchBrowser, User } from "../browser/user.js";
import { Server } from "../server.js";

const FRAMES = 300;

/** Moves the pointer once a frame, and returns the time from each frame to the next. */
async function timeFrames(frames) {
  const slot = document.querySelector(".tray button:not([hidden])");
  const board = document.querySelector("#board-area canvas").getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  slot.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  const gaps = [];
  for (let i = 0, last = await frame(); i < frames; i++) {
    const [x, y] = [Math.cos(i / 15), Math.sin(i / 15)].map((share) => 0.4 * share * board.height);
    const at = { clientX: board.x + board.width / 2 + x, clientY: board.y + board.height / 2 + y };
    dispatchEvent(new PointerEvent("pointermove", at));
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  if (!document.querySelector(".dragged")) throw new Error("no piece was dragged");
  return gaps;
}

const [server, browser] = [await Server.start(), await launchBrowser()];
try {
  const { session } = await server.create({ size: "25x25", seed: 1 }, "jigsaw");
  const ann = await User.open(browser, `${server.url}/s/${session}`);
  await ann.sitDown("Ann");
  await ann.page.evaluate(async () => {
    const step = [...document.querySelectorAll(".tool")].find((it) => it.textContent === "Step");
    for (let i = 1; i <= 600; i++) {
      step.click();
      if (i % 50 === 0) await new Promise((done) => setTimeout(done, 500));
    }
  });
  await ann.page.getByText("600 of 624").waitFor();
  const gaps = await ann.page.evaluate(timeFrames, FRAMES);
  const perSecond = (1000 * FRAMES) / gaps.reduce((a, b) => a + b);
  console.log(
    `${perSecond.toFixed(1)} frames a second; the longest took ${Math.max(...gaps).toFixed(0)} ms`,
  );
} finally {
  await browser.close();
  await server.close();
}
