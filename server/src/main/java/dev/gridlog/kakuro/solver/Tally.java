package dev.gridlog.kakuro.solver;

import java.util.stream.IntStream;

/**
 * Several totals over a run's cells, side by side in one {@code long}. Each set of candidates has
 * its share of them in a table, so a single addition a cell keeps them all.
 */
final class Tally {
  // Where each total begins. The settled digits come first, as a sum of their masks.
  private static final int OPEN = 16;
  private static final int SETTLED_SUM = 24;
  private static final int LEAST = 32;
  private static final int MOST = 40;

  private static final long[] SHARES =
      IntStream.rangeClosed(0, Masks.ALL).mapToLong(Tally::share).toArray();

  private Tally() {}

  private static long share(int digits) {
    long bounds = (long) Masks.lowest(digits) << LEAST | (long) Masks.highest(digits) << MOST;
    return bounds | (Masks.isOpen(digits) ? 1 << OPEN : Masks.sum(digits) << SETTLED_SUM | digits);
  }

  /** The tally of one cell. Add them up for a run's. */
  static long of(int digits) {
    return SHARES[digits];
  }

  /** The digits of the settled cells. If any repeats, there are fewer than such cells. */
  static int settled(long tally) {
    return (char) tally;
  }

  static int settledSum(long tally) {
    return total(tally, SETTLED_SUM);
  }

  /** How many cells have several candidates. */
  static int open(long tally) {
    return total(tally, OPEN);
  }

  /** The sum if each cell takes its lowest candidate. */
  static int least(long tally) {
    return total(tally, LEAST);
  }

  static int most(long tally) {
    return total(tally, MOST);
  }

  private static int total(long tally, int start) {
    return (int) (tally >>> start) & 0xFF;
  }
}
