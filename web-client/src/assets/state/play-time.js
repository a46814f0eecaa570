/** @import { Store } from "./store.js" */
/** @import { State, Welcome } from "../types.js" */

/** As on the server: of a longer gap between two events, only this much counts as play. */
export const LONGEST_COUNTED_GAP_MILLIS = 5 * 60 * 1000;

/** @param {State} state */
export const isRunning = ({ status, board }) => status === "playing" && !board?.paused;

/** The time that a game has been played for, without its breaks. */
export class PlayTime {
  #store;
  #millis = 0;
  /** @type {number | undefined} The time of the latest event, unless the game waits for a player. */
  #at;
  #head = 0;
  #wasPlaying = false;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    store.onDiff(({ seq, at }) => {
      if (seq > this.#head) {
        if (this.#wasPlaying) this.#millis += this.#since(at);
        this.#at = at;
      }
      this.#wasPlaying = isRunning(store.state);
    });
  }

  /** @param {Pick<Welcome, "played" | "head">} welcome */
  set({ played, head }) {
    this.#millis = played.millis;
    this.#at = played.at;
    this.#head = head;
    this.#wasPlaying = isRunning(this.#store.state);
  }

  /** @param {number} now by the server's clock */
  read(now) {
    if (!isRunning(this.#store.state)) return { millis: this.#millis, running: false };
    const gap = this.#since(now);
    const running = this.#at !== undefined && gap < LONGEST_COUNTED_GAP_MILLIS;
    return { millis: this.#millis + gap, running };
  }

  /** @param {number} now */
  #since(now) {
    return Math.max(0, Math.min(now - (this.#at ?? now), LONGEST_COUNTED_GAP_MILLIS));
  }
}
