/** @import { Ghost, Progress, State } from "../../types.js" */
import { shareRows } from "../players/avatars.js";
import { amountOf } from "../format.js";
import { ghostCountAt, ghostRow } from "./ghost.js";

/**
 * The players' bars beside a ghost's, each as a share of where the ghost will get to.
 * @type {(state: State, ghost: Ghost, progress: Progress, millis: number) => HTMLElement[]}
 */
export function chaseRows({ players }, ghost, progress, millis) {
  const counts = [...(progress.byPlayer ?? [])].filter(([player]) => !players[player].left);
  const most = Math.max(1, ghostCountAt(ghost, Infinity), ...counts.map(([, count]) => count));
  /** @param {number} count */
  const bar = (count) => ({ share: count / most, label: amountOf(progress, count) });
  const { share, label } = bar(ghostCountAt(ghost, millis));
  const shares = counts.map(([player, count]) => ({ player, ...bar(count) }));
  return [ghostRow(ghost, share, label), ...shareRows(shares, players)];
}
