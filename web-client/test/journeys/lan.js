import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

const HOST = "gridlog.test";
const WATCHER = "/journeys/watcher.js";

/** A page of the server's origin on which none of the client runs. */
export const BLANK = "/journeys/blank";

/** A script that throws, and leaves a promise rejected. */
export const FAULTY = "/journeys/faulty.js";

const OWN_FILES = {
  [FAULTY]: ["text/javascript", "Promise.reject(new Error('rejected')); throw new Error('thrown')"],
  [WATCHER]: ["text/javascript", readFileSync(new URL("watcher.js", import.meta.url))],
  [BLANK]: ["text/html", '<!doctype html><link rel="icon" href="data:," />'],
};

/**
 * The browsers' HTTP proxy. It gives a server on loopback a name that they do not trust as they do
 * localhost, and leads nowhere else. It adds watcher.js to each page, as WebKit's driver cannot.
 */
export class Lan {
  #server;
  #proxy = createServer((asked, answer) => this.#pass(asked, answer).catch(() => answer.destroy()));
  #sockets = new Set();

  static async around(server) {
    const lan = new Lan();
    lan.#server = server;
    lan.#proxy
      .on("connection", (socket) => lan.#sockets.add(socket))
      .on("connect", (asked, socket) => lan.#tunnel(asked, socket))
      .on("upgrade", (asked, socket) => lan.#tunnel(asked, socket))
      .listen(0, "127.0.0.1");
    await once(lan.#proxy, "listening");
    return lan;
  }

  get origin() {
    return `http://${this.#host}`;
  }

  get proxy() {
    return `127.0.0.1:${this.#proxy.address().port}`;
  }

  close() {
    this.#proxy.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  get #host() {
    return `${HOST}:${this.#server.port}`;
  }

  async #pass(asked, answer) {
    const { host, pathname, search } = new URL(asked.url);
    if (host !== this.#host) return answer.writeHead(403).end();
    if (pathname in OWN_FILES) {
      const [type, content] = OWN_FILES[pathname];
      return answer.writeHead(200, { "content-type": type }).end(content);
    }
    const isPage = asked.headers.accept?.startsWith("text/html");
    const onward = request(this.#server.url + pathname + search, {
      method: asked.method,
      headers: { ...asked.headers, ...(isPage && { "accept-encoding": "identity" }) },
      agent: false,
    });
    const [reply] = await once(asked.pipe(onward.on("error", () => answer.destroy())), "response");
    let body = await buffer(reply);
    const headers = { ...reply.headers };
    for (const name of ["connection", "transfer-encoding"]) delete headers[name];
    if (isPage && headers["content-type"]?.startsWith("text/html")) {
      body = `${body}`.replace("<head>", `<head><script src="${WATCHER}"></script>`);
      delete headers["content-length"];
    }
    answer.writeHead(reply.statusCode, headers).end(body);
  }

  /** For a WebSocket, WebKit sends its handshake to the proxy. The others ask for a tunnel first. */
  #tunnel({ method, url, headers }, socket) {
    socket.on("error", () => socket.destroy());
    if (headers.host !== this.#host) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const onward = connect({ host: "127.0.0.1", port: this.#server.port, noDelay: true }, () => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      if (method === "CONNECT") socket.write("HTTP/1.1 200 OK\r\n\r\n");
      else onward.write(`GET ${url.replace(this.origin, "")} HTTP/1.1\r\n${lines.join("")}\r\n`);
      socket.pipe(onward).pipe(socket);
    });
    onward.on("error", () => socket.destroy());
    socket.on("close", () => onward.destroy());
  }
}
