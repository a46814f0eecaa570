// A Daily and its results, in words.

/** @import { Finish, Help } from "../state/dailies.js" */
/** @import { GameCard } from "../types.js" */
import { locale, t } from "../language/translate.js";
import { weekdayOf } from "../state/days.js";
import { pointsText, stopwatch } from "./format.js";

/** @type {Record<Help, string>} */
export const HELP_NAMES = {
  none: t("No help // a result was reached without any; short"),
  hints: t("With hints // a result; short"),
  solver: t("With the solver // a result; short"),
};

/** @param {{name: string}} game */
export const dailyName = ({ name }) =>
  t("Daily {game} // the day's puzzle of a game of any gender, such as Kakuro", { game: name });

/** @type {(card: GameCard, day: string) => string | undefined} */
export const levelOn = (card, day) => card.dailyLevels?.[weekdayOf(day)];

/** @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string} */
export const dayText = (day, parts = { dateStyle: "full" }) =>
  new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" }).format(Date.parse(day));

/** @param {Pick<Finish, "millis" | "score">} finish */
export const finishText = ({ millis = 0, score }) =>
  score === undefined ? stopwatch(millis) : pointsText(score);

/** @param {number} count */
export const streakText = (count) =>
  t("Streak: {count, plural, one {# day} other {# days}}", { count });
