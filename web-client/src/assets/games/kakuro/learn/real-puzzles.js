import { underBase } from "../../../base.js";
import { t } from "../../../language/translate.js";
import { startGame } from "../../../net/api.js";
import { attempt } from "../../../ui/attempt.js";
import { button, element, problemLine } from "../../../ui/dom.js";
import { LEVELS } from "./lessons.js";
import { onwardLink } from "./links.js";

/** @param {HTMLElement} heading is followed by a puzzle of each level, and the Daily */
export function realPuzzles(heading) {
  const problem = problemLine();
  const buttons = LEVELS.map(({ level, name }) => {
    const start = () => startGame("kakuro", { size: level === "easy" ? "7x7" : "9x9", level });
    const made = button(
      {},
      () => attempt(made, (text) => (problem.textContent = text), start),
      name,
    );
    return made;
  });
  heading.append(t("Play a real puzzle"));
  return element(
    "section",
    { class: "real-puzzles card" },
    heading,
    element(
      "p",
      { class: "muted" },
      t(
        "Choose a level whose lessons you know. If you get stuck, a hint names the technique to use.",
      ),
    ),
    element("div", { class: "levels" }, ...buttons),
    problem,
    onwardLink(underBase("/daily"), t("Or play today’s Daily"), true),
  );
}
