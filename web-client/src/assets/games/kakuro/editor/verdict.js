/** @import { Draft, Slot } from "./draft.js" */
/** @import { Inspection } from "./report.js" */
import { button, byId, element, setText } from "../../../ui/dom.js";
import { counted, sentence } from "../../../ui/format.js";

const FLAWS_LISTED = 20;

/**
 * Says what the server makes of a draft, with a way to each flaw.
 *
 * @param {Draft} draft
 * @param {Inspection | Error} report
 * @param {(slot: Slot) => void} goTo
 */
export function showVerdict(draft, report, goTo) {
  const { title, text, tone } = verdictOn(draft, report);
  const flaws = report instanceof Error ? [] : report.flaws.slice(0, FLAWS_LISTED);
  byId("verdict").dataset.tone = tone;
  byId("verdict").removeAttribute("aria-busy");
  setText(byId("verdict-title"), title);
  setText(byId("verdict-text"), text);
  byId("flaws").replaceChildren(...flaws.map((flaw) => flawRow(draft, flaw, goTo)));
}

/** @type {(draft: Draft, flaw: Inspection["flaws"][number], goTo: (slot: Slot) => void) => HTMLElement} */
function flawRow({ puzzle }, { cell = "", cause }, goTo) {
  const square = puzzle.named(cell);
  if (!square) return element("li", {}, sentence(cause));
  const direction = / across\b/.test(cause) ? "across" : "down";
  const place = `Row ${square.row + 1}, column ${square.column + 1}`;
  const link = button({}, () => goTo({ ...square, direction }), place);
  return element("li", {}, link, `: ${cause}.`);
}

/** @type {(draft: Draft, report: Inspection | Error) => {title: string, text: string, tone: string}} */
function verdictOn(draft, report) {
  if (report instanceof Error)
    return { tone: "bad", title: "Not checked", text: sentence(report.message) };
  const { flaws, solutions, level, differences } = report;
  const missing = draft.untyped.length;
  if (flaws.length > 0)
    return { tone: "bad", title: `${counted(flaws.length, "thing")} to fix`, text: "" };
  if (solutions === "unique") {
    return { tone: "good", title: "One solution", text: level ? `The level is ${level}.` : "" };
  }
  if (solutions === "none") {
    return {
      tone: "bad",
      title: "No solution",
      text: "Each clue is possible alone, but not all together. Compare them with the original.",
    };
  }
  if (missing > 0) {
    return {
      tone: "",
      title: `${counted(missing, "clue")} to go`,
      text: "Shape the grid first, then type each sum and press Tab.",
    };
  }
  return solutions
    ? {
        tone: "",
        title: "Several solutions",
        text: `Two of them differ in the ${differences.length} marked cells.`,
      }
    : {
        tone: "",
        title: "Too open to decide",
        text: "The solver ran out of time. The clues leave a great deal open.",
      };
}
