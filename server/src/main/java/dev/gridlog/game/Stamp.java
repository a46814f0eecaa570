package dev.gridlog.game;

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
}
