/** @import { Result } from "../../state/dailies.js" */
/** @import { Daily } from "./page.js" */
import { t } from "../../language/translate.js";
import { returnTo } from "../../net/daily.js";
import { attempt } from "../../ui/attempt.js";
import { dayText, finishText, HELP_NAMES, levelOn } from "../../ui/daily-text.js";
import { button, byId, element, icon, problemLine } from "../../ui/dom.js";
import { dotted } from "../../ui/format.js";
import { resultSharing } from "../../ui/sharing/daily-result.js";

/**
 * A day's result, and what can be done with it.
 * @param {Daily} daily
 * @param {Result} result
 */
export function solvedParts({ card, play }, result) {
  const problem = problemLine();
  const sharing = resultSharing(card, result);
  const report = (/** @type {string} */ text) => problem.replaceChildren(text);
  async function seeGame() {
    if (!(await returnTo(result.session))) report(t("The server no longer has this game."));
  }
  const see = button({}, () => attempt(see, report, seeGame), t("See the game // short"));
  const again = button(
    { class: "quiet" },
    () => play(result.day, again, problem),
    t("Play it again, for practice"),
  );
  return [
    element(
      "p",
      { class: "result" },
      icon("check"),
      element("strong", {}, finishText(result)),
      " ",
      element("span", {}, HELP_NAMES[result.help]),
    ),
    element("div", { class: "row even" }, sharing.button, Boolean(result.session) && see),
    sharing.status,
    problem,
    again,
  ];
}

/** @type {(daily: Daily, result: Result) => void} */
export function openSolvedDay(daily, result) {
  byId("solved-heading").textContent = dayText(result.day);
  byId("solved-facts").textContent = dotted(
    levelOn(daily.card, result.day),
    result.onTheDay ? t("Finished on the day") : t("Finished later"),
  );
  byId("solved-state").replaceChildren(...solvedParts(daily, result));
  byId("solved", HTMLDialogElement).showModal();
}
