/** @import { DuelSide, Outcome, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { avatar } from "../players/avatars.js";
import { element, icon } from "../dom.js";
import { ghostAvatar, ghostName } from "./ghost.js";

/** @type {(outcome: Outcome, state: State) => HTMLElement[]} A result beside the ghost's, if any. */
export function duelColumns({ duel }, { players, ghost }) {
  if (!duel || !ghost) return [];
  const { name } = players[duel.player];
  const lead = duel.leadOf(duel.player);
  return [
    column(avatar(duel.player, name), name, duel.own, lead > 0),
    column(ghostAvatar(), ghostName(ghost), duel.ghost, lead < 0),
  ];
}

/** @type {(badge: HTMLElement, name: string, side: DuelSide, won: boolean) => HTMLElement} */
function column(badge, name, { result, detail, words = [] }, won) {
  const trophy = element("span", { role: "img", "aria-label": t("Winner") }, icon("trophy"));
  const items = words.map(({ word, points, both }) =>
    element("li", both ? { class: "both" } : {}, word, element("sup", {}, `${points}`)),
  );
  return element(
    "section",
    won ? { class: "won" } : {},
    badge,
    element("h3", {}, element("bdi", {}, name)),
    element("strong", {}, won && trophy, result),
    element("small", {}, detail),
    items.length > 0 && element("ul", {}, ...items),
  );
}
