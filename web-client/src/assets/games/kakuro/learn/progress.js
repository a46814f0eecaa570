/** @import { Stored } from "../../../state/storage.js" */
/** @import { Lesson } from "./lessons.js" */
import { t } from "../../../language/translate.js";
import { stored } from "../../../state/storage.js";
import { element, icon } from "../../../ui/dom.js";

const POSITIONS_TO_PASS = 3;

/** @type {Stored<Record<string, number>>} By technique: the positions solved, or 1 for reading it. */
const kept = stored(() => localStorage, "learn");
/** @type {Record<string, number>} It stands in where the browser keeps nothing. */
let thisVisit = {};

/** @param {Lesson} lesson */
const goalOf = ({ task }) => (task ? POSITIONS_TO_PASS : 1);

/** @param {Lesson} lesson */
export function scoreOf(lesson) {
  const counts = [kept.get(), thisVisit].map((all) => Number(all?.[lesson.technique]) || 0);
  return Math.min(Math.max(...counts), goalOf(lesson));
}

/** @param {Lesson} lesson */
export const positionsToGo = (lesson) => goalOf(lesson) - scoreOf(lesson);

/** @param {Lesson} lesson */
export const isPassed = (lesson) => positionsToGo(lesson) === 0;

/** @param {Lesson} lesson */
export function addPoint(lesson) {
  const point = { [lesson.technique]: Math.min(scoreOf(lesson) + 1, goalOf(lesson)) };
  thisVisit = { ...thisVisit, ...point };
  kept.set({ ...kept.get(), ...point });
}

/** @param {Lesson} lesson a dot for each position to solve, and at last a tick */
export function progressMark(lesson) {
  const [score, goal] = [scoreOf(lesson), goalOf(lesson)];
  /** @type {(label: string, ...parts: Node[]) => HTMLElement} */
  const mark = (label, ...parts) =>
    element("span", { class: "mark", role: "img", "aria-label": label, title: label }, ...parts);
  if (score === goal) return mark(t("Done // a lesson"), icon("check"));
  if (!lesson.task) return element("span", { class: "mark" });
  return mark(
    t("{score} of {goal} solved // positions to practise on", { score, goal }),
    ...Array.from({ length: goal }, (_, i) => element("i", { class: i < score ? "won" : "" })),
  );
}
