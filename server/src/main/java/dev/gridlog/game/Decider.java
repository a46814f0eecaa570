package dev.gridlog.game;

/**
 * Rules, as functions. A decider keeps no state of its own, so one serves every session.
 *
 * @param <S> the state, which is immutable, so that a decision can be dropped and made again
 * @param <C> the commands: a sealed interface of records
 * @param <E> the events: another, whose {@code @JsonTypeName}s and components are the stored form
 */
public interface Decider<S, C, E> {
  /**
   * Says what a command leads to, or throws a {@code Refusal}. Whatever depends on time, chance, a
   * word list or a solver goes into the events, so that a log replays the same after any of those
   * has changed.
   */
  Decision<E> decide(S state, C command, Context context);

  /** Returns the state after an event. It cannot fail, and uses no clock, chance or solver. */
  S evolve(S state, E event, Stamp stamp);

  /** The command that leads to a player's event. A save is checked by deciding these again. */
  C commandOf(E event, Stamp stamp);
}
