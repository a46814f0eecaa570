package dev.gridlog.game;

import java.util.List;
import java.util.function.BiFunction;

/** What a command leads to: events, or slow work that yields them. */
public sealed interface Decision {
  /** The command is fine, and changes nothing. */
  Decision NOTHING = new Events(List.of());

  static Decision of(Event... events) {
    return new Events(List.of(events));
  }

  /** Appended together or not at all. */
  record Events(List<Event> events) implements Decision {}

  /**
   * Solving or generating, which runs away from the session so that play goes on meanwhile.
   * Afterwards the command is decided again, and the result is used only if the input is still
   * equal; otherwise the work is repeated.
   *
   * @param input an immutable copy of all that the work reads
   */
  record Slow<T>(T input, BiFunction<T, TimeLimit, List<Event>> work) implements Decision {
    public List<Event> run(TimeLimit limit) {
      return work.apply(input, limit);
    }
  }
}
