import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection } from "../../src/assets/net/connection.js";
import { Store } from "../../src/assets/state/store.js";

const STATE = { players: { p1: { name: "Ann" } }, board: { cells: {} } };
const WELCOME = { type: "welcome", id: "enter", player: "p1", token: "t", seq: 2, head: 2 };
const digit = (cell, value) => ({ board: { cells: { [cell]: { digit: value } } } });

let sockets, store, connection, refusals, offlineReason;
const socket = () => sockets.at(-1);
const hear = (message) => socket().onmessage({ data: JSON.stringify(message) });
const refuseEntry = (code) => hear({ type: "error", id: "enter", code, message: "not now" });
const sentAfterJoin = () =>
  socket()
    .sent.slice(1)
    .map(({ type, id }) => `${type} ${id}`);
const cells = () => store.state.board.cells;

function set(cell, value) {
  connection.send({ type: "set", cell, digit: value }, digit(cell, value));
  return store.unanswered.at(-1).request.id;
}

function reconnect() {
  mock.timers.tick(2000);
  socket().onopen();
}

function openSocket() {
  const sent = [];
  sockets.push({ sent, send: (text) => sent.push(JSON.parse(text)), close() {} });
  return socket();
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [sockets, refusals, store] = [[], [], new Store()];
  const onRefusal = ({ code }) => refusals.push(code);
  const listener = {
    onWelcome() {},
    onOffline: (reason) => (offlineReason = reason),
    onRefusal,
    onSeatRefused: onRefusal,
    onEnded: onRefusal,
  };
  connection = new Connection({ session: "s", token: "t", store, openSocket, listener });
  socket().onopen();
  hear({ ...WELCOME, state: STATE });
});

afterEach(() => mock.timers.reset());

test("a node that knows no batches is asked again without them", () => {
  socket().onclose();
  reconnect();
  hear({ type: "error", id: "enter", code: "bad_request", message: '"batch" is not a field' });
  assert.deepEqual(
    socket().sent.map(({ token, batch }) => [token, batch]),
    [
      ["t", true],
      ["t", undefined],
    ],
  );
  assert.deepEqual(refusals, []);
});

test("my move shows at once, and stays when it is confirmed", () => {
  const id = set("r2c2", 1);
  assert.deepEqual(cells(), { r2c2: { digit: 1 } });
  hear({ type: "diff", seq: 3, patch: digit("r2c2", 1) });
  hear({ type: "ack", id, seq: 3 });
  assert.deepEqual([cells(), store.unanswered], [{ r2c2: { digit: 1 } }, []]);
});

test("a refused move is rolled back, and the moves after it stay", () => {
  const id = set("r2c2", 1);
  set("r2c3", 2);
  hear({ type: "error", id, code: "bad_cell", message: "no" });
  assert.deepEqual([cells(), refusals], [{ r2c3: { digit: 2 } }, ["bad_cell"]]);
});

test("after a break, only the moves after the last applied one are sent again", () => {
  const ids = [set("r2c2", 1), set("r2c3", 2)];
  socket().onclose();
  ids.push(set("r3c2", 3));
  reconnect();
  assert.deepEqual(socket().sent, [
    { type: "join", id: "enter", session: "s", batch: true, token: "t", since: 2, pending: ids },
  ]);

  hear({ ...WELCOME, head: 3, applied: ids[1] });
  assert.deepEqual(sentAfterJoin(), [`receipt ${ids[0]}`, `receipt ${ids[1]}`, `set ${ids[2]}`]);
  assert.equal(cells().r2c3.digit, 2, "no flicker while its diff is on the way");

  hear({ type: "diff", seq: 3, patch: digit("r2c3", 2) });
  hear({ type: "error", id: ids[0], code: "not_found", message: "not in the log" });
  hear({ type: "ack", id: ids[1], seq: 3, duplicate: true });
  assert.deepEqual(cells(), { r2c3: { digit: 2 }, r3c2: { digit: 3 } });
  assert.deepEqual(refusals, ["not_found"], "the one that was not applied is reported");
});

test("another tab's moves, and held ones, are sent although a later move was applied", () => {
  store.propose({ request: { type: "set", id: "other-1" } });
  const held = set("r2c2", 1);
  hear({ type: "diff", seq: 3, patch: { board: { paused: true } } });
  hear({ type: "error", id: held, code: "wrong_phase", message: "paused" });
  const applied = set("r2c3", 2);
  socket().onclose();
  reconnect();
  hear({ ...WELCOME, seq: 3, head: 4, applied });

  assert.deepEqual(sentAfterJoin(), ["set other-1", `set ${held}`, `receipt ${applied}`]);
  assert.deepEqual(refusals, []);
});

