package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * An event's place in its log.
 *
 * @param at epoch milliseconds, never less than the event before
 * @param by absent on the server's own events
 */
public record Stamp(long seq, long at, @Nullable PlayerId by) {

  /** Who did it, for the events that only a player can cause. */
  public PlayerId player() {
    if (by == null) {
      throw new IllegalStateException("event " + seq + " names no player");
    }
    return by;
  }

  /** As {@link #player}, for an event from a save file, which is refused if it names nobody. */
  public PlayerId requirePlayer() {
    if (by == null) {
      throw new Refusal(BAD_REQUEST, "by is missing: it must name a player");
    }
    return by;
  }
}
