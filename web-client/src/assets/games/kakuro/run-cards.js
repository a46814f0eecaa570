/** @import { Run, Square } from "./puzzle.js" */
/** @import { Sheet } from "./sheet.js" */
import { element, icon, setText } from "../../ui/dom.js";
import { counted } from "../../words.js";
import { openCombinations } from "./combinations.js";

/**
 * Says how a run stands, in a few words.
 * @param {Run} run
 * @param {Sheet} sheet
 * @returns {{text: string, mood: "open" | "done" | "wrong"}}
 */
export function standing(run, sheet) {
  const { left, empty, wrongSum, repeated, done } = sheet.tally(run);
  if (repeated) return { text: `${repeated} is repeated`, mood: "wrong" };
  if (wrongSum) return { text: left < 0 ? `${-left} too many` : `${left} short`, mood: "wrong" };
  if (done) return { text: "complete", mood: "done" };
  const cells = counted(empty, "cell");
  return { text: run.sum ? `${left} left in ${cells}` : `${cells} left`, mood: "open" };
}

/** @type {(run: Run | undefined, sheet: Sheet) => string[]} */
function combinationsOf(run, sheet) {
  if (!run?.sum || sheet.tally(run).empty === 0) return [];
  const sets = openCombinations(run, sheet);
  return sets.length > 0 ? sets.map((digits) => digits.join("+")) : ["nothing fits"];
}

/**
 * The selected cell's two runs, with what is left of each sum.
 *
 * @param {boolean} listsCombinations
 */
export function makeRunCards(listsCombinations) {
  const cards = ["across", "down"].map((direction) => {
    const clue = element("strong");
    const rest = element("span");
    const sets = element("ul", {
      class: "combinations",
      tabindex: "0",
      "aria-label": `Combinations ${direction}`,
    });
    const heading = element("p", { class: "run" }, icon(direction), clue, rest);
    return { clue, rest, sets, box: element("div", {}, heading, listsCombinations && sets) };
  });

  return {
    element: element("div", { class: "runs" }, ...cards.map(({ box }) => box)),
    /** @type {(selected: Square | undefined, sheet: Sheet) => void} */
    show(selected, sheet) {
      cards.forEach(({ box, clue, rest, sets }, index) => {
        const run = selected?.runs[index];
        const { text, mood } = run ? standing(run, sheet) : { text: "pick a cell", mood: "open" };
        const direction = index === 0 ? "across" : "down";
        setText(clue, run?.sum ? `${run.sum} ${direction}` : direction);
        setText(rest, text);
        box.dataset.mood = mood;
        const open = combinationsOf(run, sheet);
        if (sets.dataset.shown !== `${open}`) {
          sets.dataset.shown = `${open}`;
          sets.replaceChildren(...open.map((set) => element("li", {}, set)));
        }
      });
    },
  };
}
