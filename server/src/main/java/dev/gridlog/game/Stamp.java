package dev.gridlog.game;

import static java.util.Objects.requireNonNull;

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
    return requireNonNull(by, "the event names no player");
  }

  /** The whole seconds from this event to a later time. */
  public int secondsUntil(long later) {
    return (int) ((later - at) / 1_000);
  }
}
