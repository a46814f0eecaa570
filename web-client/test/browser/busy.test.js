import { test } from "node:test";
import { TINY, useApp } from "./fixture.js";
import { eventually } from "./user.js";

const app = useApp();

/** Stands between a page and the server, and refuses each join while `busy` is set. */
function overload() {
  const proxy = {
    busy: false,
    prepare: (page) =>
      page.routeWebSocket(/\/ws\b/, (socket) => {
        const server = socket.connectToServer();
        proxy.disconnect = () => Promise.all([socket.close(), server.close()]);
        socket.onMessage((text) => {
          const { type, id } = JSON.parse(text);
          if (!proxy.busy || type !== "join") return server.send(text);
          const message = "the server is short of memory; try again later";
          socket.send(JSON.stringify({ type: "error", id, code: "busy", message }));
        });
      }),
  };
  return proxy;
}

test("a player whose resume is refused as busy keeps the seat and the offline moves", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const proxy = overload();
  const ann = await app.seat(session, "Ann", undefined, proxy.prepare);
  proxy.busy = true;
  await proxy.disconnect();
  await ann.page.locator("#banner").waitFor();
  await ann.keys("1");
  await eventually(
    () => ann.text("#banner"),
    "The server is short of memory. Reconnecting… 1 move will be sent.",
  );

  proxy.busy = false;
  await eventually(() => app.server.digits(session), { r2c2: 1 });
  await eventually(() => ann.texts("#players .note"), ["you · host"]);
});

test("a first join that is refused as busy says why, and can be tried again", async () => {
  const proxy = overload();
  proxy.busy = true;
  const ann = await app.visit("/", undefined, proxy.prepare);
  await ann.button("Play Kakuro");
  await eventually(
    () => ann.text("#join-problem"),
    "The server is short of memory; try again later.",
  );

  proxy.busy = false;
  await ann.sitDown("Ann");
});
