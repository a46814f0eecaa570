/** @import { GameCard } from "../../types.js" */
import { t } from "../../language/translate.js";
import { startGame } from "../../net/api.js";
import { element, labelled } from "../../ui/dom.js";
import { lastSkill, SKILLS } from "../../ui/players/skills.js";

/**
 * A card's way to play against a bot, and the choice of its skill among the options.
 *
 * @param {string} game
 * @param {NonNullable<GameCard["againstBot"]>} optionsFor
 * @param {HTMLElement} choices
 */
export function againstBot(game, optionsFor, choices) {
  const id = `${game}-skill`;
  // It has no name, since it is not an option of the game.
  const skill = element(
    "select",
    { id, class: "skill" },
    ...[...SKILLS].map(([value, name]) => new Option(name, value)),
  );
  skill.value = lastSkill.get();
  addEventListener("pageshow", () => (skill.value = lastSkill.get()));
  choices.append(labelled(t("Bot’s skill"), skill));

  /** @type {Record<string, unknown>} */
  const changed = {};
  choices.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    if (target !== skill) return void (changed[target.name] = JSON.parse(target.value));
    lastSkill.set(skill.value);
    for (const other of document.querySelectorAll("select"))
      if (other.matches(".skill")) other.value = skill.value;
  });

  return {
    label: t("Play against a bot"),
    /** @param {object} options */
    run: (options) => startGame(game, optionsFor(options, changed), skill.value),
  };
}
