/** @import { Lesson } from "./lessons.js" */
/** @import { View } from "./page.js" */
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { ruleItems } from "../../../ui/starting/rules.js";
import { card } from "../card.js";
import { firstGrid } from "./first-grid.js";
import { LESSONS, LEVELS } from "./lessons.js";
import { nameOfLesson, onwardLink } from "./links.js";
import { isPassed, progressMark, scoreOf } from "./progress.js";
import { realPuzzles } from "./real-puzzles.js";

/**
 * The rules, a grid to try them on, and the list of lessons.
 *
 * @param {boolean} atLessons whether to open at the list
 * @returns {View}
 */
export function courseView(atLessons) {
  const heading = element("h1", { tabindex: "-1" }, t("Learn Kakuro"));
  const listHeading = element("h2", { tabindex: "-1" }, t("Lessons"));
  const grid = firstGrid();
  const begun = LESSONS.some((lesson) => scoreOf(lesson) > 0);
  const next = LESSONS.find((lesson) => !isPassed(lesson));
  const done = t("{done} of {count} done // lessons", {
    done: LESSONS.filter(isPassed).length,
    count: LESSONS.length,
  });

  const rules = element(
    "div",
    { class: "opening" },
    heading,
    element(
      "p",
      { class: "idea" },
      t(
        "Kakuro is a crossword of sums. A run is an unbroken line of white cells, across or down, and its clue stands just before it.",
      ),
    ),
    element("ol", { class: "rules" }, ...ruleItems(card)),
    begun &&
      next &&
      onwardLink(
        `#${next.technique}`,
        t("Continue: {lesson}", { lesson: nameOfLesson(next) }),
        true,
      ),
  );
  const lessons = element(
    "section",
    { class: "lessons" },
    element(
      "div",
      { class: "over-list" },
      listHeading,
      begun
        ? element("p", { class: "muted" }, done)
        : onwardLink(`#${LESSONS[0].technique}`, t("Start the first lesson"), true),
    ),
    ...LEVELS.map((level) =>
      element(
        "section",
        { class: "card" },
        element("h3", {}, level.name),
        element("ul", {}, ...level.lessons.map(lessonItem)),
      ),
    ),
  );
  return {
    focus: atLessons ? listHeading : heading,
    act: grid.act,
    scrolls: true,
    element: element(
      "div",
      { class: "course" },
      rules,
      grid.element,
      lessons,
      realPuzzles(element("h2")),
    ),
  };
}

/** @param {Lesson} lesson */
const lessonItem = (lesson) =>
  element(
    "li",
    {},
    element(
      "a",
      { href: `#${lesson.technique}` },
      element("span", {}, nameOfLesson(lesson)),
      progressMark(lesson),
    ),
  );
