/** @import { Intent } from "../input/intents.js" */
/** @import { Lesson } from "./lessons.js" */
/** @import { View } from "./page.js" */
import { t } from "../../../language/translate.js";
import { button, element, icon, problemLine, setText, toolKey } from "../../../ui/dom.js";
import { problemOf } from "../../../ui/format.js";
import { Entries } from "../board/entries.js";
import { digitKeys } from "../input/keypad.js";
import { makeRunPanels } from "../input/run-panels.js";
import { Exercise } from "./exercise.js";
import { legendOf } from "./legend.js";
import { linkAfter, nameOfLesson } from "./links.js";
import { preparePosition, takePosition } from "./positions.js";
import { addPoint, isPassed, positionsToGo, progressMark } from "./progress.js";

const HELP = { where: t("Where to look"), why: t("Show why"), digit: t("Show the digit") };

/** @type {(lesson: Lesson) => View} One position after another, where its technique is the next step. */
export function practiceView(lesson) {
  /** @type {Exercise | undefined} */
  let exercise;
  let loading = false;
  /** @param {Intent} intent */
  const act = (intent) => exercise?.act(intent);

  const heading = element("h1", { tabindex: "-1" }, nameOfLesson(lesson));
  const score = element("span", {}, progressMark(lesson));
  const board = element("div", { id: "board-area" });
  const legend = element("p", { class: "spoken" });
  const words = element("div", { class: "words", "aria-live": "polite" });
  const runPanels = makeRunPanels(true);
  const digits = digitKeys(act);
  const pencil = toolKey(
    "pencil",
    t("Pencil // short, the tool for notes"),
    () => act({ kind: "pencil" }),
    { class: "tool pencil-key", title: t("P, or Shift with a digit") },
  );
  const all = toolKey(
    "cells",
    t("Candidates // short, the digits that fit"),
    () => act({ kind: "help", topic: "all" }),
    { title: t("The digits that fit every cell (A)") },
  );
  const erase = toolKey("erase", t("Erase // short"), () => act({ kind: "erase" }));
  const keypad = element(
    "div",
    { class: "keypad", role: "group", "aria-label": t("Keypad") },
    ...digits,
    erase,
    pencil,
    all,
  );
  const helpLabel = element("span");
  const help = button(
    { class: "help", title: t("Where to look next, and why (H)") },
    () => act({ kind: "help", topic: "hint" }),
    icon("hint"),
    helpLabel,
  );
  const another = button({}, load, t("Another position"));
  const onward = linkAfter(lesson, true);
  const controls = element(
    "div",
    { id: "controls" },
    element("div", { class: "advice" }, words, runPanels.element),
    keypad,
    element("div", { class: "ways-on" }, help, another, onward),
  );

  async function load() {
    if (loading) return;
    loading = true;
    exercise = undefined;
    if (board.contains(document.activeElement)) heading.focus();
    words.replaceChildren();
    board.replaceChildren(
      element("p", { class: "waiting", role: "status" }, t("Setting up a position…")),
    );
    show();
    try {
      exercise = new Exercise(await takePosition(lesson.technique), { onChange: show, onFound });
      // Its words are in a live region that is always there, which screen readers miss less often.
      exercise.panel.element.removeAttribute("role");
      words.replaceChildren(exercise.panel.element, legend);
      board.replaceChildren(exercise.sheet.figure.element);
      if (document.activeElement === another)
        exercise.sheet.figure.canvas.focus({ preventScroll: true });
    } catch (failure) {
      const problem = problemOf(failure);
      board.replaceChildren(
        element(
          "div",
          { class: "waiting failed" },
          problemLine(problem),
          button({ class: "primary" }, load, t("Try again")),
        ),
      );
    }
    loading = false;
    show();
  }

  function onFound() {
    addPoint(lesson);
    score.replaceChildren(progressMark(lesson));
    return isPassed(lesson)
      ? t("You have this technique. Go on to the next lesson, or practise some more.")
      : t("Well spotted. Solve {count} more to finish the lesson.", {
          count: positionsToGo(lesson),
        });
  }

  function show() {
    const { sheet, panel, nextHelp, over = false, pencilling = false } = exercise ?? {};
    const marks = sheet?.selected && sheet.entries.written(sheet.selected).marks;
    if (over) preparePosition(lesson.technique);
    runPanels.show(sheet?.selected, sheet?.entries ?? new Entries({}));
    controls.classList.toggle("explaining", panel?.element.hidden === false);
    setText(legend, panel?.page ? legendOf(panel.page) : "");
    keypad.classList.toggle("pencilling", pencilling);
    pencil.setAttribute("aria-pressed", `${pencilling}`);
    all.setAttribute("aria-pressed", `${exercise?.allPencilled ?? false}`);
    digits.forEach((key, index) =>
      key.classList.toggle("chosen", pencilling && Boolean(marks?.includes(index + 1))),
    );
    for (const key of [...digits, erase, pencil, all])
      key.setAttribute("aria-disabled", `${!exercise || over}`);
    setText(helpLabel, HELP[nextHelp ?? (over ? "why" : "where")]);
    help.disabled = !nextHelp;
    onward.hidden = !(over && isPassed(lesson));
    another.classList.toggle("primary", over && onward.hidden);
  }

  load();
  return {
    focus: heading,
    act,
    element: element(
      "div",
      { class: "practice" },
      element(
        "div",
        { class: "brief" },
        heading,
        score,
        element(
          "p",
          {},
          `${lesson.task} `,
          element("a", { href: `#${lesson.technique}` }, t("Read the lesson")),
        ),
      ),
      board,
      controls,
    ),
  };
}
