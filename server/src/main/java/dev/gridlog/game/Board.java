package dev.gridlog.game;

import java.util.List;
import java.util.OptionalLong;

/**
 * One session's game: the fold of its events. Only {@link #apply} changes it, in live play and when
 * a log is read back alike. Its session calls it from one thread at a time.
 */
public interface Board {

  /**
   * Returns the events that a command leads to, or throws a {@code Refusal}. Changes nothing.
   * Whatever depends on time, chance, a word list or a solver goes into the events, so that a log
   * replays the same after any of those has changed.
   */
  Decision decide(Command command);

  /**
   * Takes in one of this game's events. It must not fail on an event that was once decided, nor
   * cost more as the log grows.
   */
  void apply(Event event, Stamp stamp, Changes changes);

  /** All that there is to see, each container before its contents. */
  List<Fact> facts();

  Status status();

  /** Whether a player's cursor may rest on the cell. */
  boolean allowsCursorAt(Cell cell);

  /** Whether a player may be shown as holding this thing, such as a piece. */
  default boolean allowsHolding(String thing) {
    return false;
  }

  /**
   * Refuses an event from a save file that could not have happened here: one that names no part of
   * this board, or comes in the wrong phase. What a solver or a word list decided is taken on
   * trust.
   */
  void vet(Event event, Stamp stamp, boolean byHost);

  /**
   * Whether players are hiding moves from each other, which no replay may show until it is over.
   */
  default boolean holdsSecrets() {
    return false;
  }

  /**
   * Moves every time on the board later, by as long as a copied game has waited for its first
   * player. This is part of the fold, like {@link #apply}.
   */
  default void postpone(long millis, Changes changes) {}

  /** A player has taken a seat. This is part of the fold, like {@link #apply}. */
  default void seat(PlayerId player, Changes changes) {}

  /** A player has given up their seat. This is part of the fold, like {@link #apply}. */
  default void unseat(PlayerId player, Changes changes) {}

  /** When the game next moves by itself, such as at the end of a round, in epoch milliseconds. */
  default OptionalLong dueAt() {
    return OptionalLong.empty();
  }

  /** Returns the server's own events, once {@link #dueAt} has come. They must move it on. */
  default List<Event> decideDue(long now) {
    return List.of();
  }
}
