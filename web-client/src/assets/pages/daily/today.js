/** @import { Daily } from "./page.js" */
import { t } from "../../language/translate.js";
import { begunDaily, streaksIn } from "../../state/dailies.js";
import { millisToMidnight } from "../../state/days.js";
import { dayText, levelOn, streakText } from "../../ui/daily-text.js";
import { button, byId, icon, problemLine, setText } from "../../ui/dom.js";
import { levelMark } from "./level.js";
import { solvedParts } from "./solved-day.js";

const MINUTE_MILLIS = 60_000;

/** @param {Daily} daily */
export function showToday(daily) {
  const { game, card, today, results } = daily;
  const date = dayText(today, { weekday: "long", day: "numeric", month: "long" });
  byId("today-date").textContent = date;
  byId("today-level").replaceChildren(levelMark(card, levelOn(card, today)) ?? "");
  const { current: count } = streaksIn([...results.values()], today);
  byId("today-streak").hidden = count === 0;
  byId("today-streak").textContent = streakText(count);
  showCountdown();

  const result = results.get(today);
  if (result) return byId("today-state").replaceChildren(...solvedParts(daily, result));
  const problem = problemLine();
  const play = button(
    { id: "play-today", class: "primary" },
    () => daily.play(today, play, problem),
    icon("play"),
    begunDaily(game, today).get() ? t("Resume // a game; short") : t("Play today’s puzzle"),
  );
  const hadFocus = document.activeElement?.id === play.id;
  byId("today-state").replaceChildren(play, problem);
  if (hadFocus) play.focus();
}

export function showCountdown() {
  const left = Math.ceil(millisToMidnight() / MINUTE_MILLIS);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  const time =
    hours > 0 ? t("{hours} h {minutes} min", { hours, minutes }) : t("{minutes} min", { minutes });
  setText(byId("countdown"), t("Next at midnight, in {time} // the next puzzle", { time }));
}
