import { t } from "../../../language/translate.js";

/** What people call each of the solver's techniques, by its id. The easiest is first. */
export const techniqueNames = new Map([
  ["last_cell", t("The last cell of a run")],
  ["no_repeats", t("No repeats // of a digit in a run")],
  ["one_combination", t("A sum with one combination")],
  ["crossing", t("Where two runs cross")],
  ["bounds", t("What the sum leaves // as the least and the most for a cell")],
  ["one_home", t("A digit with one home // only one cell of its run can take it")],
  ["unsupplied", t("Combinations that cannot be had")],
  ["pairs_and_triples", t("Pairs and triples")],
  ["arrangements", t("Arranging a whole run")],
  ["region_totals", t("A region’s totals")],
  ["what_if", t("What if?")],
  ["search", t("Trying every case")],
  ["choice", t("A free choice")],
]);

/** @param {string} technique */
export const techniqueName = (technique) => techniqueNames.get(technique) ?? t("A deduction");
