/** @import { Recording } from "./recording.js" */

const LONGEST_IDLE_MILLIS = 2000;

/** Steps that were appended together still take a moment each. */
const SHORTEST_STEP_MILLIS = 60;

/** Where a replay stands, and how it moves on by itself. */
export class Playhead {
  seq = 1;
  playing = false;
  speed = 1;
  /** The time for each step, or 0 for the time that it really took. */
  fixedMillis = 0;
  skipsIdle = true;
  /** @type {string | undefined} Only this player's steps are stopped at. */
  following;
  #recording;
  #onMove;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Recording} recording
   * @param {() => void} onMove
   */
  constructor(recording, onMove) {
    this.#recording = recording;

    this.#onMove = onMove;
  }

  /** @param {number} seq */
  seek(seq) {
    this.seq = Math.max(1, Math.min(this.#recording.length, seq));
    this.playing &&= this.seq < this.#recording.length;
    this.retime();
  }

  /** @param {number} seq or the latest step before it that is not on a rival's board */
  seekFollowed(seq) {
    const isRivals = (/** @type {string | undefined} */ owner) => owner && owner !== this.following;
    while (this.following && isRivals(this.#recording.step(seq).owner)) seq--;
    this.seek(seq);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.playing = false;
    this.seek(this.#neighbour(direction));
  }

  toggle() {
    this.playing = !this.playing;
    this.seek(this.playing && this.seq === this.#recording.length ? 1 : this.seq);
  }

  /** Call this after changing a setting. */
  retime() {
    clearTimeout(this.#timer);
    if (this.playing) {
      const next = this.#neighbour(1);
      this.#timer = setTimeout(() => this.seek(next), this.#wait(next));
    }
    this.#onMove();
  }

  /** @param {number} next */
  #wait(next) {
    let recorded = 0;
    for (let seq = this.seq + 1; seq <= next; seq++) recorded += this.#recording.step(seq).gap;
    // A timer cannot wait as long as a game can lie idle.
    const longest = this.skipsIdle ? LONGEST_IDLE_MILLIS : 2 ** 29;
    const pace = this.fixedMillis || Math.min(recorded, longest);
    return (
      Math.max(pace, SHORTEST_STEP_MILLIS, this.#recording.step(this.seq).reading) / this.speed
    );
  }

  /** @param {1 | -1} direction */
  #neighbour(direction) {
    let seq = this.seq + direction;
    while (
      this.following &&
      seq > 1 &&
      seq < this.#recording.length &&
      this.#recording.step(seq).diff?.by !== this.following
    ) {
      seq += direction;
    }
    return seq;
  }
}