test("a move that may have been applied stays pending until resuming tells", () => {
  const id = set("r2c2", 1);
  hear({ type: "error", id, code: "unavailable", message: "disk full" });
  reconnect();
  assert.deepEqual([socket().sent[0].pending, refusals], [[id], []]);
});

test("a gap in the diffs is never applied", () => {
  hear({ type: "diff", seq: 4, patch: digit("r2c2", 1) });
  reconnect();
  assert.deepEqual([cells(), sockets.length, socket().sent[0].since], [{}, 2, 2]);
});

test("the messages of an array frame are taken in order", () => {
  const [kept, refused] = [set("r2c2", 1), set("r2c3", 2)];
  const seen = [];
  store.onDiff(({ seq }) => seen.push([seq, store.unanswered.length]));
  hear([
    { type: "diff", seq: 3, patch: digit("r2c2", 1) },
    { type: "diff", seq: 4, patch: digit("r2c2", 5) },
    { type: "ack", id: kept, seq: 3 },
    { type: "error", id: refused, code: "bad_cell", message: "no" },
  ]);
  assert.deepEqual(seen, [
    [3, 2],
    [4, 2],
  ]);
  assert.deepEqual(
    [cells(), store.unanswered, refusals],
    [{ r2c2: { digit: 5 } }, [], ["bad_cell"]],
  );
});

test("a welcome and the diffs that were missed may share a frame", () => {
  socket().onclose();
  reconnect();
  hear([
    { ...WELCOME, head: 3 },
    { type: "diff", seq: 3, patch: digit("r2c2", 1) },
  ]);
  assert.deepEqual([connection.online, cells()], [true, { r2c2: { digit: 1 } }]);
});

test("the rest of a frame is dropped with its socket", () => {
  const id = set("r2c2", 1);
  hear([
    { type: "diff", seq: 4, patch: digit("r2c2", 1) },
    { type: "ack", id, seq: 4 },
  ]);
  reconnect();
  assert.deepEqual([sockets.length, socket().sent[0].pending], [2, [id]]);
});

test("a socket that has gone silent is replaced", () => {
  mock.timers.tick(20_000);
  assert.equal(socket().sent.at(-1).type, "ping");
  mock.timers.tick(12_000);
  reconnect();
  assert.equal(sockets.length, 2);
});

test("a token that no longer opens a seat falls back to watching", () => {
  socket().onclose();
  reconnect();
  hear({ type: "error", id: "enter", code: "bad_token", message: "no" });
  assert.deepEqual([socket().sent.at(-1).type, refusals], ["watch", ["bad_token"]]);
});

for (const [code, id] of [
  ...["busy", "rate_limited", "server_error", "session_full", "too_large", "a_later_code"].map(
    (it) => [it, "enter"],
  ),
  ["busy", undefined],
]) {
  test(`${code}${id ? "" : " with no id"} on a resume keeps my seat and my offline moves`, () => {
    socket().onclose();
    const move = set("r2c2", 1);
    reconnect();
    hear({ type: "error", id, code, message: "not now" });
    assert.deepEqual([socket().sent.length, refusals, offlineReason], [1, [], "not now"]);

    reconnect();
    hear(WELCOME);
    const [join, resent] = socket().sent;
    assert.deepEqual([join.token, join.pending, resent.id], ["t", [move], move]);
  });
}

function becomeSpectator() {
  hear({ type: "diff", seq: 3, patch: { players: { p1: { left: true } } } });
  hear({ type: "welcome", id: "enter", seq: 3, head: 3, state: STATE });
}

test("a spectator who is refused as busy tries again", () => {
  becomeSpectator();
  socket().onclose();
  reconnect();
  refuseEntry("busy");
  reconnect();
  assert.deepEqual([sockets.length, socket().sent[0].type, refusals], [3, "watch", []]);
});

test("a first join that is refused as busy is reported, and I go on watching", () => {
  becomeSpectator();
  connection.sitDown("Bob");
  refuseEntry("busy");
  assert.deepEqual([socket().sent.at(-1).type, refusals], ["watch", ["busy"]]);
});

test("a session that is gone is not asked for again", () => {
  socket().onclose();
  reconnect();
  refuseEntry("not_found");
  mock.timers.tick(60_000);
  assert.deepEqual([sockets.length, refusals], [2, ["not_found"]]);
});
