/** @import { Duel, Ghost, Outcome, Progress, State } from "../types.js" */
import { t } from "../language/translate.js";
import { amountOf, duration } from "../ui/format.js";
import { ghostName } from "../ui/ghosts/ghost.js";

/** @type {(state: State, progress: Progress) => Outcome} For a board solved together. */
export function sharedOutcome({ playedMillis }, progress) {
  const { done, total, byPlayer } = progress;
  const shares = [...(byPlayer ?? [])].sort(([, a], [, b]) => b - a);
  const deduced = byPlayer ? done - shares.reduce((sum, [, count]) => sum + count, 0) : 0;
  const amount = amountOf(progress, done);
  const result =
    playedMillis === undefined
      ? amount
      : t("{amount} in {duration} // 36 digits in 4 min 2 s", {
          amount,
          duration: duration(playedMillis),
        });
  return {
    heading: t("Solved!"),
    summary:
      deduced > 0
        ? t("{result}, {count} by the solver // 36 digits in 4 min 2 s, 5 by the solver", {
            result,
            count: deduced,
          })
        : result,
    shares: shares.map(([player, count]) => ({ player, share: count / total, label: `${count}` })),
  };
}

/**
 * What a ghost changes of an outcome. The verdict is on the best player, whoever the duel shows.
 * @type {(state: State, ghost: Ghost, best: string, duel: Duel) => Partial<Outcome>}
 */
export function duelOutcome({ players }, ghost, best, duel) {
  const [{ name }, lead] = [players[best], duel.leadOf(best)];
  const heading =
    lead === 0
      ? t("{names, and} tie // two or more players or teams", { names: [name, ghostName(ghost)] })
      : t("{name} wins", { name: lead > 0 ? name : ghostName(ghost) });
  return { heading, failed: lead < 0, summary: "", duel };
}

/**
 * How many parts of a shared board are done, and by whom. The solver's count for no player.
 * @param {Record<string, {by?: string, deduced?: true}>} parts
 */
export function countDone(parts) {
  /** @type {Map<string, number>} */
  const byPlayer = new Map();
  let done = 0;
  for (const { by, deduced } of Object.values(parts)) {
    if (by) done++;
    if (by && !deduced) byPlayer.set(by, (byPlayer.get(by) ?? 0) + 1);
  }
  return { done, byPlayer };
}
