/** @import { Connection } from "../../net/connection.js" */
/** @import { Store } from "../../state/store.js" */
/** @import { PlayPage } from "../../types.js" */
import { t } from "../../language/translate.js";
import { toast } from "../../ui/toast.js";

/** Presses that follow this soon were meant, and are no sign that the first seemed lost. */
const IN_A_ROW_MILLIS = 1000;

/**
 * Sends a game's moves. An undo or a redo whose effect cannot be shown at once is not queued:
 * people would press it again, and lose several moves.
 *
 * @param {Store} store
 * @param {Connection} connection
 * @returns {PlayPage["send"]}
 */
export function sendGuardingUndo(store, connection) {
  let firstSentAt = 0;
  /** @type {(type: string, guess?: object) => boolean} */
  const isBlind = (type, guess) => !guess && (type === "undo" || type === "redo");

  return (request, guess, onRefusal) => {
    if (isBlind(request.type, guess)) {
      const waiting = store.unanswered.some((move) => isBlind(move.request.type, move.guess));
      if (!waiting) firstSentAt = Date.now();
      if (!connection.online || Date.now() - firstSentAt > IN_A_ROW_MILLIS)
        return toast(
          request.type === "undo"
            ? t("Nothing was undone: that has to wait for the server.")
            : t("Nothing was redone: that has to wait for the server."),
        );
    }
    connection.send(request, guess, onRefusal);
  };
}
