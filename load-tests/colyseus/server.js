// A Kakuro room as one would write it in Colyseus: a digit in each cell, and each seat's count of
// moves, by which a client can tell which moves a patch holds. It has no rules and stores nothing.
// Usage: node server.js PORT [batched]
import { Room, Server } from "@colyseus/core";
import { defineTypes, Schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SEATS = 4;
const CELLS = 56;
const [port, batched] = process.argv.slice(2);

/** @type {(prefix: string, count: number) => string[]} */
const names = (prefix, count) => Array.from({ length: count }, (_, i) => prefix + i);
const MOVES = names("moves", SEATS);
const DIGITS = names("cell", CELLS);

class Grid extends Schema {}
defineTypes(
  Grid,
  Object.fromEntries([
    ...MOVES.map((name) => [name, "uint32"]),
    ...DIGITS.map((name) => [name, "uint8"]),
  ]),
);

class Kakuro extends Room {
  onCreate() {
    this.state = new Grid();
    // Without this, a timer patches every 50 ms.
    if (!batched) this.patchRate = null;
    this.onMessage("set", (client, { cell, digit }) => {
      const moves = MOVES[client.userData.seat];
      this.state[DIGITS[cell]] = digit;
      this.state[moves] = (this.state[moves] ?? 0) + 1;
      if (!batched) this.broadcastPatch();
    });
  }

  /** @type {(client: {userData?: object}, options: {seat: number}) => void} */
  onJoin(client, { seat }) {
    client.userData = { seat };
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("kakuro", Kakuro);
await server.listen(Number(port), "127.0.0.1");
console.log("ready at", port);
