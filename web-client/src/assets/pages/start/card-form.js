/** @import { Action, GameCard } from "../../types.js" */
import { t } from "../../language/translate.js";
import { startGame } from "../../net/api.js";
import { playDaily } from "../../net/daily.js";
import { today } from "../../state/days.js";
import { attempt } from "../../ui/attempt.js";
import { dailyName } from "../../ui/daily-text.js";
import { button, element, icon, problemLine } from "../../ui/dom.js";
import { initialOf } from "../../ui/format.js";
import { choiceFields, optionsIn } from "../../ui/starting/choices.js";
import { againstBot } from "./against-bot.js";

/** @typedef {{id: string, card: GameCard, form: HTMLFormElement, rules: HTMLElement[]}} ListedGame */

/**
 * One game on the start page: a picture, a button that starts it, and its options tucked away.
 * @param {string} game
 * @param {GameCard} card
 */
export function cardForm(game, card) {
  const { name, lead, daily, extras = [], preview, openPicture } = card;
  const picture = preview
    ? element("canvas", { class: "preview", "aria-hidden": "true" })
    : element("div", { class: "preview initial", "aria-hidden": "true" }, initialOf(name));
  const problem = problemLine();
  /** @param {string} text */
  const report = (text) => problem.replaceChildren(text);
  /** @type {(action: Action, attributes?: Record<string, string>) => HTMLElement} */
  const actionButton = ({ label, run }, attributes = {}) => {
    const made = button(
      attributes,
      () => attempt(made, report, async () => run(optionsIn(form))),
      label,
    );
    return made;
  };
  const play = actionButton(
    { label: t("Play // a game; short"), run: (options) => startGame(game, options) },
    { class: "primary", "aria-label": t("Play {game}", { game: name }) },
  );
  const short = t("Daily // the day's puzzle; short");
  const long = dailyName(card);
  const todays =
    daily &&
    actionButton(
      // Of the options, only the listing is taken: the rest would make it another puzzle.
      { label: short, run: () => playDaily(game, card, today(), listed.checked) },
      {
        // Voice control finds a button by the words that it shows.
        "aria-label": long.toLowerCase().includes(short.toLowerCase()) ? long : `${short}: ${long}`,
        title: t("The same for everyone today"),
      },
    );
  const photo =
    openPicture &&
    actionButton({
      label: t("Photo for a {game} // a game of any gender, such as jigsaw; use no article", {
        game: name.toLowerCase(),
      }),
      run: openPicture,
    });
  photo?.prepend(icon("camera"));
  const choices = choiceFields(card, game);
  const bot =
    card.againstBot &&
    actionButton(againstBot(game, card.againstBot, choices), {
      "aria-label": t("Play against a bot: {game}", { game: name }),
    });
  bot?.prepend(icon("bot"));
  const listed = element("input", { type: "checkbox", name: "public", value: "true" });
  const options = element(
    "details",
    {},
    element("summary", {}, t("Options")),
    choices,
    element("label", { class: "tick" }, listed, t("List it for anyone to join // a game")),
    element("div", { class: "actions" }, ...extras.map((action) => actionButton(action))),
  );
  const form = element(
    "form",
    { class: "card game", "aria-label": name },
    picture,
    element("div", {}, element("h2", {}, name), element("p", { class: "muted" }, lead)),
    element("div", { class: "actions" }, play, todays),
    photo,
    bot,
    options,
    problem,
  );
  if (picture instanceof HTMLCanvasElement) preview?.(picture);
  return form;
}
