import { t } from "../../../language/translate.js";
import { byId } from "../../../ui/dom.js";
import { Draft } from "./draft.js";
import { draftList } from "./saved-drafts.js";

/** Enough sums to tell two puzzles of a size apart. */
const SUMS_NAMED = 4;

/**
 * Offers the drafts of other tabs, and those that were put aside.
 *
 * @param {() => Draft} current
 * @param {(draft: Draft) => void} open
 * @returns {() => void} brings the list up to date
 */
export function mountOtherDrafts(current, open) {
  const select = byId("drafts", HTMLSelectElement);
  const [prompt] = select.options;
  /** @type {Draft[]} */
  let drafts = [];
  let listed = "";

  function show() {
    const grids = (draftList.get() ?? []).filter((grid) => `${grid}` !== `${current().grid}`);
    if (JSON.stringify(grids) === listed) return;
    listed = JSON.stringify(grids);
    drafts = grids.map((grid) => new Draft(grid)).filter((draft) => draft.isBegun);
    select.replaceChildren(prompt, ...drafts.map((draft) => new Option(nameOf(draft))));
    select.selectedIndex = 0;
    select.hidden = drafts.length === 0;
  }

  select.addEventListener("change", () => open(drafts[select.selectedIndex - 1]));
  addEventListener("storage", show);
  return show;
}

/** @param {Draft} draft */
function nameOf({ puzzle, slots }) {
  const sums = slots.flatMap(({ run }) => run.sum || []);
  const first = `${sums.slice(0, SUMS_NAMED).join(", ")}${sums.length > SUMS_NAMED ? "…" : ""}`;
  const typed = t("{typed} of {total} clues", { typed: sums.length, total: slots.length });
  return `${puzzle.rows}×${puzzle.columns}, ${typed}${first && `: ${first}`}`;
}
