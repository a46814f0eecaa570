// Times a table of 1,000 pieces: opening it, dragging a group of 200, zooming, and eight players' drags.
import { AtTable, movesOf, playScript } from "../browser/table.js";
import { launchBrowser, User } from "../browser/user.js";
import { Server } from "../server.js";

const FRAMES = 300;
const OPENINGS = 3;
const CROWD = { players: 8, seconds: 15 };

/** Runs in the page. It notes when the table first has a piece on it and a player at it. */
function noteWhenPlayable() {
  const check = () => {
    const canvas = document.querySelector('body[data-role="player"] .jigsaw-table');
    const isPainted =
      canvas?.width > 1 &&
      canvas
        .getContext("2d")
        .getImageData(0, canvas.height / 4, canvas.width, 9)
        .data.some((value, i) => i % 4 === 3 && value === 255);
    if (isPainted) window.playableAt = performance.now();
    else requestAnimationFrame(check);
  };
  check();
}

/** Runs in the page. It sends the table an event a frame, and gives the time of each frame. */
async function timeFrames([kind, [x, y], frames]) {
  const canvas = document.querySelector(".jigsaw-table");
  const frame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  for (let i = 0, last = await frame(); i < frames; i++) {
    const at = {
      clientX: x + 120 * Math.sin(i / 15),
      clientY: y + 90 * Math.sin(i / 9),
      pointerId: 1,
    };
    const wheel = { clientX: x, clientY: y, deltaY: 12 * Math.cos(i / 20 + 1) };
    if (kind)
      canvas.dispatchEvent(
        kind === "drag" ? new PointerEvent("pointermove", at) : new WheelEvent("wheel", wheel),
      );
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

function report(what, gaps) {
  const perSecond = (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
  console.log(
    `${what}: ${perSecond.toFixed(1)} frames a second; the longest took ${Math.max(...gaps).toFixed(0)} ms`,
  );
}

/** Runs in the page. Each player reports a drag as often as the page does, and drops once a second. */
async function dragTogether([session, lies, seconds]) {
  const counts = { sent: 0, heard: 0, refused: 0 };
  const sockets = await Promise.all(
    lies.map(
      (_, seat) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/ws`);
          socket.onopen = () => socket.send(JSON.stringify({ type: "join", session }));
          socket.onmessage = ({ data }) => {
            const { type, holding } = JSON.parse(data);
            if (type === "error") counts.refused++;
            if (seat === 0 && holding) counts.heard++;
            resolve(socket);
          };
        }),
    ),
  );
  for (let tick = 1; tick <= 20 * seconds; tick++) {
    sockets.forEach((socket, seat) => {
      const at = {
        x: 5 * seat + Math.sin(tick / 9),
        y: -6 + 4 * Math.sin(tick / 20 + seat),
      };
      const piece = lies[seat].key;
      socket.send(JSON.stringify({ type: "cursor", holding: piece, ...at }));
      if (tick % 20 === seat) socket.send(JSON.stringify({ type: "move", piece, ...at }));
      if (seat > 0) counts.sent++;
    });
    await new Promise((done) => setTimeout(done, 50));
  }
  await new Promise((done) => setTimeout(done, 500));
  return counts;
}

const [server, browser] = [await Server.start(), await launchBrowser()];
try {
  const { session } = await server.create(
    { mode: "table", size: "25x40", picture: "night" },
    "jigsaw",
  );
  const user = await (await User.open(browser, `${server.url}/s/${session}`)).sitDown("Ann");
  const { page } = user;
  await page.addInitScript(noteWhenPlayable);
  await (await user.context.newCDPSession(page)).send("Network.clearBrowserCache");
  for (let i = 0; i < OPENINGS; i++) {
    await page.reload();
    const millis = await (await page.waitForFunction(() => window.playableAt)).jsonValue();
    console.log(`Playable ${i ? "again" : "with an empty cache"} after ${millis.toFixed(0)} ms`);
  }

  const ann = new AtTable(user, server);
  const lies = Object.values(await ann.lies());
  const isInGroup = ({ home }) => home.row < 10 && home.column < 20;
  const group = lies
    .filter(isInGroup)
    .sort((a, b) => a.home.row - b.home.row || a.home.column - b.home.column);
  await playScript(page, session, "Bob", movesOf(group, 1.5, 1.5));
  await page.getByText("199 of 1000").waitFor();

  const { seq } = await server.look(session);
  const point = await ann.pointOf("r5c10");
  await page.mouse.move(...point);
  const dragging = page.evaluate(timeFrames, ["drag", point, FRAMES]);
  await page.mouse.down();
  report("Picking up and dragging 200 pieces", await dragging);
  await page.mouse.up();
  await page.waitForTimeout(500);
  if ((await server.look(session)).seq !== seq + 1) throw new Error("nothing was dragged");
  report("Zooming", await page.evaluate(timeFrames, ["zoom", point, FRAMES]));

  const elsewhere = await User.open(browser, `${server.url}/healthz`);
  const loose = lies.filter((lie) => !isInGroup(lie)).slice(0, CROWD.players);
  const crowd = elsewhere.page.evaluate(dragTogether, [
    session,
    loose.map(({ key }) => ({ key })),
    CROWD.seconds,
  ]);
  await page.bringToFront();
  report("Watching eight drags", await page.evaluate(timeFrames, ["", point, 2 * FRAMES]));
  const { sent, heard, refused } = await crowd;
  console.log(
    `Of ${sent} reports of drags, another player heard ${heard}; ${refused} requests were refused`,
  );
} finally {
  await browser.close();
  await server.close();
}
