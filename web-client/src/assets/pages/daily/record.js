/** @import { Result } from "../../state/dailies.js" */
/** @import { Daily } from "./page.js" */
import { t } from "../../language/translate.js";
import { streaksIn } from "../../state/dailies.js";
import { finishText, levelOn } from "../../ui/daily-text.js";
import { byId, element } from "../../ui/dom.js";
import { levelMark, levelsOf } from "./level.js";

/** @param {Daily} daily my streak, and how I do at each level */
export function showRecord({ card, today, results }) {
  const all = [...results.values()];
  const { current, longest } = streaksIn(all, today);
  byId("streak").textContent = `${current}`;
  byId("longest").textContent = `${longest}`;
  byId("finished").textContent = `${all.length}`;

  const levels = card.dailyLevels ? levelsOf(card) : [undefined];
  byId("bests").replaceChildren(
    ...levels.map((level) => {
      const unaided = all.filter(
        ({ day, help }) => help === "none" && levelOn(card, day) === level,
      );
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, levelMark(card, level) ?? t("All days")),
        ...[`${unaided.length}`, ...bestAndAverage(unaided)].map((text) => element("td", {}, text)),
      );
    }),
  );
}

/** @param {Result[]} results */
function bestAndAverage(results) {
  if (results.length === 0) return ["–", "–"];
  const values = results.map(({ millis, score }) => score ?? millis ?? 0);
  const average = values.reduce((sum, value) => sum + value) / values.length;
  return results[0].score === undefined
    ? [Math.min(...values), average].map((millis) => finishText({ millis }))
    : [Math.max(...values), Math.round(average)].map((score) => finishText({ score }));
}
