/** @import { PlayPage, Refusal, Request } from "../types.js" */

/**
 * Makes a click handler for which a double click, or a second one before the answer, counts once.
 *
 * @param {Pick<PlayPage, "store" | "send">} page
 * @param {() => Request} requestNow
 * @param {(refusal: Refusal) => boolean} [onRefusal]
 * @returns {(click: MouseEvent) => void}
 */
export const sendOnce =
  ({ store, send }, requestNow, onRefusal) =>
  (click) => {
    const request = requestNow();
    const isWaiting = store.unanswered.some((move) =>
      Object.entries(request).every(([field, value]) => move.request[field] === value),
    );
    if (click.detail <= 1 && !isWaiting) send(request, undefined, onRefusal);
  };
