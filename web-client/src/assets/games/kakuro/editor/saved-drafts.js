/** @import { Stored } from "../../../state/storage.js" */
import { stored } from "../../../state/storage.js";

/** @type {Stored<string[][]>} The current one last. */
export const savedDrafts = stored(() => localStorage, "kakuro-drafts");

/** @param {string[]} grid becomes the editor's draft; the one before it is an undo away */
export function sendToEditor(grid) {
  savedDrafts.set([...(savedDrafts.get() ?? []), grid]);
  location.assign("/editor");
}
