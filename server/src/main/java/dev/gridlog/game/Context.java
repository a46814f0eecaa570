package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Refusal;

/**
 * What a decision may depend on, beside the state and the command.
 *
 * @param at the time that the events will carry
 * @param head the seq of the newest event
 * @param hostAwayMillis 0 while the host is online
 * @param isSaved whether a saved event is being checked. It may come from a server with another
 *     word list
 */
public record Context(
    PlayerId by, boolean byHost, long at, long head, long hostAwayMillis, boolean isSaved) {
  /** {@code toDo} is the name of a command, or other words that need no translation. */
  public void requireHost(String toDo) {
    if (!byHost) {
      throw new Refusal(
          FORBIDDEN,
          phrase(
              "only the host may {command} // a command's English name, which a translation may put in brackets",
              toDo));
    }
  }
}
