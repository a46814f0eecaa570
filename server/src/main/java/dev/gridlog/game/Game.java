package dev.gridlog.game;

import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.view.Patch;
import org.jspecify.annotations.Nullable;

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

  /** Decides the server's own events, once the state is due. They must move that time on. */
  default Decision<E> decideDue(S state) {
    return Decision.nothing();
  }

  /** A game that has none is opened by folding its whole log. */
  default @Nullable SnapshotForm<S, ?> snapshots() {
    return null;
  }

  /**
   * Writes what an event has changed. Override this where showing the whole state twice costs much
   * more than the change.
   */
  default void patch(S before, S after, E cause, Stamp stamp, Patch patch) {
    patch.between(before::show, after::show);
  }

  /** Absent if no bot can play this game. */
  default @Nullable Bot bot() {
    return null;
  }

  /** Begins the review of a game with this first state. Absent if the game has no reviews. */
  default @Nullable Review<S> review(S first) {
    return null;
  }

  default DailyPuzzles<E> dailyPuzzles() {
    return new DailyPuzzles<>() {};
  }

  /** The help that an event gives, for which a Daily's result is marked. */
  default HelpUsed helpIn(E event) {
    return HelpUsed.NONE;
  }
}
