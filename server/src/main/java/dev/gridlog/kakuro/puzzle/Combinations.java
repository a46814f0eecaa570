package dev.gridlog.kakuro.puzzle;

import java.util.List;
import java.util.stream.IntStream;

/** The sets of digits that can fill a run. */
public final class Combinations {
  private Combinations() {}

  /** The sets of the run's length and sum that hold all of {@code placed}. */
  public static List<Digits> containing(Run run, Digits placed) {
    return IntStream.range(0, 1 << 9)
        .mapToObj(Digits::new)
        .filter(set -> set.size() == run.length() && set.containsAll(placed))
        .filter(set -> !run.hasClue() || set.sum() == run.sum())
        .toList();
  }
}
