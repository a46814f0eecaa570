/** @import { Phrase } from "../../../language/translate.js" */
/** @import { Direction } from "../board/puzzle.js" */
/** @import { Draft } from "./draft.js" */
import { inspect } from "../../../net/api.js";

/**
 * What the server makes of a puzzle.
 *
 * @typedef {object} Inspection
 * @property {string[]} grid
 * @property {({cell?: string, direction?: Direction, cause: string} & Phrase)[]} flaws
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
