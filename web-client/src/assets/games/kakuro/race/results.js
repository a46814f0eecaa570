// How the racers stand, against each other and against a ghost.
/** @import { DuelSide, Game, Ghost, Outcome, Player, Share, State } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { duration, stopwatch } from "../../../ui/format.js";
import { ghostCountAt } from "../../../ui/ghosts/ghost.js";
import { duelOutcome } from "../../outcome.js";
import { blanksIn, isRace } from "../progress.js";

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

/** @type {Game["attempts"]} */
export const attempts = (state) =>
  isRace(state) && state.status === "finished" ? ranking(state) : [];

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
  /** @param {string} id a finisher beats all who did not finish */
  function leadOf(id) {
    const { count, millis } = resultOf(id);
    return millis === undefined && result.millis === undefined
      ? count - result.count
      : (result.millis ?? Infinity) - (millis ?? Infinity);
  }
  /** @type {(result: Result) => DuelSide} */
  const side = ({ count, millis }) => ({
    result: millis === undefined ? `${count}/${total}` : stopwatch(millis),
    detail: millis === undefined ? t("Not finished // a puzzle") : t("Solved // a puzzle"),
  });
  const [own, its] = [resultOf(player), result].map(side);
  return duelOutcome(state, ghost, racers[0], {
    player,
    own,
    ghost: its,
    ghostLabel: its.result,
    leadOf,
  });
}

/** @type {Game["outcome"]} */
export function raceOutcome(state, me) {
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
