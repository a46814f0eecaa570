/** @import { Diff, Game, State } from "../../types.js" */
import { mergePatch } from "../../state/merge-patch.js";
import { isRunning, LONGEST_COUNTED_GAP_MILLIS } from "../../state/play-time.js";

/** A state is kept at every so many steps, so a seek applies no more patches than this. */
const STEPS_BETWEEN_SNAPSHOTS = 16;

/** @typedef {{id: number, by: string, step: number, text: string}} Note */

/**
 * @typedef {object} Step
 * @property {Diff} [diff] none for the first
 * @property {number} gap milliseconds since the step before
 * @property {number} played milliseconds of play up to here
 * @property {number} reading milliseconds that its explanation needs, if it has one
 * @property {number} done the game's progress
 * @property {Map<string, number>} byPlayer
 * @property {string} [owner] whose board it changes, if each player has their own
 * @property {"help" | "undo" | "mistake"} [mark]
 */

/** A recording as far as it has loaded, readable at any step. Steps are numbered by seq, from 1. */
export class Recording {
  /** Whether no more steps will come. Only then are mistakes marked. */
  isComplete = false;
  hasExplanations = false;
  /** @type {number[]} For each race or round that is over, the last step that shows its attempts. */
  attemptEnds = [];
  /** @type {State | undefined} The game as it is now, if a socket follows it. */
  live;
  /** @type {{of?: State["notes"], byStep: Map<number, Note[]>}} */
  #notes = { byStep: new Map() };
  /** @type {Step[]} */
  #steps = [];
  /** @type {State[]} */
  #snapshots = [];
  #game;
  #at;

  /**
   * @param {[{at: number, state: State}, ...Diff[]]} frames the first ones
   * @param {Game} game
   * @param {number} total
   */
  constructor([first, ...diffs], game, total) {
    /** The state at the last step that has loaded. */
    this.last = first.state;
    /** How many steps there will be, as far as is known. */
    this.total = total;
    this.#game = game;
    this.#at = first.at;
    this.#keep({ gap: 0, played: 0, reading: 0 });
    for (const diff of diffs) this.add(diff);
  }

  /** @param {Diff} diff the next one */
  add(diff) {
    const game = this.#game;
    const gap = diff.at - this.#at;
    const wasRacing = this.last.status === "playing" && game.hasBoardEach(this.last);
    const counted = isRunning(this.last) ? Math.min(gap, LONGEST_COUNTED_GAP_MILLIS) : 0;
    this.#at = diff.at;
    this.last = mergePatch(this.last, diff.patch);
    const reading = game.readingMillis(this.last, diff);
    this.hasExplanations ||= reading > 0;
    this.#keep({
      diff,
      gap,
      played: this.step(this.length).played + counted,
      reading,
      owner: wasRacing && diff.by && diff.patch.players?.[diff.by] ? diff.by : undefined,
      mark: markOf(diff, game),
    });
    if (game.attempts(this.last).length === 0) return;
    if (this.attemptEnds.at(-1) === this.length - 1) this.attemptEnds.pop();
    this.attemptEnds.push(this.length);
  }

  complete() {
    this.isComplete = true;
    this.total = this.length;
    this.#markMistakes();
  }

  /** @param {number} total the game has gone on since this was loaded */
  reopen(total) {
    this.isComplete = false;
    this.total = Math.max(this.length, total);
    for (const step of this.#steps) if (step.mark === "mistake") step.mark = undefined;
  }

  /** The newest state that is known, which has the notes and their authors. */
  get newest() {
    return this.live ?? this.last;
  }

  /** The notes that stand, by their step. It is the same map until they change. */
  get notes() {
    const { notes } = this.newest;
    if (notes !== this.#notes.of) this.#notes = { of: notes, byStep: notesByStep(notes) };
    return this.#notes.byStep;
  }

  /** @param {Omit<Step, "done" | "byPlayer">} step the one that led to `last` */
  #keep(step) {
    if (this.length % STEPS_BETWEEN_SNAPSHOTS === 0) this.#snapshots.push(this.last);
    const { done, byPlayer = new Map() } = this.#game.progress(this.last);
    this.#steps.push({ ...step, done, byPlayer });
  }

  /** How many steps have loaded. */
  get length() {
    return this.#steps.length;
  }

  /** @param {number} seq */
  step(seq) {
    return this.#steps[seq - 1];
  }

  /** @param {number} seq */
  stateAt(seq) {
    const snapshot = Math.floor((seq - 1) / STEPS_BETWEEN_SNAPSHOTS);
    return this.#steps
      .slice(snapshot * STEPS_BETWEEN_SNAPSHOTS + 1, seq)
      .reduce((state, { diff }) => mergePatch(state, diff?.patch), this.#snapshots[snapshot]);
  }

  /** A mistake is a value that was written, and is not the one that stayed. */
  #markMistakes() {
    /** @type {Map<string, unknown>} */
    const final = new Map();
    for (const step of [...this.#steps].reverse()) {
      for (const { part, value } of step.diff ? this.#game.partsWritten(step.diff) : []) {
        if (!final.has(part)) final.set(part, value);
        else if (value !== undefined && value !== final.get(part)) step.mark ??= "mistake";
      }
    }
  }
}

/** @param {State["notes"]} notes */
function notesByStep(notes = {}) {
  /** @type {Map<number, Note[]>} */
  const byStep = new Map();
  for (const [id, note] of Object.entries(notes).sort(([, a], [, b]) => a.step - b.step))
    byStep.set(note.step, [...(byStep.get(note.step) ?? []), { id: Number(id), ...note }]);
  return byStep;
}

/** @type {(diff: Diff, game: Game) => Step["mark"]} */
function markOf({ event }, game) {
  if (game.helpEvents.includes(event)) return "help";
  return event === "undone" || event === "rewound" ? "undo" : undefined;
}
