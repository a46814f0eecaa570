/** @import { Result } from "../../state/dailies.js" */
/** @import { Daily } from "./page.js" */
import { t } from "../../language/translate.js";
import { begunDaily } from "../../state/dailies.js";
import { addDays, FIRST_DAY, weekdayOf } from "../../state/days.js";
import { stored } from "../../state/storage.js";
import { dayText, finishText, HELP_NAMES, levelOn } from "../../ui/daily-text.js";
import { button, byId, element } from "../../ui/dom.js";
import { dotted } from "../../ui/format.js";
import { levelMark, levelsOf } from "./level.js";

const A_MONDAY = "2024-01-01";
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["ArrowUp", -7],
  ["ArrowDown", 7],
]);

/** @param {string} day its month, as 2026-03 */
const monthOf = (day) => day.slice(0, 7);

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * A month of Dailies. Its weeks begin on Monday everywhere, as the levels do.
 * @param {(daily: Daily, result: Result) => void} openSolved
 */
export function mountCalendar(openSolved) {
  const [months, years] = [byId("month", HTMLSelectElement), byId("year", HTMLSelectElement)];
  const weeks = byId("weeks");
  /** @type {Daily} */
  let daily;
  /** A month that was turned back to is still there after one of its games. */
  const turnedTo = stored(() => sessionStorage, "daily-month");
  /** @type {string | undefined} Without one, the calendar follows today. */
  let pastMonth = turnedTo.get();
  const month = () => pastMonth ?? monthOf(daily.today);

  byId("weekdays").append(
    ...times(7, (index) => {
      const day = addDays(A_MONDAY, index);
      const abbr = dayText(day, { weekday: "long" });
      return element("th", { scope: "col", abbr }, dayText(day, { weekday: "short" }));
    }),
  );
  months.append(
    ...times(12, (index) => {
      const number = `${index + 1}`.padStart(2, "0");
      return new Option(dayText(`2024-${number}-01`, { month: "long" }), number);
    }),
  );

  /** @type {(wanted: string, focused?: string) => void} */
  function turnTo(wanted, focused) {
    if (wanted < monthOf(FIRST_DAY)) return;
    pastMonth = wanted < monthOf(daily.today) ? wanted : undefined;
    turnedTo.set(pastMonth);
    byId("calendar-problem").replaceChildren();
    show(focused);
  }
  for (const select of [months, years])
    select.addEventListener("change", () => turnTo(`${years.value}-${months.value}`));
  byId("earlier").addEventListener("click", () => turnTo(monthOf(addDays(`${month()}-01`, -1))));
  byId("later").addEventListener("click", () => turnTo(monthOf(addDays(`${month()}-01`, 31))));
  weeks.addEventListener("keydown", (event) => {
    const [from, step] = [focusedDay(), ARROWS.get(event.key)];
    if (!from || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const day = addDays(from, step);
    if (day <= daily.today) turnTo(monthOf(day), day);
  });

  const focusedDay = () => document.activeElement?.getAttribute("data-day") ?? undefined;

  /** @param {string} [focused] a day */
  function show(focused = focusedDay()) {
    const first = `${month()}-01`;
    const [thisYear, firstYear] = [parseInt(daily.today), parseInt(FIRST_DAY)];
    if (years.length !== thisYear - firstYear + 1)
      years.replaceChildren(
        ...times(thisYear - firstYear + 1, (i) => new Option(`${thisYear - i}`)),
      );
    [years.value, months.value] = month().split("-");
    for (const option of months.options)
      option.disabled = `${years.value}-${option.value}` > monthOf(daily.today);
    // A button that is disabled outright would drop the focus.
    byId("earlier").setAttribute("aria-disabled", `${first === FIRST_DAY}`);
    byId("later").setAttribute("aria-disabled", `${!pastMonth}`);
    byId("month-name").textContent = dayText(first, { month: "long", year: "numeric" });

    const mondays = times(6, (week) => addDays(first, 7 * week - weekdayOf(first)));
    weeks.replaceChildren(
      ...mondays
        .filter((monday) => monthOf(monday) <= month())
        .map((monday) => element("tr", {}, ...times(7, (i) => cell(addDays(monday, i))))),
    );
    // Tab stops at one day, and the arrows go to the rest.
    const days = [...weeks.querySelectorAll("button")];
    const again = days.find(({ dataset }) => dataset.day === focused);
    (again ?? days.at(pastMonth ? 0 : -1))?.removeAttribute("tabindex");
    again?.focus();
  }

  /** @param {string} day */
  function cell(day) {
    if (monthOf(day) !== month()) return element("td");
    const { game, card, today, results } = daily;
    const level = levelOn(card, day);
    const face = [element("b", {}, `${Number(day.slice(8))}`), levelMark(card, level) ?? ""];
    if (day > today) return element("td", {}, element("div", { class: "day future" }, ...face));

    const result = results.get(day);
    const { kind, short, spoken } = stateOf(result, Boolean(begunDaily(game, day).get()));
    const made = button(
      {
        class: `day ${kind}`,
        tabindex: "-1",
        "data-day": day,
        ...(day === today && { "aria-current": "date" }),
      },
      () => (result ? openSolved(daily, result) : daily.play(day, made, byId("calendar-problem"))),
      ...face,
      element("small", {}, short),
      element("span", { class: "spoken" }, dotted(dayText(day), spoken)),
    );
    return element("td", {}, made);
  }

  return {
    /** @param {Daily} chosen */
    show(chosen) {
      daily = chosen;
      if (month() >= monthOf(daily.today)) pastMonth = undefined;
      const { card } = daily;
      byId("level-key").replaceChildren(
        ...levelsOf(card).map((level) => element("li", {}, levelMark(card, level))),
      );
      show();
    },
  };
}

/** @param {Result} result on a phone, a day has no room for both hours and seconds */
const shortTime = (result) => finishText(result).replace(/^(\d+):(\d\d):\d\d$/, "$1h$2");

/** @type {(result: Result | undefined, isBegun: boolean) => {kind: string, short: string, spoken?: string}} */
function stateOf(result, isBegun) {
  if (!result && isBegun) return { kind: "begun", short: "…", spoken: t("Begun // a puzzle") };
  if (!result) return { kind: "", short: "" };
  const { score, help, onTheDay } = result;
  const when = onTheDay ? t("Finished on the day") : t("Finished later");
  return {
    kind: onTheDay ? "solved" : "solved-later",
    short: `${score ?? shortTime(result)}${help === "none" ? "" : "*"}`,
    spoken: dotted(when, HELP_NAMES[help]),
  };
}
