/** @import { Message, Presenter, Refusal, Request, State, Welcome } from "../../../types.js" */
import { fromServer, t } from "../../../language/translate.js";
import { openSocket } from "../../../net/api.js";
import { ReconnectingSocket } from "../../../net/reconnecting-socket.js";
import { plainId } from "../../../net/route.js";
import { mergePatch } from "../../../state/merge-patch.js";
import { myGames, seatToken } from "../../../state/storage.js";

const ENTER_ID = "enter";
const NO_SUCH_SEAT = ["bad_token", "forbidden"];

/**
 * @typedef {object} LiveListener
 * @property {() => void} [onEnter] on each new socket, which knows nothing of the last
 * @property {() => void} [onChange] of the state or the connection
 * @property {(position: Presenter) => void} [onPresenter]
 * @property {(refusal: Refusal) => void} [onRefusal] of what was told, and not asked
 */

/** The game behind a replay, as it is now. It is entered in this browser's seat, if there is one. */
export class LiveGame {
  /** @type {"closed" | "connecting" | "online" | "broken" | "gone"} */
  status = "closed";
  /** @type {State | undefined} */
  state;
  seq = 0;
  /** @type {string | undefined} */
  me;
  /** @type {string | undefined} The only id that may be passed on. */
  watch;
  #id;
  #socket;
  /** @type {string | undefined} */
  #refusedToken;
  /** @type {Set<LiveListener>} */
  #listeners = new Set();
  /** @type {Map<string | undefined, {request: Request, resolve: (value?: unknown) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();

  /** @param {string} id either of the game's */
  constructor(id) {
    this.#id = plainId(id);
    this.#socket = new ReconnectingSocket(() => openSocket(id), {
      onOpen: () => this.#enter(),
      onMessage: (message) => this.#receive(message),
      onBreak: () => this.#become("broken"),
    });
    const probe = () => this.#isWanted && this.#socket.probe();
    addEventListener("online", probe);
    addEventListener("offline", () => this.#isWanted && this.#socket.reset());
    document.addEventListener("visibilitychange", () => document.hidden || probe());
  }

  /** Looked up each time, since another tab may have sat down meanwhile. */
  get seat() {
    const session = myGames.get()?.find(({ watch }) => watch === this.#id)?.session ?? this.#id;
    const token = seatToken(session).get();
    return token && token !== this.#refusedToken ? { session, token } : undefined;
  }

  get #isWanted() {
    return this.status !== "closed" && this.status !== "gone";
  }

  /** @type {(listener: LiveListener) => () => void} Returns what stops it. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  open() {
    if (this.status === "online" && this.seat && !this.me) this.#enter();
    if (this.status !== "closed") return;
    this.#socket.open();
    this.#become("connecting");
  }

  /** Drops the socket, and takes a new one only for what is still unanswered. */
  close() {
    if (!this.#isWanted) return;
    this.#socket.close();
    this.#become("closed");
    if (this.#unanswered.size > 0) this.open();
  }

  /** @returns {Promise<string>} */
  watchId() {
    return new Promise((resolve, reject) => {
      const onChange = () => {
        if (this.watch) resolve(this.watch);
        else if (this.status === "gone") reject(new Error(t("This game was deleted")));
        else if (this.status !== "broken") return;
        else reject(new Error(t("the server cannot be reached; try again in a moment")));
        stop();
      };
      const stop = this.listen({ onChange });
      onChange();
      if (!this.watch) this.open();
    });
  }

  /** @param {Request} request is sent only if that can be done now */
  tell(request) {
    if (this.status === "online") this.#socket.send(request);
  }

  /**
   * Sends a command until it is answered. Its id keeps it from being applied twice.
   * @param {Request & {id: string}} request
   * @throws {Error} with a message for the user
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.status === "gone") throw new Error(t("This game was deleted"));
      this.#unanswered.set(request.id, { request, resolve, reject });
      this.tell(request);
    });
  }

  #enter() {
    const { seat } = this;
    const request = seat ? { type: "join", ...seat } : { type: "watch", session: this.#id };
    this.#socket.send({ ...request, id: ENTER_ID });
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "diff":
        if (message.seq !== this.seq + 1) return this.#socket.reset();
        this.seq = message.seq;
        this.state = mergePatch(this.state, message.patch);
        return this.#become(this.status);
      case "presenter":
        return this.#listeners.forEach((it) => it.onPresenter?.(message));
      case "ack":
        this.#unanswered.get(message.id)?.resolve();
        return this.#unanswered.delete(message.id);
      case "error":
        return this.#refused({ ...message, message: fromServer(message, message.message) });
    }
  }

  /** @param {Welcome} welcome */
  #welcome({ state, seq, player, watch }) {
    Object.assign(this, { state, seq, me: player, watch, status: "online" });
    this.#socket.resetBackoff();
    for (const { request } of this.#unanswered.values()) this.#socket.send(request);
    for (const listener of this.#listeners) listener.onEnter?.();
    this.#become("online");
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const { id, code, message } = refusal;
    const asked = this.#unanswered.get(id);
    if (code === "unavailable") {
      this.#socket.reset();
    } else if (asked) {
      this.#unanswered.delete(id);
      asked.reject(new Error(message));
    } else if (id !== ENTER_ID) {
      for (const listener of this.#listeners) listener.onRefusal?.(refusal);
    } else if (code === "not_found") {
      this.#socket.close();
      for (const { reject } of this.#unanswered.values()) reject(new Error(message));
      this.#unanswered.clear();
      this.#become("gone");
    } else if (this.seat && NO_SUCH_SEAT.includes(code)) {
      this.#refusedToken = this.seat.token;
      this.#enter();
    } else {
      this.#socket.reset();
    }
  }

  /** @param {LiveGame["status"]} status */
  #become(status) {
    this.status = status;
    for (const listener of this.#listeners) listener.onChange?.();
  }
}
