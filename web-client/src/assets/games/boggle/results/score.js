/** @import { Game, Outcome, State } from "../../../types.js" */
/** @import { Side } from "./sides.js" */
import { t } from "../../../language/translate.js";
import { dotted } from "../../../ui/format.js";
import { everydayText, towardsText, wordsText } from "../amounts.js";
import { againstGhost } from "../ghost.js";
import { appealsNote } from "../round/appeals.js";
import { everydayIn, hasTeams, isTogether, pooledPoints, sidesOf, teamName } from "./sides.js";

/** @type {Game["progress"]} */
export function progress(state) {
  const { round, rounds } = state.board;
  const { done, total, text } = measure(state);
  const which = rounds > 1 && round > 0 && t("Round {round}/{rounds} // short", { round, rounds });
  return {
    done,
    total: total || 1,
    counted: wordsText,
    byPlayer: new Map(Object.entries(state.players).map(([id, { found = 0 }]) => [id, found])),
    label: dotted(text, which),
  };
}

/** @type {(state: State) => {done: number, total: number, text: string}} What there is to go for. */
function measure(state) {
  const { words, wordCount, everydayCount, target } = state.board;
  if (wordCount === undefined) return { done: 0, total: 1, text: "" };
  const points = isTogether(state) ? pooledPoints(state) : undefined;
  if (points !== undefined)
    return { done: points, total: target, text: towardsText(points, target) };
  // An older log does not tell everyday words from the rest.
  const text = everydayCount === undefined ? wordsText(wordCount) : everydayText(everydayCount);
  return { done: everydayIn(words), total: everydayCount ?? wordCount, text };
}

/** @type {Game["outcome"]} */
export function outcome(state, me) {
  const ranked = sidesOf(state).sort((a, b) => b.score - a.score);
  const summary = t(
    "{points, plural, one {# point} other {# points}} in {rounds, plural, one {# round} other {# rounds}}",
    { points: ranked[0]?.score ?? 0, rounds: state.board.round },
  );
  const result = isTogether(state)
    ? againstTarget(state, ranked[0], summary)
    : contest(state, ranked, summary);
  return { ...result, ...againstGhost(state, me), note: appealsNote(state) };
}

/** @type {(state: State, ranked: Side[], summary: string) => Outcome} */
function contest(state, ranked, summary) {
  const best = ranked[0]?.score ?? 0;
  const names = ranked
    .filter(({ score }) => score === best)
    .map(({ team, members }) => (team ? teamName(team) : state.players[members[0]].name));
  const verdict =
    names.length === 1
      ? t("{name} wins", { name: names[0] })
      : t("{names, and} tie // two or more players or teams", { names });
  return {
    heading: ranked.length > 1 && best > 0 ? verdict : t("Game over"),
    summary,
    shares: ranked.flatMap(({ team, members, score }) =>
      members.map((player) => ({
        player,
        share: score / (best || 1),
        label: hasTeams(state) ? `${teamName(team)} · ${score}` : `${score}`,
      })),
    ),
  };
}

/** @type {(state: State, side: Side | undefined, total: string) => Outcome} Of the last round. */
function againstTarget(state, side, total) {
  const { target = 0, round } = state.board;
  const points = pooledPoints(state) ?? 0;
  const result = towardsText(points, target);
  return {
    heading: points >= target ? t("Target reached!") : t("Target missed"),
    failed: points < target,
    summary:
      round > 1
        ? t("{result} in the last round, and {total} // 12 of 30 points …, 50 points in 3 rounds", {
            result,
            total,
          })
        : result,
    shares: (side?.members ?? [])
      .map((player) => {
        const { score } = state.players[player];
        return { player, share: score / (side?.score || 1), label: `${score}` };
      })
      .sort((a, b) => b.share - a.share),
  };
}
