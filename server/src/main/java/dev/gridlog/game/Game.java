package dev.gridlog.game;

import dev.gridlog.game.view.View;

/** One game's rules. Seats, chat, resuming, replays, saves and forks are added around them. */
public interface Game<S extends GameState<S>, C, E> extends Decider<S, C, E> {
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

  /**
   * Decides the server's own events, once {@link GameState#dueAt} has come. They must move it on.
   */
  default Decision<E> decideDue(S state) {
    return Decision.nothing();
  }

  /**
   * Shows at least the parts that an event can change, and the same parts of the states before and
   * after it. Their difference is the patch, so override this where showing everything costs much
   * more.
   */
  default void showChange(S state, E cause, Stamp stamp, View view) {
    state.show(view);
  }
}
