import { after, afterEach, before } from "node:test";
import { Server } from "../server.js";
import { launchBrowser, User } from "./user.js";

export const TINY = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
export const COLOURS = { p1: "#1d5fd1", p2: "#9e5b00", conflict: "#d1242f", selected: "#ffdf7e" };

/** One server and one browser for a file's tests. Each test's users leave when it ends. */
export function useApp(startServer = () => Server.start()) {
  const users = [];
  const app = {
    async visit(address, device, prepare) {
      const url = new URL(address, app.server.url).href;
      users.push(await User.open(app.browser, url, device, prepare));
      return users.at(-1);
    },
    /** Opens the start page, and says who I am. */
    async openStartPage(name, device, address = "/") {
      const user = await app.visit(address, device);
      await user.page.getByLabel("Playing as").fill(name);
      return user;
    },
    async seat(session, name, device, prepare) {
      return (await app.visit(`/s/${session}`, device, prepare)).sitDown(name);
    },
  };
  before(async () => {
    app.server = await startServer();
    app.browser = await launchBrowser();
  });
  afterEach(() => Promise.all(users.splice(0).map((user) => user.close())));
  after(async () => {
    await app.browser?.close();
    await app.server?.close();
  });
  return app;
}
