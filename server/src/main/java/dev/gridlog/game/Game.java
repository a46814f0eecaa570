package dev.gridlog.game;

import org.jspecify.annotations.Nullable;

/** One game's rules. Seats, chat, resuming, replays, saves and forks are added around them. */
public interface Game<S, C, E> extends Decider<S, C, E> {
  /** The name in {@code create} requests, in the store, and of the client's folder. */
  String name();

  /** The name in a sentence. */
  default String title() {
    return Character.toUpperCase(name().charAt(0)) + name().substring(1);
  }

  /** The records that this game is made of. */
  record Types<C, E>(Class<? extends Options<E>> options, Class<C> commands, Class<E> events) {}

  Types<C, E> types();

  /** The state after a log's first event, which is the one named {@code created}. */
  S start(E created);

  /** Options that could have led to that event. A save is checked by deciding them again. */
  Options<E> optionsOf(E created);

  Status status(S state);

  /**
   * Whether players are hiding moves from each other, which no replay may show until it is over.
   */
  default boolean holdsSecrets(S state) {
    return false;
  }

  /** Whether the others may be shown that a player points at a cell, holds a thing, or both. */
  default boolean allowsCursor(S state, @Nullable Cell cell, @Nullable String holding) {
    return false;
  }

  /** When the game next moves by itself, in epoch milliseconds, or null if it does not. */
  default @Nullable Long dueAt(S state) {
    return null;
  }

  /** Decides the server's own events, once {@link #dueAt} has come. They must move it on. */
  default Decision<E> decideDue(S state) {
    return Decision.nothing();
  }

  /** Like {@link #evolve}, for a player who takes a new seat. */
  default S seat(S state, PlayerId player) {
    return state;
  }

  /** Like {@link #evolve}, for a player who gives a seat up. */
  default S unseat(S state, PlayerId player) {
    return state;
  }

  /** Moves every time later, by as long as a copied game has waited for its first player. */
  default S postpone(S state, long millis) {
    return state;
  }
}
