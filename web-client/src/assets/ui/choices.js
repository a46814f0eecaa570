/** @import { GameCard } from "../types.js" */
import { element } from "./dom.js";

/**
 * The fields for a game's options.
 * @param {GameCard} card
 * @param {string} prefix keeps their ids apart from another game's
 */
export function choiceFields({ choices = [] }, prefix) {
  const fields = choices.map(({ name, label, values, usual }) => {
    const id = `${prefix}-${name}`;
    const options = values.map(
      ([value, text]) => new Option(text, JSON.stringify(value), false, value === usual),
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
