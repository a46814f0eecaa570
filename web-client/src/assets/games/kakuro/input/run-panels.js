/** @import { Entries } from "../board/entries.js" */
/** @import { Run, Square } from "../board/puzzle.js" */
import { t } from "../../../language/translate.js";
import { element, icon, setText } from "../../../ui/dom.js";
import { openCombinations } from "../board/combinations.js";
import { nameOfRun, runStatus } from "../board/describe.js";

const DIRECTIONS = [
  { symbol: "across", name: t("across // as in a crossword"), label: t("Combinations across") },
  { symbol: "down", name: t("down // as in a crossword"), label: t("Combinations down") },
];

/** @type {(run: Run | undefined, entries: Entries) => string[]} */
function combinationTexts(run, entries) {
  if (!run?.sum || entries.tally(run).empty === 0) return [];
  const sets = openCombinations(run, entries);
  return sets.length > 0 ? sets.map((digits) => digits.join("+")) : [t("nothing fits // short")];
}

/**
 * The selected cell's two runs, with what is left of each sum.
 *
 * @param {boolean} listsCombinations
 */
export function makeRunPanels(listsCombinations) {
  const panels = DIRECTIONS.map(({ symbol, label }) => {
    const clue = element("strong");
    const rest = element("span");
    const sets = element("ul", {
      class: "combinations",
      tabindex: "0",
      "aria-label": label,
    });
    const heading = element("p", { class: "run" }, icon(symbol), clue, rest);
    return { clue, rest, sets, box: element("div", {}, heading, listsCombinations && sets) };
  });

  return {
    element: element("div", { class: "runs" }, ...panels.map(({ box }) => box)),
    /** @type {(selected: Square | undefined, entries: Entries) => void} */
    show(selected, entries) {
      panels.forEach(({ box, clue, rest, sets }, index) => {
        const run = selected?.runs[index];
        const { text, tone } = run
          ? runStatus(run, entries)
          : { text: t("pick a cell // short"), tone: "open" };
        setText(clue, run?.sum ? nameOfRun(run) : DIRECTIONS[index].name);
        setText(rest, text);
        box.dataset.tone = tone;
        const open = combinationTexts(run, entries);
        if (sets.dataset.shown !== `${open}`) {
          sets.dataset.shown = `${open}`;
          sets.replaceChildren(...open.map((set) => element("li", {}, set)));
        }
      });
    },
  };
}
