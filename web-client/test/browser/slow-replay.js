import { once } from "node:events";
import { createServer } from "node:http";

/** Stands between a browser and a server, and lets whole replays through only as it is told. */
export async function slowReplays(server) {
  const asked = [];
  const proxy = createServer(async (request, response) => {
    const answer = await fetch(server.url + request.url);
    const body = await answer.text();
    const headers = [...answer.headers].filter(([name]) => /^(content-type|gridlog)/.test(name));
    response.writeHead(answer.status, Object.fromEntries(headers));
    if (!request.url.endsWith("/replay")) return void response.end(body);
    asked.push({ response, body, sent: 0 });
    proxy.emit("replay");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  async function current() {
    if (asked.length === 0) await once(proxy, "replay");
    return asked[0];
  }

  async function finish(how) {
    how(await current());
    asked.shift();
  }

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Sends the frames up to a seq, and a piece of the next. */
    async sendTo(seq) {
      const replay = await current();
      const end = replay.body.split("\n", seq).join("\n").length + 10;
      replay.response.write(replay.body.slice(replay.sent, end));
      replay.sent = end;
    },
    sendRest: () => finish(({ response, body, sent }) => response.end(body.slice(sent))),
    breakOff: () => finish(({ response }) => response.destroy()),
    endEarly: () => finish(({ response }) => response.end()),
    close() {
      proxy.closeAllConnections();
      proxy.close();
    },
  };
}
