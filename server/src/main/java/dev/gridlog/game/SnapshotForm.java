package dev.gridlog.game;

import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How a game's state is kept in a snapshot, so that opening it need not fold its whole log.
 *
 * @param version to be raised whenever the record, or what an event does to a state, changes. A
 *     snapshot of another version is passed over
 * @param type a record that Jackson can write and read. Equal states must give equal JSON
 * @param onto puts a snapshot onto the game's first state
 */
public record SnapshotForm<S, T>(
    int version, Class<T> type, Function<S, T> take, BiFunction<S, T, S> onto) {
  /** For a state that is such a record itself. */
  public static <S> SnapshotForm<S, S> ofWholeState(int version, Class<S> type) {
    return new SnapshotForm<>(version, type, state -> state, (first, state) -> state);
  }

  public S restore(S first, Object snapshot) {
    return onto.apply(first, type.cast(snapshot));
  }
}
