/** @import { Game, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { countDone } from "../outcome.js";

const LEVELS = new Map([
  ["easy", t("easy // a level")],
  ["medium", t("medium // a level")],
  ["hard", t("hard // a level")],
  ["expert", t("expert // a level")],
]);

/** @param {State} state */
export const isRace = ({ board }) => board.mode === "race";

/** @type {WeakMap<string[], number>} A replay asks at every step, and the grid never changes. */
const blanksByGrid = new WeakMap();

/** @param {string[] | undefined} grid a sealed race has none until it starts */
export function blanksIn(grid) {
  if (!grid) return 1;
  const blanks = blanksByGrid.get(grid) ?? grid.join("").split(".").length - 1;
  blanksByGrid.set(grid, blanks);
  return blanks;
}

/** @type {(state: State, me?: string) => {done: number, byPlayer: Map<string, number>}} */
function countFilled({ players }, me) {
  const byPlayer = new Map(Object.entries(players).map(([id, { filled = 0 }]) => [id, filled]));
  return { byPlayer, done: me ? (byPlayer.get(me) ?? 0) : Math.max(0, ...byPlayer.values()) };
}

/** @type {Game["progress"]} */
export function progress(state, me) {
  const { board, status } = state;
  const total = blanksIn(board.grid);
  const { done, byPlayer } = isRace(state) ? countFilled(state, me) : countDone(board.cells);
  const end = isRace(state) ? t("Race over") : t("Solved // a puzzle");
  const stage = {
    waiting: t("Not started // a game"),
    playing: t("{done} of {total}", { done, total }),
    finished: end,
  }[status];
  const label = board.level ? `${stage} · ${LEVELS.get(board.level) ?? board.level}` : stage;
  return {
    done,
    total,
    counted: (count) => t("{count, plural, one {# digit} other {# digits}}", { count }),
    byPlayer,
    label,
  };
}
