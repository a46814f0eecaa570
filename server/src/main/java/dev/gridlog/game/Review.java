package dev.gridlog.game;

/**
 * Follows one log from its start, and then says how the game was played. For one thread at a time.
 *
 * @param <S> the game's state
 */
public interface Review<S> {
  /**
   * One event, with the states on either side of it.
   *
   * @param event the game's own, an {@code UndoEvent}, or one about the seats
   * @param millis the time played up to it, as the game's timer counts
   */
  record Step<S>(S before, S after, Object event, Stamp stamp, long millis) {}

  /** A point on a chart of one player's progress. */
  record Progress(long seq, long millis, int count) {}

  /** Takes note of the next event. It must be quick, and may throw a {@code Refusal}. */
  void add(Step<S> step);

  /** Does the slow work. The result is sent as JSON, and must give no running game away. */
  Object write(TimeLimit limit);
}
