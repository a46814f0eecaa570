/** @import { Game, Share, State } from "../../types.js" */
/** @import { CellEntry } from "./entries.js" */
import { duration, stopwatch } from "../../ui/format.js";
import { sharedOutcome } from "../outcome.js";

/** @type {WeakMap<string[], number>} A replay asks at every step, and the grid never changes. */
const blanksByGrid = new WeakMap();

/** @param {string[]} grid */
function blanksIn(grid) {
  const blanks = blanksByGrid.get(grid) ?? grid.join("").split(".").length - 1;
  blanksByGrid.set(grid, blanks);
  return blanks;
}

/** @type {Game["progress"]} */
export function progress({ board, players, status }, me) {
  const total = blanksIn(board.grid);
  /** @type {Map<string, number>} */
  const byPlayer = new Map();
  let done = 0;
  if (board.mode === "race") {
    for (const [id, { filled = 0 }] of Object.entries(players)) byPlayer.set(id, filled);
    done = me ? (byPlayer.get(me) ?? 0) : Math.max(0, ...byPlayer.values());
  } else {
    for (const { by, deduced } of /** @type {CellEntry[]} */ (Object.values(board.cells))) {
      if (by) done++;
      if (by && !deduced) byPlayer.set(by, (byPlayer.get(by) ?? 0) + 1);
    }
  }
  const end = board.mode === "race" ? "Race over" : "Solved";
  const runStatus = status === "finished" ? end : `${done} of ${total}`;
  const label = board.level ? `${runStatus} · ${board.level}` : runStatus;
  return { done, total, unit: "digit", byPlayer, label };
}

/**
 * The racers, those who finished first.
 *
 * @param {State} state
 * @returns {Share[]}
 */
export function ranking({ players, board }) {
  const total = blanksIn(board.grid);
  return Object.entries(players)
    .filter(([, { filled, left, rank }]) => filled !== undefined && (!left || rank))
    .sort(
      ([, a], [, b]) => (a.rank ?? total) - (b.rank ?? total) || (b.filled ?? 0) - (a.filled ?? 0),
    )
    .map(([player, { filled = 0, millis }]) => ({
      player,
      share: filled / total,
      label: millis === undefined ? `${filled}/${total}` : stopwatch(millis),
    }));
}

/** @type {Game["outcome"]} */
export function outcome(state) {
  if (state.board.mode === "race") {
    const winner = Object.values(state.players).find(({ rank }) => rank === 1);
    return {
      heading: winner ? `${winner.name} wins` : "Race over",
      summary: winner ? `Solved in ${duration(winner.millis ?? 0)}` : "Nobody finished the puzzle.",
      shares: ranking(state),
    };
  }
  return sharedOutcome(state, progress(state));
}
