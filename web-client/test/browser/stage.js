import { after, afterEach, before } from "node:test";
import { Server } from "../server.js";
import { launchBrowser, Visitor } from "./visitor.js";

export const TINY = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
export const COLOURS = { p1: "#1d5fd1", p2: "#a35f00", conflict: "#d1242f", selected: "#ffdf7e" };

/** One server and one browser for a file's tests. Each test's visitors leave when it ends. */
export function setStage() {
  const visitors = [];
  const stage = {
    async visit(address, device, prepare) {
      const url = new URL(address, stage.server.url).href;
      visitors.push(await Visitor.open(stage.browser, url, device, prepare));
      return visitors.at(-1);
    },
    /** Opens the start page, and says who I am. */
    async arrive(name, device, address = "/") {
      const visitor = await stage.visit(address, device);
      await visitor.page.getByLabel("Playing as").fill(name);
      return visitor;
    },
    async seat(session, name, device, prepare) {
      return (await stage.visit(`/s/${session}`, device, prepare)).sitDown(name);
    },
  };
  before(async () => {
    stage.server = await Server.start();
    stage.browser = await launchBrowser();
  });
  afterEach(() => Promise.all(visitors.splice(0).map((visitor) => visitor.close())));
  after(async () => {
    await stage.browser?.close();
    await stage.server?.close();
  });
  return stage;
}
