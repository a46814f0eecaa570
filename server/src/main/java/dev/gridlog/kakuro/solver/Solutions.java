package dev.gridlog.kakuro.solver;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Up to two solutions, which is enough to tell none from one from several. */
public final class Solutions {
  /** How many there are. */
  public enum Count {
    NONE,
    UNIQUE,
    MULTIPLE;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final List<int[]> found;

  Solutions(List<int[]> found) {
    this.found = List.copyOf(found);
  }

  public Count count() {
    return found.isEmpty() ? Count.NONE : found.size() == 1 ? Count.UNIQUE : Count.MULTIPLE;
  }

  /** A digit for each white cell, in reading order. There must be a solution. */
  public int[] first() {
    return found.get(0).clone();
  }

  /** The second solution, or the first again if it is the only one. */
  public int[] last() {
    return found.get(found.size() - 1).clone();
  }

  /** The cells in which the two solutions differ. */
  public IntStream differences() {
    if (found.size() < 2) {
      return IntStream.empty();
    }
    return IntStream.range(0, found.get(0).length)
        .filter(cell -> found.get(0)[cell] != found.get(1)[cell]);
  }
}
