/** @import { Lesson } from "./lessons.js" */
import { t } from "../../../language/translate.js";
import { element, icon } from "../../../ui/dom.js";
import { techniqueName } from "../help/techniques.js";
import { LESSONS, LEVELS } from "./lessons.js";

/** @param {Lesson} lesson */
export const nameOfLesson = ({ technique }) => techniqueName(technique);

/** @type {(href: string, label: string, primary?: boolean) => HTMLAnchorElement} */
export const onwardLink = (href, label, primary = false) =>
  element(
    "a",
    { class: `button onward${primary ? " primary" : ""}`, href },
    element("span", {}, label),
    icon("next"),
  );

/** @type {(lesson: Lesson, primary?: boolean) => HTMLAnchorElement} The last leads to a real puzzle. */
export function linkAfter(lesson, primary) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return next
    ? onwardLink(`#${next.technique}`, t("Next lesson"), primary)
    : onwardLink("#play", t("Play a real puzzle"), primary);
}

/** @param {Lesson} lesson */
export const placeInCourse = (lesson) =>
  t("{level} · Lesson {number} of {count}", {
    level: LEVELS.find(({ lessons }) => lessons.includes(lesson))?.name ?? "",
    number: LESSONS.indexOf(lesson) + 1,
    count: LESSONS.length,
  });
