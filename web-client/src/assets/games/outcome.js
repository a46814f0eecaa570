/** @import { Outcome, Progress, State } from "../types.js" */
import { counted, duration } from "../ui/format.js";

/** @type {(state: State, progress: Progress) => Outcome} For a board solved together. */
export function sharedOutcome({ playedMillis }, { done, total, unit, byPlayer }) {
  const shares = [...(byPlayer ?? [])].sort(([, a], [, b]) => b - a);
  const deduced = byPlayer ? done - shares.reduce((sum, [, count]) => sum + count, 0) : 0;
  const time = playedMillis === undefined ? "" : ` in ${duration(playedMillis)}`;
  return {
    heading: "Solved!",
    summary: `${counted(done, unit)}${time}${deduced > 0 ? `, ${deduced} by the solver` : ""}`,
    shares: shares.map(([player, count]) => ({ player, share: count / total, label: `${count}` })),
  };
}
