/** @import { GameCard } from "../../types.js" */
import { element, labelled } from "../dom.js";

/**
 * The fields for a game's options.
 * @param {Pick<GameCard, "choices">} card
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
    return labelled(label, element("select", { id, name }, ...options));
  });
  const group = element("div", { class: "choices" }, ...fields);
  const selects = [...group.querySelectorAll("select")];
  function hideWhatDoesNotApply() {
    const chosen = Object.fromEntries(selects.map(({ name, value }) => [name, JSON.parse(value)]));
    for (const [index, { applies }] of choices.entries())
      fields[index].hidden = selects[index].disabled = applies ? !applies(chosen) : false;
  }
  group.addEventListener("change", hideWhatDoesNotApply);
  hideWhatDoesNotApply();
  return group;
}

/** @param {HTMLFormElement} form holds each value as JSON, so that a number stays one */
export const optionsIn = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, json]) => [name, JSON.parse(`${json}`)]));
