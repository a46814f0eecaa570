/** @import { Diff, Presence, Request, State, Welcome } from "../types.js" */
import { mergePatch } from "./merge-patch.js";

/**
 * A command of mine that the server has not answered.
 * @typedef {object} Pending
 * @property {Request & {id: string}} request
 * @property {object} [guess] the patch that it is expected to bring
 * @property {boolean} [late] it could not be sent when it was made, so its player has gone on
 * @property {boolean} [held] it was refused in a pause, and goes again when play resumes
 */

/** The state that the server has confirmed, with my pending moves on top. */
export class Store {
  /** @type {State | undefined} */
  confirmed;
  seq = 0;
  /** @type {string | undefined} My seat; a spectator has none. */
  me;
  /** @type {Map<string, string | undefined>} The other players online, and their cursors. */
  presence = new Map();
  /** @type {Map<string, string>} What some of them hold. */
  holdings = new Map();
  /** @type {Map<string, {piece: string, x: number, y: number, turn?: number}>} And where to. */
  drags = new Map();
  /** @type {Pending[]} */
  #pending;
  /** @type {State | undefined} */
  #state;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Set<(diff: Diff) => void>} */
  #diffListeners = new Set();

  /** @param {Pending[]} [pending] what was unanswered when the page was last open */
  constructor(pending = []) {
    this.#pending = pending;
  }

  /** What to show. It is there from the first welcome on. */
  get state() {
    // eslint-disable-next-line no-restricted-syntax -- A programmer's error.
    if (!this.#state) throw new Error("no state before the first welcome");
    return this.#state;
  }

  get isHost() {
    return this.me !== undefined && this.me === this.state.host;
  }

  /** Where the other players point, and what they hold. */
  get cursors() {
    return [...this.presence].flatMap(([player, cell]) => {
      if (!cell) return [];
      const { name } = this.state.players[player];
      return { player, name, cell, holding: this.holdings.get(player) };
    });
  }

  /** My commands that have no reply yet, oldest first. Any change makes a new array. */
  get unanswered() {
    return this.#pending;
  }

  /** @param {() => void} listener called after every change */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** @param {(diff: Diff) => void} listener called for each event, once the state has taken it in */
  onDiff(listener) {
    this.#diffListeners.add(listener);
  }

  /** @param {Welcome} welcome */
  welcome({ player, seq, state }) {
    this.me = player;
    this.seq = seq;
    this.confirmed = state ?? this.confirmed;
    this.presence = new Map();
    this.holdings = new Map();
    this.drags = new Map();
    if (!player) this.#pending = [];
    this.#update();
  }

  /** @param {Diff} diff the one after `seq` */
  diff(diff) {
    this.seq = diff.seq;
    // A player's move ends their drag, though the word of that comes a moment later.
    if (diff.by && this.drags.delete(diff.by)) this.holdings.delete(diff.by);
    this.confirmed = mergePatch(this.confirmed, diff.patch);
    this.#update();
    for (const listener of this.#diffListeners) listener(diff);
  }

  /** @param {Presence} presence */
  setPresence({ player, online, cell, holding, x, y, turn }) {
    if (holding && x !== undefined && y !== undefined)
      this.drags.set(player, { piece: holding, x, y, turn });
    else this.drags.delete(player);
    if (holding) this.holdings.set(player, holding);
    else this.holdings.delete(player);
    if (online) this.presence.set(player, cell);
    else this.presence.delete(player);
    this.#notify();
  }

  /** @param {Pending} entry */
  propose(entry) {
    this.#pending = [...this.#pending, entry];
    this.#update();
  }

  /** @type {(entry: Pending, change: Pick<Pending, "late" | "held">) => void} */
  amend(entry, change) {
    this.#pending = this.#pending.map((each) => (each === entry ? { ...entry, ...change } : each));
    this.#notify();
  }

  /**
   * Ends a command's guess. After an ack its diff has come; after a refusal, this is the rollback.
   * @param {string | undefined} id
   */
  settle(id) {
    this.#pending = this.#pending.filter((each) => each.request.id !== id);
    this.#update();
  }

  /** @param {Pending} entry whether the confirmed state is already as the move would make it */
  shows({ guess }) {
    const guessed = guess && mergePatch(this.confirmed, guess);
    return JSON.stringify(guessed) === JSON.stringify(this.confirmed);
  }

  #update() {
    if (!this.confirmed) return;
    this.#state = this.#pending.reduce(
      (state, { guess }) => (guess ? mergePatch(state, guess) : state),
      this.confirmed,
    );
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
