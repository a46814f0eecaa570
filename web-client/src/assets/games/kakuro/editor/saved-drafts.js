// Each tab has a draft of its own, so that two tabs never write over each other.

/** @import { Stored } from "../../../state/storage.js" */
/** @import { Slot } from "./draft.js" */
import { underBase } from "../../../base.js";
import { stored } from "../../../state/storage.js";

const DRAFTS_LISTED = 10;

/** @type {Stored<string[][]>} This tab's draft last, after those that undo goes back to. */
const ofThisTab = stored(() => sessionStorage, "kakuro-drafts");

/** @type {Stored<string[][]>} The same, from the tab that was edited last. A new tab begins there. */
const ofLastTab = stored(() => localStorage, "kakuro-drafts");

/** @type {Stored<string[][]>} Where each tab has got to, open or closed; the latest first. */
export const draftList = stored(() => localStorage, "kakuro-draft-list");

/** @type {Stored<{shaping: boolean, mirrored: boolean, cursor: Slot}>} */
export const savedTools = stored(() => sessionStorage, "kakuro-tools");

/** This tab's history, which from now on is its own. */
export function openDrafts() {
  const grids = ofThisTab.get() ?? ofLastTab.get() ?? [];
  ofThisTab.set(grids);
  return grids;
}

/**
 * @param {string[][]} grids this tab's history
 * @param {string[]} [outdated] what its draft was until now
 */
export function saveDrafts(grids, outdated) {
  ofThisTab.set(grids);
  ofLastTab.set(grids);
  listDraft(grids[grids.length - 1], outdated);
}

/**
 * @param {string[]} grid
 * @param {string[]} [outdated] makes way for it. If two tabs edit the same one, both results stay.
 */
export function listDraft(grid, outdated) {
  const others = (draftList.get() ?? []).filter(
    (other) => `${other}` !== `${grid}` && `${other}` !== `${outdated}`,
  );
  draftList.set([grid, ...others].slice(0, DRAFTS_LISTED));
}

/** @param {string[]} grid becomes the editor's draft; the one before it is an undo away */
export function sendToEditor(grid) {
  saveDrafts([...openDrafts(), grid]);
  savedTools.set(undefined);
  location.assign(underBase("/editor"));
}
