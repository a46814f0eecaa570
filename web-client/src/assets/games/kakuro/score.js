/** @import { DuelSide, Game, Ghost, Outcome, Player, Share, State } from "../../types.js" */
/** @import { CellEntry } from "./board/entries.js" */
import { t } from "../../language/translate.js";
import { duration, stopwatch } from "../../ui/format.js";
import { ghostCountAt } from "../../ui/ghosts/ghost.js";
import { ghostVerdict, sharedOutcome } from "../outcome.js";

const LEVELS = new Map([
  ["easy", t("easy // a level")],
  ["medium", t("medium // a level")],
  ["hard", t("hard // a level")],
  ["expert", t("expert // a level")],
]);

/** @type {WeakMap<string[], number>} A replay asks at every step, and the grid never changes. */
const blanksByGrid = new WeakMap();

/** @param {string[] | undefined} grid a sealed race has none until it starts */
function blanksIn(grid) {
  if (!grid) return 1;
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
  const end = board.mode === "race" ? t("Race over") : t("Solved // a puzzle");
  const runStatus = {
    waiting: t("Not started // a game"),
    playing: t("{done} of {total}", { done, total }),
    finished: end,
  }[status];
  const label = board.level
    ? `${runStatus} · ${LEVELS.get(board.level) ?? board.level}`
    : runStatus;
  return {
    done,
    total,
    counted: (count) => t("{count, plural, one {# digit} other {# digits}}", { count }),
    byPlayer,
    label,
  };
}

/**
 * Without one solution to go by, a digit that clashes with nothing counts as right.
 * @param {Player} racer once the race is over
 */
const rightDigits = ({ right, cells = {} }) =>
  right ?? Object.values(cells).filter(({ digit, conflict }) => digit && !conflict).length;

/**
 * The racers, those who finished first. The rest go by their digits: once it is over, the right ones.
 *
 * @param {State} state
 * @returns {Share[]}
 */
export function ranking({ players, board, status }) {
  const total = blanksIn(board.grid);
  const isOver = status === "finished";
  return Object.entries(players)
    .filter(([, { filled, left, rank }]) => filled !== undefined && (!left || rank))
    .map(([player, racer]) => {
      const { rank = Infinity, millis } = racer;
      const digits = millis === undefined ? (isOver ? rightDigits(racer) : racer.filled) : total;
      const score = isOver
        ? t("{digits}/{total} right // short, correct digits", { digits, total })
        : `${digits}/${total}`;
      const count = status === "waiting" ? "" : score;
      const label = millis === undefined ? count : stopwatch(millis);
      return { player, rank, share: digits / total, label };
    })
    .sort((a, b) => a.rank - b.rank || b.share - a.share);
}

/** @type {Game["runs"]} */
export const runs = (state) =>
  state.board.mode === "race" && state.status === "finished" ? ranking(state) : [];

/** @type {(state: State, ghost: Ghost, millis: number) => {share: number, label: string}} */
export function ghostShare({ board }, ghost, millis) {
  const total = blanksIn(board.grid);
  const digits = ghostCountAt(ghost, millis);
  const [lastMove = 0] = ghost.progress.at(-1) ?? [];
  // Until the race is over, a full grid that is never changed again is taken to be solved.
  const time = ghost.result
    ? ghost.result.millis
    : digits === total && millis >= lastMove && lastMove;
  return { share: digits / total, label: time ? stopwatch(time) : `${digits}/${total}` };
}

/** @type {(state: State, me?: string) => Partial<Outcome>} Nothing unless a ghost was raced. */
function againstGhost(state, me) {
  const { ghost, board, players } = state;
  const racers = ranking(state).map(({ player }) => player);
  if (!ghost?.result || racers.length === 0) return {};
  const total = blanksIn(board.grid);
  const player = racers.find((racer) => racer === me) ?? racers[0];
  /** @typedef {{count: number, millis?: number}} Result */
  const { result } = ghost;
  /** @type {(id: string) => Result} */
  const resultOf = (id) => ({ count: rightDigits(players[id]), millis: players[id].millis });
  /** @param {Result} own a finisher beats all who did not finish */
  const lead = ({ count, millis }) =>
    millis === undefined && result.millis === undefined
      ? count - result.count
      : (result.millis ?? Infinity) - (millis ?? Infinity);
  /** @type {(result: Result, won: boolean) => DuelSide} */
  const side = ({ count, millis }, won) => ({
    result: millis === undefined ? `${count}/${total}` : stopwatch(millis),
    detail: millis === undefined ? t("Not finished // a puzzle") : t("Solved // a puzzle"),
    won,
  });
  const own = resultOf(player);
  return {
    ...ghostVerdict(players[racers[0]].name, ghost, lead(resultOf(racers[0]))),
    summary: "",
    duel: { player, own: side(own, lead(own) > 0), ghost: side(result, lead(own) < 0) },
  };
}

/** @type {Game["outcome"]} */
export function outcome(state, me) {
  if (state.board.mode === "race") {
    const winner = Object.values(state.players).find(({ rank }) => rank === 1);
    return {
      heading: winner ? t("{name} wins", { name: winner.name }) : t("Race over"),
      summary: winner
        ? t("Solved in {duration}", { duration: duration(winner.millis ?? 0) })
        : t("Nobody finished the puzzle."),
      shares: ranking(state),
      ...againstGhost(state, me),
    };
  }
  return sharedOutcome(state, progress(state));
}
