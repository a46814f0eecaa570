/** @import { Pending, Store } from "../state/store.js" */
/** @import { Diff, Message, Refusal, Request, Welcome } from "../types.js" */
import { fromServer, t } from "../language/translate.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";

const ENTER_ID = "enter";
/** Well inside the server's burst, so that a backlog is never rate limited. */
const MOST_UNANSWERED = 500;
/** The only refusals of a token that say it opens no seat. After any other, it is tried again. */
const NO_SUCH_SEAT = ["bad_token", "forbidden"];
/** Refusals of a first join that pass too quickly to trouble the person with. */
const PASSING = ["rate_limited", "server_error"];
/** From a node that a rolling upgrade has yet to replace. */
// eslint-disable-next-line no-restricted-syntax -- Matched against the untranslated refusal.
const NO_BATCHES = '"batch" is not a field';
/** @type {Refusal} */
const SEAT_GONE = {
  type: "error",
  code: "not_joined",
  message: t("your seat was given up meanwhile"),
};
const REASON_LOST = t("the server said no, and the connection broke before it said why");

/**
 * @typedef {object} ConnectionListener
 * @property {(welcome: Welcome) => void} onWelcome
 * @property {(reason?: string) => void} onOffline
 * @property {(refusal: Refusal, move: Pending) => void} onRefusal a command was rolled back
 * @property {(refusal: Refusal) => void} onSeatRefused I have no seat, and go on as a spectator
 * @property {(refusal: Refusal) => void} onEnded the session cannot even be watched
 */

/** Keeps a store in step with one session, across breaks, and sends each command exactly once. */
export class Connection {
  online = false;
  #session;
  #store;
  #listener;
  #socket;
  /** @type {{token: string} | {name: string} | undefined} The seat I have or want. */
  #seat;
  /** @type {Request | undefined} */
  #cursor;
  /** @type {string | undefined} */
  #offlineReason;
  #idPrefix = randomPrefix();
  #idCount = 0;
  #ended = false;
  #clockErrorMillis = 0;
  /** @type {WeakMap<Request, (refusal: Refusal) => boolean>} */
  #refusalHandlers = new WeakMap();
  /** @type {Set<string | undefined>} The ids that this socket has asked a receipt for. */
  #inDoubt = new Set();
  /** @type {Set<Request>} Those that wait for a pause to end. */
  #paused = new Set();

