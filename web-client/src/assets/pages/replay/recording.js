/** @import { Diff, Game, State } from "../../types.js" */
import { mergePatch } from "../../state/merge-patch.js";

/** A state is kept at every so many steps, so a seek applies no more patches than this. */
const STEPS_BETWEEN_SNAPSHOTS = 16;

/** A longer gap between two events is a break, of which only this much counts as play. */
const LONGEST_COUNTED_GAP_MILLIS = 5 * 60 * 1000;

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

/** A whole recording, which can be read at any step. Steps are numbered by seq, from 1. */
export class Recording {
  /** @type {Step[]} */
  #steps = [];
  /** @type {State[]} */
  #snapshots = [];

  /**
   * @param {[{at: number, state: State}, ...Diff[]]} frames
   * @param {Game} game
   */
  constructor([first, ...diffs], game) {
    let { state, at } = first;
    let played = 0;
    for (const diff of [undefined, ...diffs]) {
      const gap = (diff?.at ?? at) - at;
      at += gap;
      if (state.status === "playing") played += Math.min(gap, LONGEST_COUNTED_GAP_MILLIS);
      const isRacing = state.status === "playing" && game.hasBoardEach(state);
      if (diff) state = mergePatch(state, diff.patch);
      if (this.#steps.length % STEPS_BETWEEN_SNAPSHOTS === 0) this.#snapshots.push(state);
      const { done, byPlayer = new Map() } = game.progress(state);
      const reading = diff ? game.readingMillis(state, diff) : 0;
      this.#steps.push({
        diff,
        gap,
        played,
        reading,
        done,
        byPlayer,
        owner: isRacing && diff?.by && diff.patch.players?.[diff.by] ? diff.by : undefined,
        mark: diff && markOf(diff, game),
      });
    }
    /** The state at the end. */
    this.last = state;
    this.hasExplanations = this.#steps.some(({ reading }) => reading > 0);
    this.#markMistakes(game);
  }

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

  /** @param {Game} game a mistake is a value that was written, and is not the one that stayed */
  #markMistakes(game) {
    /** @type {Map<string, unknown>} */
    const final = new Map();
    for (const step of [...this.#steps].reverse()) {
      for (const { part, value } of step.diff ? game.partsWritten(step.diff) : []) {
        if (!final.has(part)) final.set(part, value);
        else if (value !== undefined && value !== final.get(part)) step.mark ??= "mistake";
      }
    }
  }
}

/** @type {(diff: Diff, game: Game) => Step["mark"]} */
function markOf({ event }, game) {
  if (game.helpEvents.includes(event)) return "help";
  return event === "undone" || event === "rewound" ? "undo" : undefined;
}
