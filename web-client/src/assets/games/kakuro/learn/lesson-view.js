/** @import { Lesson } from "./lessons.js" */
/** @import { View } from "./page.js" */
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { combinationsOf } from "../board/combinations.js";
import { exampleView } from "./example.js";
import { linkAfter, nameOfLesson, onwardLink, placeInCourse } from "./links.js";
import { preparePosition } from "./positions.js";
import { addPoint, progressMark } from "./progress.js";

/** @type {(lesson: Lesson) => View} The idea, and its worked example. */
export function lessonView(lesson) {
  const { technique, idea, example, task, listsSums } = lesson;
  if (task) preparePosition(technique);
  else addPoint(lesson);
  const heading = element("h1", { tabindex: "-1" }, nameOfLesson(lesson));
  return {
    focus: heading,
    element: element(
      "article",
      { class: "lesson" },
      element("p", { class: "kicker" }, placeInCourse(lesson), progressMark(lesson)),
      heading,
      element("p", { class: "idea" }, idea),
      exampleView(example),
      listsSums && sumsToKnow(),
      element(
        "div",
        { class: "ways-on" },
        linkAfter(lesson, !task),
        task && onwardLink(`#${technique}/practice`, t("Practise it // a technique"), true),
      ),
    ),
  };
}

/** The two lowest and the two highest sums of each length have one combination. */
function sumsToKnow() {
  const columns = [2, 3, 4].map((count) => {
    const [least, most] = [(count * (count + 1)) / 2, (count * (19 - count)) / 2];
    const lines = [least, least + 1, most - 1, most].map((sum) =>
      element(
        "dd",
        {},
        element("b", {}, `${sum}`),
        ` = ${combinationsOf(sum, count)[0].join("+")}`,
      ),
    );
    return element(
      "div",
      {},
      element("dt", {}, t("{count} cells // 2, 3 or 4", { count })),
      ...lines,
    );
  });
  return element(
    "section",
    { class: "sums card" },
    element("h2", {}, t("Worth knowing by heart")),
    element("dl", {}, ...columns),
  );
}
