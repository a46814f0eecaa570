package dev.gridlog.game;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * How a game makes the puzzle of a day, which is stored so that it never changes. The options come
 * with the day's secret {@code seed}, and a {@code day} counts from 1 January 1970. By default,
 * each set of options has a puzzle of its own.
 *
 * @param <E> the game's events, of which these methods see only the first
 */
public interface DailyPuzzles<E> {
  /**
   * What of the options the puzzle depends on. With null it is made anew each time, from the seed:
   * a stored puzzle is never erased, so the kinds should be few.
   */
  default @Nullable Object kindOf(Options<E> options, long day) {
    return options;
  }

  /** Makes the first event that has the puzzle. */
  default Decision<E> make(Options<E> options, long day, RandomGenerator random) {
    return options.create(random);
  }

  /** The first event of a game that has the stored puzzle, and is played by these options. */
  default E playedBy(Options<E> options, E stored) {
    return stored;
  }

  /** What games of one day must have in common to be ranked together. */
  default Object contestOf(E created) {
    return created;
  }
}
