/** @import { Recording } from "./recording.js" */

const LONGEST_IDLE_MILLIS = 2000;

/** Steps that were appended together still take a moment each. */
const SHORTEST_STEP_MILLIS = 60;

/** A time-lapse takes about this long, at a frame or so for each of its steps, and no slower. */
const TIME_LAPSE = { millis: 20_000, shortestStep: 40, longestStep: 300 };

/** A note is held for this long at any speed, since nobody reads faster for it. */
const NOTE_MILLIS = { toNotice: 1500, aCharacter: 55 };

/** Where a replay stands, and how it moves on by itself. */
export class Playhead {
  seq = 1;
  playing = false;
  speed = 1;
  /** The time for each step, or 0 for the time that it really took. */
  fixedMillis = 0;
  skipsIdle = true;
  isTimeLapse = false;
  /** @type {string | undefined} Only this player's steps are stopped at. */
  following;
  #recording;
  #onMove;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {{seq: number, go: () => void} | undefined} A move to a step that has not loaded. */
  #awaited;
  /** Play that is pressed at a note goes on at once. */
  #hasReadNotes = false;

  /**
   * @param {Recording} recording
   * @param {() => void} onMove
   */
  constructor(recording, onMove) {
    this.#recording = recording;

    this.#onMove = onMove;
  }

  /** The step that it will go to once that has loaded. */
  get awaited() {
    return this.#awaited && Math.min(this.#awaited.seq, this.#recording.total);
  }

  /**
   * Moves now, or as soon as a step has loaded. Any later move takes this one's place.
   * @param {number} seq
   * @param {() => void} go
   */
  whenLoaded(seq, go) {
    this.#awaited = this.#mustWaitFor(seq) ? { seq, go } : undefined;
    if (this.#awaited) this.retime();
    else go();
  }

  /** Call this when the recording has grown or is complete. */
  catchUp() {
    if (this.#awaited) {
      const { seq, go } = this.#awaited;
      if (!this.#mustWaitFor(seq)) this.whenLoaded(seq, go);
    } else if (this.playing && !this.#timer) {
      // Play had run into the end of what was loaded.
      if (!this.#mustWaitFor(this.#neighbour(1))) this.seek(this.seq);
    }
  }

  /** @param {number} seq */
  seek(seq) {
    this.whenLoaded(seq, () => {
      const to = Math.max(1, Math.min(this.#recording.length, seq));
      this.#hasReadNotes &&= to === this.seq;
      this.seq = to;
      this.playing &&= !this.#isAtEnd();
      this.retime();
    });
  }

  /** @param {number} seq or the latest step before it that is not on a rival's board */
  seekFollowed(seq) {
    const isRivals = (/** @type {string | undefined} */ owner) => owner && owner !== this.following;
    this.whenLoaded(seq, () => {
      let own = Math.min(seq, this.#recording.length);
      while (this.following && isRivals(this.#recording.step(own).owner)) own--;
      this.seek(own);
    });
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.playing = false;
    const next = this.#neighbour(direction);
    // The step that is awaited may turn out not to be the followed player's.
    if (this.#mustWaitFor(next)) this.whenLoaded(next, () => this.step(direction));
    else this.seek(next);
  }

  toggle() {
    this.playing = !this.playing;
    this.#hasReadNotes = true;
    if (this.#awaited) this.retime();
    else this.seek(this.playing && this.#isAtEnd() ? 1 : this.seq);
  }

  /** Call this after changing a setting. */
  retime() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.playing && !this.#awaited) {
      const next = this.#neighbour(1);
      const { to, millis } = this.isTimeLapse ? this.#lapse(next) : { to: next };
      if (next <= this.#recording.length) {
        const wait = Math.max(millis ?? this.#wait(next), this.#notesMillis());
        this.#timer = setTimeout(() => this.seek(to), wait);
      }
    }
    this.#onMove();
  }

  /** @param {number} seq */
  #mustWaitFor(seq) {
    return seq > this.#recording.length && !this.#recording.isComplete;
  }

  #isAtEnd() {
    return this.#recording.isComplete && this.seq === this.#recording.length;
  }

  /** @type {(next: number) => {to: number, millis?: number}} A long game takes several steps at once. */
  #lapse(next) {
    const { total, length } = this.#recording;
    const each = Math.min(TIME_LAPSE.millis / total, TIME_LAPSE.longestStep) / this.speed;
    const steps = Math.ceil(TIME_LAPSE.shortestStep / each);
    let to = next;
    while (to < Math.min(length, next + steps - 1) && !this.#hasNote(to)) to++;
    return { to, millis: steps * each };
  }

  #notesMillis() {
    const notes = this.#hasReadNotes ? [] : (this.#recording.notes.get(this.seq) ?? []);
    const { toNotice, aCharacter } = NOTE_MILLIS;
    return notes.reduce((total, { text }) => total + toNotice + aCharacter * text.length, 0);
  }

  /** @param {number} seq one on a rival's board does not count */
  #hasNote(seq) {
    const { owner } = this.#recording.step(seq);
    const isRivals = this.following && owner && owner !== this.following;
    return this.#recording.notes.has(seq) && !isRivals;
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
    const { length, isComplete } = this.#recording;
    const furthest = isComplete ? length : length + 1;
    let seq = this.seq + direction;
    while (
      this.following &&
      seq > 1 &&
      seq < furthest &&
      this.#recording.step(seq).diff?.by !== this.following &&
      !this.#hasNote(seq)
    ) {
      seq += direction;
    }
    return seq;
  }
}
