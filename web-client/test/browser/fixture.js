import { after, afterEach, before } from "node:test";
import { Server } from "../server.js";
import { DESKTOP, launchBrowser, User } from "./user.js";

export const TINY = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
export const COLOURS = { p1: "#1d5fd1", p2: "#9e5b00", conflict: "#d1242f", selected: "#ffdf7e" };

const servers = new Map();
const browsers = [];
/** A file has a browser to itself while it runs, since a browser has only one clipboard. */
const idleBrowsers = [];

after(() =>
  Promise.allSettled([...servers.values(), ...browsers].map(async (it) => (await it).close())),
);

function newBrowser() {
  browsers.push(launchBrowser());
  return browsers.at(-1);
}

/** Other files play on it meanwhile, so a test must not stop it, or count on an empty lobby. */
function sharedServer(...flags) {
  if (!servers.has(`${flags}`)) servers.set(`${flags}`, Server.start(...flags));
  return servers.get(`${flags}`);
}

/** A second shared server, which knows nothing of the first one's games, and takes no photos. */
export const otherServer = () => sharedServer("--uploads", "off");

/** Spares a test the three seconds before each start. */
export const skipCountdown = (page) =>
  page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace('"countdown":3', '"countdown":0'));
    };
  });

/** Keeps a page's timers from ringing if they are this long, so that it waits for the test. */
export const holdTimersFrom = (millis) => (page) =>
  page.addInitScript((shortest) => {
    const later = setTimeout;
    window.setTimeout = (action, delay) => (delay >= shortest ? 0 : later(action, delay));
  }, millis);

/** Runs in the page. Leaves a name as the start page does, for the first load only. */
function arriveAs([session, name]) {
  if (location.pathname !== `/s/${session}` || sessionStorage.hasArrived) return;
  sessionStorage.hasArrived = true;
  sessionStorage[`gridlog:arriving:${session}`] = JSON.stringify(name);
}

/**
 * A server and a browser for a file's tests. Each test's users leave when it ends.
 * @param {() => Promise<Server>} [startServer] for a file that cannot use the shared one
 */
export function useApp(startServer) {
  const users = [];
  let filesServer;
  const app = {
    async visit(address, device = DESKTOP, prepare) {
      const url = new URL(address, app.server.url).href;
      // Each click would wait for what moves to come to rest. The journeys have the animations.
      const user = await User.open(
        app.browser,
        url,
        { reducedMotion: "reduce", ...device },
        prepare,
      );
      users.push(user);
      return user;
    },
    /** Opens the start page, and says who I am. */
    async openStartPage(name, device, address = "/") {
      const user = await app.visit(address, device);
      await user.page.getByLabel("Playing as").fill(name);
      return user;
    },
    /** Seats someone without the dialog, for which there is `sitDown`. */
    async seat(session, name, device, prepare) {
      const user = await app.visit(`/s/${session}`, device, async (page) => {
        await prepare?.(page);
        await page.addInitScript(arriveAs, [session, name]);
      });
      await user.seated();
      return user;
    },
    /** Gives this test a server of its own, which it may kill. Returns the usual one. */
    async useOwnServer() {
      app.server = await Server.start();
      return filesServer;
    },
  };
  before(async () => {
    [filesServer, app.browser] = await Promise.all([
      (startServer ?? sharedServer)(),
      idleBrowsers.pop() ?? newBrowser(),
    ]);
    app.server = filesServer;
  });
  afterEach(async () => {
    const { server } = app;
    app.server = filesServer;
    try {
      await Promise.all(users.splice(0).map((user) => user.close()));
    } finally {
      if (server !== filesServer) await server.close();
    }
  });
  after(async () => {
    if (startServer) await filesServer?.close();
    if (app.browser) idleBrowsers.push(app.browser);
  });
  return app;
}