  /**
   * @param {object} options
   * @param {string} options.session either id
   * @param {string} [options.token]
   * @param {Store} options.store
   * @param {() => WebSocket} options.openSocket
   * @param {ConnectionListener} options.listener
   */
  constructor({ session, token, store, openSocket, listener }) {
    this.#session = session;
    this.#seat = token ? { token } : undefined;
    this.#store = store;
    this.#listener = listener;
    this.#socket = new ReconnectingSocket(openSocket, {
      onOpen: () => this.#enter(),
      onMessage: (message) => this.#receive(message),
      onBreak: () => this.#goOffline(),
    });
    this.#socket.open();
  }

  /** @param {string} name */
  sitDown(name) {
    if (this.#seat) return;
    this.#seat = { name };
    if (this.online) this.#enter();
  }

  /**
   * Shows a command's effect at once, and sends it now or when the connection is back.
   * @param {Request} command
   * @param {object} [guess] the patch that it is expected to bring
   * @param {(refusal: Refusal) => boolean} [onRefusal] true if the listener need not be told
   */
  send(command, guess, onRefusal) {
    const request = { ...command, id: `${this.#idPrefix}-${++this.#idCount}` };
    if (this.#store.unanswered.length >= MOST_UNANSWERED) {
      const message = t("too many moves are waiting to be sent");
      this.#listener.onRefusal({ type: "error", code: "rate_limited", message }, { request });
      return;
    }
    if (onRefusal) this.#refusalHandlers.set(request, onRefusal);
    this.#store.propose({ request, guess, late: !this.online });
    if (this.online) this.#socket.send(request);
  }

  /** @type {import("../types.js").PlayPage["point"]} */
  point(cell, holding, draggedTo) {
    this.#cursor = { type: "cursor", cell, holding, ...draggedTo };
    if (this.online && this.#store.me) this.#socket.send(this.#cursor);
  }

  /** The time by the server's clock, whatever this device's says. */
  serverNow() {
    return Date.now() - this.#clockErrorMillis;
  }

  /** For when the device wakes or its network is back. */
  probe() {
    if (!this.#ended) this.#socket.probe();
  }

  /** For when the device says that its network is gone. */
  reset() {
    if (!this.#ended) this.#socket.reset();
  }

  /** Leaves the session for good. */
  close() {
    this.#ended = true;
    this.#socket.close();
  }

  /** @param {{batch?: true}} [framing] */
  #enter(framing = { batch: true }) {
    this.online = false;
    const since = this.#store.confirmed ? this.#store.seq : undefined;
    const common = { id: ENTER_ID, session: this.#session, ...framing };
    if (this.#seat && "token" in this.#seat) {
      const pending = this.#store.unanswered.map((entry) => entry.request.id);
      this.#socket.send({ type: "join", ...common, ...this.#seat, since, pending });
    } else if (this.#seat) {
      this.#socket.send({ type: "join", ...common, ...this.#seat });
    } else {
      // A whole state, since the last one may have been a player's.
      this.#socket.send({ type: "watch", ...common });
    }
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "diff":
        if (message.seq !== this.#store.seq + 1) return this.#socket.reset();
        this.#store.diff(message);
        this.#sendIfResumed();
        return this.#watchIfUnseated(message);
      case "presence":
        return this.#store.setPresence(message);
      case "ack":
        return this.#store.settle(message.id);
      case "error":
        if (message.id === ENTER_ID && message.message.startsWith(NO_BATCHES))
          return this.#enter({});
        return this.#refused({ ...message, message: fromServer(message, message.message) });
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    this.#clockErrorMillis = Date.now() - welcome.now;
    const unseated = welcome.token ? [] : this.#store.unanswered;
    this.#store.welcome(welcome);
    for (const move of unseated) this.#giveUp(SEAT_GONE, move);
    // I asked for a seat while the request to watch was under way.
    if (this.#seat && !welcome.token) return this.#enter();
    this.#seat = welcome.token ? { token: welcome.token } : undefined;
    this.online = true;
    this.#offlineReason = undefined;
    this.#socket.resetBackoff();
    this.#sendAgain(welcome.applied);
    if (this.#cursor && welcome.token) this.#socket.send(this.#cursor);
    this.#listener.onWelcome(welcome);
  }

  /**
   * What a tab sent before the applied move was answered on its old socket. Sent again, one that
   * was refused could overwrite a later move, so the server is only asked whether it has it.
   * @param {string | undefined} applied
   */
  #sendAgain(applied) {
    const moves = this.#store.unanswered;
    const last = moves.findIndex(({ request }) => request.id === applied);
    this.#inDoubt.clear();
    this.#paused.clear();
    for (const [index, move] of moves.entries()) {
      const { id } = move.request;
      const wasAnswered = index <= last && !move.held && tabOf(id) === tabOf(applied ?? "");
      if (wasAnswered) this.#inDoubt.add(id);
      this.#socket.send(wasAnswered ? { type: "receipt", id } : move.request);
      if (!move.late) this.#store.amend(move, { late: true });
    }
  }

  #sendIfResumed() {
    if (this.#store.confirmed?.board.paused) return;
    for (const request of this.#paused) this.#socket.send(request);
    this.#paused.clear();
  }

  /** @type {(refusal: Refusal, move: Pending) => void} For one whose own answer never came. */
  #giveUp(refusal, move) {
    const wouldBeMissed = move.guess ? !this.#store.shows(move) : move.request.type === "chat";
    if (wouldBeMissed) this.#listener.onRefusal(refusal, { ...move, late: true });
  }

  /** @param {Diff} diff may have ended my seat: I left from another tab, or the host took it */
  #watchIfUnseated({ patch }) {
    const mine = patch.players?.[this.#store.me ?? ""];
    if (this.#seat && (mine?.left || mine?.vacant)) {
      this.#seat = undefined;
      this.#enter();
    }
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    if (refusal.code === "unavailable") {
      // The command may have been applied, so it stays pending until resuming tells.
      this.#retry(refusal);
    } else if (refusal.id === ENTER_ID || (!refusal.id && !this.online)) {
      // A frame that is refused before it is read gets a reply with no id.
      this.#entryRefused(refusal);
    } else {
      const move = this.#store.unanswered.find(({ request }) => request.id === refusal.id);
      if (move) this.#moveRefused(refusal, move);
    }
  }

  /** @type {(refusal: Refusal, move: Pending) => void} */
  #moveRefused(refusal, move) {
    const { request, guess } = move;
    if (refusal.code === "wrong_phase" && guess && this.#store.confirmed?.board.paused) {
      this.#paused.add(request);
      return this.#store.amend(move, { late: true, held: true });
    }
    this.#store.settle(request.id);
    if (this.#inDoubt.has(request.id)) this.#giveUp({ ...refusal, message: REASON_LOST }, move);
    else if (!this.#refusalHandlers.get(request)?.(refusal))
      this.#listener.onRefusal(refusal, move);
  }

  /** @param {Refusal} refusal */
  #entryRefused(refusal) {
    const { code } = refusal;
    const seat = this.#seat;
    if (code === "not_found" || (!seat && code === "bad_request")) {
      this.close();
      this.#listener.onEnded(refusal);
    } else if (seat && ("token" in seat ? NO_SUCH_SEAT.includes(code) : !PASSING.includes(code))) {
      this.#seat = undefined;
      this.#enter();
      this.#listener.onSeatRefused(refusal);
    } else {
      this.#retry(refusal);
    }
  }

  /** @param {Refusal} refusal my seat and my unanswered moves are kept for the next socket */
  #retry({ message }) {
    this.#offlineReason = message;
    this.#socket.reset();
  }

  #goOffline() {
    this.online = false;
    this.#listener.onOffline(this.#offlineReason);
  }
}

/** @param {string} id */
const tabOf = (id) => id.split("-")[0];

/** Ids belong to the seat, which other tabs and earlier visits share. */
function randomPrefix() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}
