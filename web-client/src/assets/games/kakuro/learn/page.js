// Learn Kakuro. The address after # says what is shown: a technique's lesson, its practice
// (technique/practice), the way to a real puzzle (play), or else the rules and the list of lessons.

/** @import { Intent } from "../input/intents.js" */
import { byId, element } from "../../../ui/dom.js";
import { isTyping } from "../../../ui/keys.js";
import { announcePosition } from "../../../ui/screen-reader.js";
import { intentOfKey } from "../input/intents.js";
import { courseView } from "./course-view.js";
import { lessonView } from "./lesson-view.js";
import { LESSONS } from "./lessons.js";
import { nameOfLesson } from "./links.js";
import { practiceView } from "./practice-view.js";
import { realPuzzles } from "./real-puzzles.js";

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {HTMLElement} focus where reading begins
 * @property {(intent: Intent) => void} [act] takes the keys
 * @property {boolean} [scrolls] so the arrows are the page's, unless its grid has the focus
 */

const TITLE = document.title;

/** @returns {View} */
function playView() {
  const heading = element("h1", { tabindex: "-1" });
  return { focus: heading, element: element("div", { class: "lesson" }, realPuzzles(heading)) };
}

function open() {
  const [name, part] = location.hash.slice(1).split("/");
  const lesson = LESSONS.find(({ technique }) => technique === name);
  let view;
  if (lesson) view = part === "practice" && lesson.task ? practiceView(lesson) : lessonView(lesson);
  else view = name === "play" ? playView() : courseView(name === "lessons");
  document.title = lesson ? `${nameOfLesson(lesson)} · ${TITLE}` : TITLE;
  byId("all-lessons").hidden = !lesson && name !== "play";
  byId("view").replaceChildren(view.element);
  announcePosition("");
  if (name === "lessons") view.focus.scrollIntoView();
  else scrollTo(0, 0);
  return view;
}

history.scrollRestoration = "manual";
let current = open();

addEventListener("hashchange", () => {
  current = open();
  current.focus.focus({ preventScroll: true });
});

addEventListener("keydown", (event) => {
  const intent = isTyping(event) ? undefined : intentOfKey(event);
  if (!intent || !current.act || ["run", "undo", "redo"].includes(intent.kind)) return;
  const onGrid = event.target instanceof HTMLCanvasElement;
  if (current.scrolls && !onGrid && intent.kind === "step") return;
  event.preventDefault();
  current.act(intent);
});
