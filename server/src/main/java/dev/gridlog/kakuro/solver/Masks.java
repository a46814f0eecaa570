package dev.gridlog.kakuro.solver;

import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets of digits as bare ints, for inner loops: bit {@code d - 1} stands for digit {@code d}, as in
 * {@link Digits}. There are only 512 sets, so questions about sums are answered from tables.
 */
public final class Masks {
  public static final int ALL = 0x1FF;

  /** In place of a sum, for a run with no clue. */
  public static final int ANY_SUM = 0;

  private static final int[] NO_SETS = {};
  private static final int[] SUMS =
      IntStream.rangeClosed(0, ALL).map(set -> new Digits(set).sum()).toArray();
  private static final int[] MIRRORED =
      IntStream.rangeClosed(0, ALL).map(set -> Integer.reverse(set) >>> 23).toArray();
  private static final int[][][] SETS = tabulateSets();

  private static final int[][] UNIONS =
      Stream.of(SETS)
          .map(bySum -> Stream.of(bySum).mapToInt(Masks::unionOf).toArray())
          .toArray(int[][]::new);

  private Masks() {}

  private static int unionOf(int[] sets) {
    return Arrays.stream(sets).reduce(0, (a, b) -> a | b);
  }

  private static int[][][] tabulateSets() {
    int[][][] sets = new int[Run.MAX_LENGTH + 1][Run.MAX_SUM + 1][0];
    for (int set = 1; set <= ALL; set++) {
      int[][] bySum = sets[size(set)];
      for (int sum : new int[] {ANY_SUM, SUMS[set]}) {
        bySum[sum] = Arrays.copyOf(bySum[sum], bySum[sum].length + 1);
        bySum[sum][bySum[sum].length - 1] = set;
      }
    }
    return sets;
  }

  /** The sets of so many digits with that sum. The array is shared, and must not be changed. */
  public static int[] sets(int size, int sum) {
    return sum < 0 || sum > Run.MAX_SUM ? NO_SETS : SETS[size][sum];
  }

  /** Every digit that is in one of those {@link #sets}. */
  public static int union(int size, int sum) {
    return sum < 0 || sum > Run.MAX_SUM ? 0 : UNIONS[size][sum];
  }

  /** The set of one digit; empty for a number that is no digit. */
  public static int of(int digit) {
    return digit < 1 || digit > 9 ? 0 : 1 << (digit - 1);
  }

  /** The digits from {@code low} to {@code high}, which may lie outside 1 to 9. */
  public static int between(int low, int high) {
    return upTo(high) & ~upTo(low - 1);
  }

  private static int upTo(int digit) {
    return (1 << Math.max(0, Math.min(9, digit))) - 1;
  }

  /** The set's digits that are at most so far above its lowest, and so far below its highest. */
  static int withinReach(int set, int above, int below) {
    int tooHigh = -Integer.lowestOneBit(set) << Math.min(above, 9) << 1;
    int highEnough = Integer.MIN_VALUE >> Integer.numberOfLeadingZeros(set) >> Math.min(below, 9);
    return set & ~tooHigh & highEnough;
  }

  /** For each digit of the set, the one that brings it up to the sum. */
  public static int partners(int set, int sum) {
    // Mirrored, digit d sits at bit 9 - d; its partner belongs at bit sum - d - 1.
    return sum < 2 || sum > 18 ? 0 : MIRRORED[set & ALL] << sum >>> 10 & ALL;
  }

  public static int size(int set) {
    return Integer.bitCount(set);
  }

  public static int sum(int set) {
    return SUMS[set];
  }

  /** Whether the set holds more than one digit. */
  public static boolean isOpen(int set) {
    return (set & (set - 1)) != 0;
  }

  /** The same as a number. It takes no branch. */
  static int oneIfOpen(int set) {
    return -(set & (set - 1)) >>> 31;
  }

  /** The set if it holds one digit, and else the empty one. It takes no branch. */
  static int ifSettled(int set) {
    return set & ((set & (set - 1)) - 1) >> 31;
  }

  public static int lowest(int set) {
    return Integer.numberOfTrailingZeros(set) + 1;
  }

  public static int highest(int set) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(set);
  }
}
