/** @import { Game, State } from "../../types.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Recording } from "./recording.js" */
import { attempt } from "../../ui/attempt.js";
import { chaseRows } from "../../ui/ghosts/chase.js";
import { byId } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { loadBeatThis } from "./lazy-parts.js";

/**
 * Above the board: the ghost that this game was played against, and the way to make another.
 *
 * @param {string} id
 * @param {Recording} recording
 * @param {Game} game
 * @param {Playhead} playhead
 */
export function mountChallenge(id, recording, game, playhead) {
  const beat = byId("beat-open");
  beat.addEventListener("click", () => {
    // The round that is being watched, or if it never ended, the one before.
    const seq =
      recording.attemptEnds.find((end) => end >= playhead.seq) ?? recording.attemptEnds.at(-1);
    const state = recording.stateAt(seq ?? 1);
    attempt(beat, toast, async () => {
      const { openBeatThis } = await loadBeatThis();
      openBeatThis({ id, seq, state, attempts: game.attempts(state) });
    });
  });

  return {
    /** @param {State} state at the playhead */
    show(state) {
      const { ghost, status } = state;
      beat.hidden = recording.attemptEnds.length === 0;
      byId("challenge").hidden = beat.hidden && !ghost;
      document.body.dataset.challenge = ghost ? "ghost" : beat.hidden ? "" : "offered";
      if (!ghost) return;
      const { diff, played } = recording.step(playhead.seq);
      const own = status === "playing" && diff ? game.attemptMillis(state, diff.at) : undefined;
      const millis = status === "finished" ? Infinity : (own ?? played);
      byId("chase").replaceChildren(...chaseRows(state, ghost, game.progress(state), millis));
    },
  };
}
