/** @import { GameCard } from "../../types.js" */
import { element } from "../../ui/dom.js";

/** @param {GameCard} card its Daily's levels, which rise through the week */
export const levelsOf = (card) => [...new Set(card.dailyLevels)];

/** @type {(card: GameCard, level: string | undefined) => HTMLElement | undefined} Bars, and its name. */
export function levelMark(card, level) {
  if (!level) return undefined;
  const levels = levelsOf(card);
  const bars = levels.map((_, index) =>
    element("i", index <= levels.indexOf(level) ? { class: "on" } : {}),
  );
  return element(
    "span",
    { class: "level" },
    element("span", { class: "bars", "aria-hidden": "true" }, ...bars),
    element("span", { class: "level-name" }, level),
  );
}
