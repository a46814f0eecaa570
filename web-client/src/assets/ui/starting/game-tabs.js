// The links in `#games`, of which the address after # chooses one.
import { byId, element } from "../dom.js";

/** @import { GameCard } from "../../types.js" */

/** @type {<T extends {id: string}>(games: T[]) => T | undefined} */
export const chosenOf = (games) => games.find(({ id }) => `#${id}` === location.hash) ?? games[0];

/** @param {{id: string, card: GameCard}[]} games the same at each call */
export function showTabs(games) {
  const tabs = byId("games");
  if (tabs.children.length === 0)
    tabs.append(...games.map(({ id, card }) => element("a", { href: `#${id}` }, card.name)));
  for (const [index, game] of games.entries())
    tabs.children[index].setAttribute("aria-current", `${game === chosenOf(games)}`);
}
