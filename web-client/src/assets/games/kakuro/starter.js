/** @import { Inspection } from "./editor/report.js" */
import { inspect, startGame } from "../../api.js";
import { attempt } from "../../attempt.js";
import { button, byId, element } from "../../dom.js";
import { sentence } from "../../words.js";
import { sendToEditor } from "./editor/desk.js";
import { showPreview } from "./preview.js";
import { SAMPLE } from "./sample.js";

/** The Kakuro part of the start page. */
export function mountStarter() {
  const form = byId("fresh", HTMLFormElement);
  const puzzle = byId("puzzle", HTMLTextAreaElement);
  const problem = byId("problem");
  const chosen = () => Object.fromEntries(new FormData(form));
  /** @param {string} text */
  const start = (text) =>
    startGame("kakuro", { mode: chosen().mode, help: chosen().help, puzzle: text });
  /** @param {string} text */
  const reportFresh = (text) => byId("fresh-problem").replaceChildren(text);

  /** @type {(text: string, ...actions: HTMLElement[]) => void} */
  function report(text, ...actions) {
    problem.replaceChildren(text, element("span", { class: "actions" }, ...actions));
    problem.scrollIntoView({ block: "nearest" });
  }

  async function playOwn() {
    const text = puzzle.value;
    problem.replaceChildren();
    /** @type {Inspection} */
    const { flaws, solutions, grid } = await inspect("kakuro", text);
    const mend = button({}, () => sendToEditor(grid), "Open it in the editor");
    if (flaws.length > 0) {
      const place = flaws[0].cell?.replace(/r(\d+)c(\d+)/, "row $1, column $2: ") ?? "";
      report(sentence(place + flaws[0].cause), mend);
    } else if (solutions === "none") {
      const anyway = button({}, () => attempt(anyway, report, () => start(text)), "Play it anyway");
      report("This puzzle has no solution. A clue may be mistyped.", mend, anyway);
    } else {
      await start(text);
    }
  }

  showPreview(byId("preview", HTMLCanvasElement));
  form.addEventListener(
    "change",
    () => (byId("help", HTMLSelectElement).disabled = chosen().mode === "race"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("play-fresh"), reportFresh, () => startGame("kakuro", chosen()));
  });
  byId("play-sample").addEventListener("click", () =>
    attempt(byId("play-sample"), reportFresh, () => start(SAMPLE.join("\n"))),
  );
  byId("own").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("play-own"), report, playOwn);
  });
  puzzle.addEventListener("input", () => problem.replaceChildren());

  return {
    report,
    /** @param {string} text goes into the box first, where it can be mended if it is refused */
    playText(text) {
      puzzle.value = text;
      return playOwn();
    },
  };
}
