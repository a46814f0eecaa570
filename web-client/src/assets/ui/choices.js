/** @import { GameCard } from "../types.js" */
import { element } from "./dom.js";

/**
 * The fields for a game's options.
 * @param {GameCard} card
 * @param {string} prefix keeps their ids apart from another game's
 * @param {Record<string, unknown>} [current] what to choose in place of the usual
 */
export function choiceFields({ choices = [] }, prefix, current = {}) {
  const fields = choices.map(({ name, label, values, usual }) => {
    const id = `${prefix}-${name}`;
    const chosen = current[name] ?? usual;
    const isOffered = chosen === undefined || values.some(([value]) => value === chosen);
    const all = isOffered ? values : [...values, [chosen, `${chosen}`.replace("x", " × ")]];
    const options = all.map(
      ([value, text]) => new Option(`${text}`, JSON.stringify(value), false, value === chosen),
    );
    return element(
      "div",
      {},
      element("label", { for: id }, label),
      element("select", { id, name }, ...options),
    );
  });
  return element("div", { class: "choices" }, ...fields);
}

/** @param {HTMLFormElement} form holds each value as JSON, so that a number stays one */
export const optionsIn = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, json]) => [name, JSON.parse(`${json}`)]));
