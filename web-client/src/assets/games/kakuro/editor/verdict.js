/** @import { Draft, Slot } from "./draft.js" */
/** @import { Inspection } from "./report.js" */
import { fromServer, t } from "../../../language/translate.js";
import { button, byId, element, setText } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";

const FLAWS_LISTED = 20;
const LEVELS = new Map([
  ["easy", t("The level is easy.")],
  ["medium", t("The level is medium.")],
  ["hard", t("The level is hard.")],
  ["expert", t("The level is expert.")],
]);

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
function flawRow({ puzzle }, flaw, goTo) {
  const { cell = "", direction = "down" } = flaw;
  const cause = fromServer(flaw, flaw.cause);
  const square = puzzle.named(cell);
  if (!square) return element("li", {}, sentence(cause));
  const place = t("Row {row}, column {column}", { row: square.row + 1, column: square.column + 1 });
  const link = button({}, () => goTo({ ...square, direction }), place);
  return element("li", {}, link, `: ${cause}.`);
}

/** @type {(draft: Draft, report: Inspection | Error) => {title: string, text: string, tone: string}} */
function verdictOn(draft, report) {
  if (report instanceof Error)
    return { tone: "bad", title: t("Not checked // a puzzle"), text: sentence(report.message) };
  const { flaws, solutions, level, differences } = report;
  const missing = draft.untyped.length;
  if (flaws.length > 0)
    return {
      tone: "bad",
      title: t("{count, plural, one {# thing} other {# things}} to fix", { count: flaws.length }),
      text: "",
    };
  if (solutions === "unique") {
    return { tone: "good", title: t("One solution"), text: LEVELS.get(level ?? "") ?? "" };
  }
  if (solutions === "none") {
    return {
      tone: "bad",
      title: t("No solution"),
      text: t("Each clue is possible alone, but not all together. Compare them with the original."),
    };
  }
  if (missing > 0) {
    return {
      tone: "",
      title: t("{count, plural, one {# clue} other {# clues}} to go // still to be typed", {
        count: missing,
      }),
      text: t("Shape the grid first, then type each sum and press Tab."),
    };
  }
  return solutions
    ? {
        tone: "",
        title: t("Several solutions"),
        text: t("Two of them differ in the {count} marked cells. // solutions", {
          count: differences.length,
        }),
      }
    : {
        tone: "",
        title: t("Too open to decide // whether a puzzle has one solution"),
        text: t("The solver ran out of time. The clues leave a great deal open."),
      };
}
