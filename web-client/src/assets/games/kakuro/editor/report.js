/** @import { Draft } from "./draft.js" */
import { inspect } from "../../../api.js";
import { counted, sentence } from "../../../words.js";

/**
 * What the server makes of a puzzle.
 *
 * @typedef {object} Inspection
 * @property {string[]} grid
 * @property {{cell?: string, cause: string}[]} flaws
 * @property {"none" | "unique" | "multiple"} [solutions]
 * @property {string[]} differences
 * @property {string} [level]
 * @property {string} [link]
 */

const QUIET_MILLIS = 150;

/**
 * Inspects the latest draft once typing pauses, with one request under way at most.
 *
 * @param {(report: Inspection | Error) => void} onReport never hears of an outdated draft
 * @returns {(draft: Draft) => void}
 */
export function keepInspected(onReport) {
  /** @type {Draft | undefined} */
  let latest;
  let queue = Promise.resolve();
  return (draft) => {
    latest = draft;
    setTimeout(() => {
      queue = queue.then(async () => {
        if (draft !== latest) return;
        const report = await inspect("kakuro", { puzzle: draft.grid.join("\n") }).catch(
          (failure) => failure,
        );
        if (draft === latest) onReport(report);
      });
    }, QUIET_MILLIS);
  };
}

/** @type {(draft: Draft, report: Inspection | Error) => {title: string, text: string, mood: string}} */
export function verdictOn(draft, report) {
  if (report instanceof Error)
    return { mood: "bad", title: "Not checked", text: sentence(report.message) };
  const { flaws, solutions, level, differences } = report;
  const missing = draft.slots.filter(({ run }) => !run.sum).length;
  if (flaws.length > 0)
    return { mood: "bad", title: `${counted(flaws.length, "thing")} to fix`, text: "" };
  if (solutions === "unique") {
    return { mood: "good", title: "One solution", text: level ? `The level is ${level}.` : "" };
  }
  if (solutions === "none") {
    return {
      mood: "bad",
      title: "No solution",
      text: "Each clue is possible alone, but not all together. Compare them with the original.",
    };
  }
  if (missing > 0) {
    return {
      mood: "",
      title: `${counted(missing, "clue")} to go`,
      text: "Shape the grid first, then type each sum and press Tab.",
    };
  }
  return solutions
    ? {
        mood: "",
        title: "Several solutions",
        text: `Two of them differ in the ${differences.length} marked cells.`,
      }
    : {
        mood: "",
        title: "Too open to decide",
        text: "The solver ran out of time. The clues leave a great deal open.",
      };
}
