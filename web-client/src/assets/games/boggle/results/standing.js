// How the teams stand, or everyone together against their target.

/** @import { State } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { listed } from "../../../ui/format.js";
import { towardsText, wordsText } from "../amounts.js";
import { hasTeams, isTogether, pooledPoints, sidesOf, teamName } from "./sides.js";

/** @type {(state: State) => HTMLElement[]} None unless all play together, and a round is dealt. */
export function targetMeter(state) {
  const { target, missed, wordCount } = state.board;
  if (!isTogether(state) || wordCount === undefined) return [];
  const points = pooledPoints(state);
  if (points === undefined) return [element("p", { class: "target" }, targetText(target))];
  const reached = points >= target;
  const unreached = missed
    ? t("Target missed")
    : t("Target // the points to reach together; short");
  return [
    element(
      "p",
      { class: reached ? "target reached" : "target" },
      element("strong", {}, reached ? t("Target reached!") : unreached),
      element("span", {}, towardsText(points, target)),
      element("progress", { value: `${points / target}`, "aria-hidden": "true" }),
    ),
  ];
}

/** @param {number} target */
export const targetText = (target) =>
  t("Everyone plays together, for {target, plural, one {# point} other {# points}} a round.", {
    target,
  });

/** @type {(state: State, me?: string) => HTMLElement[]} Rivals' points are secret during a round. */
export function teamCounts(state, me = "") {
  if (!hasTeams(state)) return [];
  const counts = sidesOf(state).map(({ team, members, found }) =>
    element(
      "li",
      {
        "aria-current": `${members.includes(me)}`,
        title: listed(members.map((id) => state.players[id].name)),
      },
      element("strong", {}, teamName(team)),
      " ",
      element("span", {}, wordsText(found)),
    ),
  );
  return [element("ul", { class: "team-counts" }, ...counts)];
}
