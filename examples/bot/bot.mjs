// A bot that plays a co-op Kakuro or a jigsaw. It goes on where it was after the server restarts,
// or it does, and no move is lost or made twice. See docs/scripting.md.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import process from "node:process";
import { parseArgs } from "node:util";

const USAGE = "usage: bot.mjs http://HOST/s/SESSION [--name Bot] [--pace MILLIS] [--seat FILE]";
const RETRY_MILLIS = 500;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    name: { type: "string", default: "Bot" },
    pace: { type: "string", default: "1000" },
    seat: { type: "string" },
  },
});
const [, origin, session] = /^http(s?:\/\/[^/]+)\/s\/([\w-]+)/.exec(positionals[0]) ?? quit(USAGE);
const seatFile = options.seat ?? `${session}.seat.json`;

/**
 * What outlasts the process: the seat's token, and the one command that awaits its reply.
 *
 * @type {{token?: string, pending?: {id: string, type: string}}}
 */
const seat = existsSync(seatFile) ? JSON.parse(readFileSync(seatFile, "utf8")) : {};
let socket, state, seq;
/** After a move is refused, the seq at which it was. The bot waits for the board to change. */
let stuckAt;
/** From a welcome until its socket closes: the newest event that the welcome knew of. */
let head;
let resting = false;

/** Put your own play here. This asks the server's solver for a step, which the game must allow. */
function nextMove({ status }) {
  return status === "playing" ? { type: "step" } : undefined;
}

function connect() {
  const own = (socket = new WebSocket(`ws${origin}/ws`));
  const reconnect = () => {
    // A broken socket may report an error, a close, or both.
    if (socket !== own) return;
    if (head !== undefined) console.log("The connection broke. Trying again.");
    socket = head = undefined;
    setTimeout(connect, RETRY_MILLIS);
  };
  own.onerror = own.onclose = reconnect;
  own.onopen = () => {
    const { token, pending } = seat;
    const who = token
      ? { token, since: seq, pending: pending && [pending.id] }
      : { name: options.name };
    send({ type: "join", session, ...who });
  };
  own.onmessage = ({ data }) => {
    hear(JSON.parse(data));
    play();
  };
}

function hear(message) {
  if (message.type === "welcome") {
    // With no state, the diffs since the last one that the bot heard will follow.
    ({ seq, head, state = state } = message);
    remember({ token: message.token });
    console.log(`Seated as ${message.player}.`);
    if (seat.pending && seat.pending.id === message.applied) {
      console.log("The last move had been made.");
      remember({ pending: undefined });
    } else if (seat.pending) send(seat.pending);
  } else if (message.type === "diff") {
    state = merge(state, message.patch);
    seq = message.seq;
    console.log(`${seq}. ${message.by ?? "server"} ${message.event}`);
  } else if (message.type === "ack") {
    remember({ pending: undefined });
    rest(Number(options.pace));
  } else if (message.type === "error") {
    hearRefusal(message);
  }
}

function hearRefusal({ code, message }) {
  // The command may have been applied, so it stays pending. The server closes the socket.
  if (code === "unavailable") return;
  const isPassing = code === "busy" || code === "rate_limited";
  if (head === undefined && isPassing) return socket.close();
  remember({ pending: undefined });
  if (isPassing) return rest(RETRY_MILLIS);
  if (code !== "wrong_phase") quit(`${code}: ${message}`);
  console.log(`Waiting: ${message}.`);
  stuckAt = seq;
}

function play() {
  if (head === undefined || seq < head || seat.pending) return;
  if (state.status === "finished") {
    console.log("Finished.");
    process.exit(0);
  }
  const move = !resting && stuckAt !== seq && nextMove(state);
  if (!move) return;
  // On disk first, so that a restart can ask whether this very id was applied.
  remember({ pending: { ...move, id: randomUUID() } });
  send(seat.pending);
}

function rest(millis) {
  resting = true;
  setTimeout(() => {
    resting = false;
    play();
  }, millis);
}

function send(request) {
  socket.send(JSON.stringify(request));
}

/** By way of another file, so that a kill leaves the old seat or the new one, and never half. */
function remember(change) {
  writeFileSync(`${seatFile}.new`, JSON.stringify(Object.assign(seat, change)), { mode: 0o600 });
  renameSync(`${seatFile}.new`, seatFile);
}

/** JSON Merge Patch (RFC 7396). */
function merge(target, patch) {
  const isObject = (value) => value instanceof Object && !Array.isArray(value);
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function quit(why) {
  console.error(why);
  process.exit(1);
}

connect();
