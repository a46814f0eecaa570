/** @import { Offer, Starter } from "../types.js" */
import { startGame } from "../api.js";
import { attempt } from "../ui/attempt.js";
import { choiceFields, optionsIn } from "../ui/choices.js";
import { button, element } from "../ui/dom.js";

/**
 * One game on the start page: a picture, a button that starts it, and its options tucked away.
 * @param {string} game
 * @param {Starter} starter
 */
export function gameCard(game, starter) {
  const { name, lead, daily, extras, preview } = starter;
  const picture = element("canvas", { "aria-hidden": "true" });
  const problem = element("p", { class: "problem", role: "alert" });
  /** @param {string} text */
  const report = (text) => problem.replaceChildren(text);
  /** @type {(offer: Offer, attributes?: Record<string, string>) => HTMLElement} */
  const offered = ({ label, run }, attributes = {}) => {
    const made = button(
      attributes,
      () => attempt(made, report, async () => run(optionsIn(form))),
      label,
    );
    return made;
  };
  const play = offered(
    { label: "Play", run: (options) => startGame(game, options) },
    { class: "primary", "aria-label": `Play ${name}` },
  );
  const today =
    daily &&
    offered(
      { label: "Daily", run: () => startGame(game, { ...daily, daily: true }) },
      { "aria-label": `Daily ${name}`, title: "The same for everyone today" },
    );
  const listed = element("input", { type: "checkbox", name: "public", value: "true" });
  const options = element(
    "details",
    {},
    element("summary", {}, "Options"),
    choiceFields(starter, game),
    element("label", { class: "tick" }, listed, "List it for anyone to join"),
    element("div", { class: "actions" }, ...extras.map((offer) => offered(offer))),
  );
  const form = element(
    "form",
    { class: "card game", "aria-label": name },
    picture,
    element("div", {}, element("h2", {}, name), element("p", { class: "muted" }, lead)),
    element("div", { class: "actions" }, play, today),
    options,
    problem,
  );
  preview(picture);
  return form;
}
