/** @import { Message, Request } from "../types.js" */

const FIRST_RETRY_MILLIS = 200;
const LONGEST_RETRY_MILLIS = 2000;
const QUIET_MILLIS = 20_000;
/** By then the server has given up on a connection, which can only have been asleep. */
const ASLEEP_MILLIS = 60_000;

/** Longer than the server lets a solver run. */
const REPLY_TIMEOUT_MILLIS = 12_000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} onOpen
 * @property {(message: Message) => void} onMessage
 * @property {() => void} onBreak
 */

/**
 * A WebSocket that keeps itself open. A browser can take minutes to notice a dead network, so this
 * one also breaks when a request meets silence, and asks something itself when it has been quiet.
 */
export class ReconnectingSocket {
  #openSocket;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #retryMillis = FIRST_RETRY_MILLIS;
  #awaitingAnswer = false;
  #heardAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {() => WebSocket} openSocket
   * @param {SocketListener} listener
   */
  constructor(openSocket, listener) {
    this.#openSocket = openSocket;
    this.#listener = listener;
  }

  open() {
    const socket = this.#openSocket();
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => this.#listener.onOpen();
    socket.onclose = () => this.reset();
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      this.#awaitingAnswer = false;
      this.#after(QUIET_MILLIS, () => this.probe());
      // A frame is one message, or an array of them.
      for (const message of [JSON.parse(data)].flat()) {
        // One may drop the socket. The rest are then lost with it, as later frames are.
        if (this.#socket === socket) this.#listener.onMessage(message);
      }
    };
    this.#expectAnswer();
  }

  /** @param {Request} request */
  send(request) {
    this.#socket?.send(JSON.stringify(request));
    if (request.type !== "cursor") this.#expectAnswer();
  }

  /** Finds out now whether the socket works, as after the device has slept. */
  probe() {
    if (Date.now() - this.#heardAt > ASLEEP_MILLIS) this.reset();
    if (!this.#socket) this.open();
    else if (!this.#awaitingAnswer) this.send({ type: "ping" });
  }

  /** The server has let me in, so the next break is retried quickly again. */
  resetBackoff() {
    this.#retryMillis = FIRST_RETRY_MILLIS;
  }

  /** Drops the socket, and opens another after a pause. */
  reset() {
    this.close();
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(this.#retryMillis * (0.5 + Math.random() / 2), () => this.open());
    this.#retryMillis = Math.min(this.#retryMillis * 2, LONGEST_RETRY_MILLIS);
    this.#listener.onBreak();
  }

  close() {
    clearTimeout(this.#timer);
    this.#awaitingAnswer = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #expectAnswer() {
    if (this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    this.#after(REPLY_TIMEOUT_MILLIS, () => this.reset());
  }

  /**
   * @param {number} millis
   * @param {() => void} action replaces whatever was due
   */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }
}
