// Who scores with whom. A side is a team, everyone together, or a player alone.

/** @import { State } from "../../../types.js" */
import { t } from "../../../language/translate.js";

/**
 * @typedef {object} Found
 * @property {number} [points]
 * @property {string} [spelling] if the tiles spell it otherwise
 * @property {"rare" | "rude" | "accepted" | "short"} [kind] none for an everyday word; a short one is a handicap's
 * @property {string} [by] who in a team found it
 * @property {true} [shared]
 * @property {true} [unsent]
 */

/** @typedef {Record<string, Found>} Words by their letters */

/**
 * @typedef {object} Side
 * @property {number} [team]
 * @property {string[]} members
 * @property {number} found how many words, this round
 * @property {number} score of all the rounds that have ended
 */

/** @param {State} state */
export const isTogether = ({ board }) => board.teams === 1;

/** @param {State} state */
export const hasTeams = ({ board }) => board.teams > 1;

/** @param {number | undefined} team */
export const teamName = (team = 0) => t("Team {team}", { team });

/** @type {(state: State) => Side[]} Those who left are in it only for what they found. */
export function sidesOf({ players }) {
  /** @type {Map<string | number, Side>} */
  const sides = new Map();
  for (const [id, { team, left, found = 0, score = 0 }] of Object.entries(players)) {
    if (left && found + score === 0) continue;
    /** @type {Side} */
    const side = sides.get(team ?? id) ?? { team, members: [], found: 0, score: 0 };
    side.members.push(id);
    side.found += found;
    side.score += score;
    sides.set(team ?? id, side);
  }
  return [...sides.values()].sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
}

/** @type {(state: State, side: Side) => Words} As the results or a replay show them. */
export const wordsOf = ({ board, players }, { members }) =>
  Object.fromEntries(
    members.flatMap((id) =>
      Object.entries((board.results?.[id] ?? players[id]).words ?? {}).map(([word, found]) => [
        word,
        { ...found, by: members.length > 1 ? id : undefined },
      ]),
    ),
  );

/** @param {Words} words */
export const pointsIn = (words) =>
  Object.values(words).reduce((sum, { points = 0 }) => sum + points, 0);

/** @param {Words} words */
export const everydayIn = (words) =>
  Object.values(words).filter(({ kind, unsent }) => !kind && !unsent).length;

/**
 * This round's points of everyone together. A spectator is not shown them until it ends.
 * @type {(state: State) => number | undefined}
 */
export function pooledPoints(state) {
  const [side] = sidesOf(state);
  const words = { ...state.board.words, ...(side && wordsOf(state, side)) };
  if (side?.found && Object.keys(words).length === 0) return undefined;
  return side ? scoreOf(state, side, words) : 0;
}

/** @type {(state: State, side: Side, words: Words) => number} This round's, with the multipliers. */
export function scoreOf({ board, players }, { members }, words) {
  const finds = Object.values(words);
  // The viewer's own words name no finder.
  const viewer = members.find((id) => players[id].found && !finds.some(({ by }) => by === id));
  /** @param {string} id */
  const soFar = (id) =>
    finds.reduce((sum, { by = viewer, points = 0 }) => sum + (by === id ? points : 0), 0) *
    (players[id].handicap?.multiplier ?? 1);
  return members.reduce(
    (sum, id) => sum + (board.results?.[id]?.score ?? Math.round(soFar(id))),
    0,
  );
}

/** @type {(state: State, player?: string) => number} The fewest letters that their words may have. */
export const shortestFor = ({ board, players }, player = "") =>
  Math.min(board.minLength, players[player]?.handicap?.minLength ?? Infinity);
