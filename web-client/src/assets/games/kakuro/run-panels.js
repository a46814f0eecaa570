/** @import { Entries } from "./entries.js" */
/** @import { Run, Square } from "./puzzle.js" */
import { element, icon, setText } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { openCombinations } from "./combinations.js";

/**
 * Says how a run stands, in a few words.
 * @param {Run} run
 * @param {Entries} entries
 * @returns {{text: string, tone: "open" | "done" | "wrong"}}
 */
export function runStatus(run, entries) {
  const { left, empty, wrongSum, repeated, done } = entries.tally(run);
  if (repeated) return { text: `${repeated} is repeated`, tone: "wrong" };
  if (wrongSum) return { text: left < 0 ? `${-left} too many` : `${left} short`, tone: "wrong" };
  if (done) return { text: "complete", tone: "done" };
  const cells = counted(empty, "cell");
  return { text: run.sum ? `${left} left in ${cells}` : `${cells} left`, tone: "open" };
}

/** @type {(run: Run | undefined, entries: Entries) => string[]} */
function combinationsOf(run, entries) {
  if (!run?.sum || entries.tally(run).empty === 0) return [];
  const sets = openCombinations(run, entries);
  return sets.length > 0 ? sets.map((digits) => digits.join("+")) : ["nothing fits"];
}

/**
 * The selected cell's two runs, with what is left of each sum.
 *
 * @param {boolean} listsCombinations
 */
export function makeRunPanels(listsCombinations) {
  const panels = ["across", "down"].map((direction) => {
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
    element: element("div", { class: "runs" }, ...panels.map(({ box }) => box)),
    /** @type {(selected: Square | undefined, entries: Entries) => void} */
    show(selected, entries) {
      panels.forEach(({ box, clue, rest, sets }, index) => {
        const run = selected?.runs[index];
        const { text, tone } = run
          ? runStatus(run, entries)
          : { text: "pick a cell", tone: "open" };
        const direction = index === 0 ? "across" : "down";
        setText(clue, run?.sum ? `${run.sum} ${direction}` : direction);
        setText(rest, text);
        box.dataset.tone = tone;
        const open = combinationsOf(run, entries);
        if (sets.dataset.shown !== `${open}`) {
          sets.dataset.shown = `${open}`;
          sets.replaceChildren(...open.map((set) => element("li", {}, set)));
        }
      });
    },
  };
}
