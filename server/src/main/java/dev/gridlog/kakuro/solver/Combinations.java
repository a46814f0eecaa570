package dev.gridlog.kakuro.solver;

import dev.gridlog.kakuro.puzzle.Run;

/**
 * What the ways to make a sum have in common, when only some digits may be used. It is a table,
 * since solving asks this at every look at a run. An answer is two masks in one int.
 */
final class Combinations {
  private static final int SETS = Masks.ALL + 1;
  private static final int[] NO_WAY = new int[SETS];

  /** By size, sum and usable digits. Above the digits in some way lie those missing from some. */
  private static final int[][][] ANSWERS = new int[Run.MAX_LENGTH + 1][Run.MAX_SUM + 1][];

  static {
    for (int size = 0; size <= Run.MAX_LENGTH; size++) {
      for (int sum = 0; sum <= Run.MAX_SUM; sum++) {
        int[] ways = Masks.sets(size, sum);
        ANSWERS[size][sum] = sum == 0 || ways.length == 0 ? NO_WAY : tabulate(ways);
      }
    }
  }

  private Combinations() {}

  private static int[] tabulate(int[] ways) {
    int[] answers = new int[SETS];
    for (int way : ways) {
      // This counts up through every superset of `way`.
      for (int usable = way; usable < SETS; usable = (usable + 1) | way) {
        answers[usable] |= way | ~way << Short.SIZE;
      }
    }
    return answers;
  }

  /** The ways for so many different digits, all of them usable, to make the sum. */
  static int of(int size, int sum, int usable) {
    return sum < 0 || sum > Run.MAX_SUM ? 0 : ANSWERS[size][sum][usable & Masks.ALL];
  }

  static int inSome(int ways) {
    return ways & Masks.ALL;
  }

  static int inAll(int ways) {
    return inSome(ways) & ~(ways >>> Short.SIZE);
  }
}
