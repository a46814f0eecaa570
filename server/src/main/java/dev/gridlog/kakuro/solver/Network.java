package dev.gridlog.kakuro.solver;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.Arrays;

/**
 * A puzzle's white cells and runs, numbered from 0. Cells are in reading order. Runs are shortest
 * first, since short runs are the cheapest to examine and give the most away. Immutable.
 */
public final class Network {
  private final Puzzle puzzle;

  /** For each run, its place in {@link Puzzle#runs}. */
  private final int[] printed;

  private final int[] sums;
  private final int[][] members;
  private final int[] across;
  private final int[] down;

  public Network(Puzzle puzzle) {
    this.puzzle = puzzle;
    int runCount = puzzle.runs().size();
    across = new int[puzzle.whiteCells().size()];
    down = new int[across.length];
    printed = new int[runCount];
    sums = new int[runCount];
    members = new int[runCount][];

    int[] lengths = numberAsPrinted();
    int[] numbers = shortestFirst(lengths);
    for (int i = 0; i < runCount; i++) {
      printed[numbers[i]] = i;
      sums[numbers[i]] = puzzle.runs().get(i).sum();
      members[numbers[i]] = new int[lengths[i]];
    }
    for (int cell = across.length - 1; cell >= 0; cell--) {
      members[numbers[across[cell]]][--lengths[across[cell]]] = cell;
      members[numbers[down[cell]]][--lengths[down[cell]]] = cell;
      across[cell] = numbers[across[cell]];
      down[cell] = numbers[down[cell]];
    }
  }

  private Network(Network shape, int[] sums) {
    this.puzzle = shape.puzzle;
    this.printed = shape.printed;
    this.members = shape.members;
    this.across = shape.across;
    this.down = shape.down;
    this.sums = sums;
  }

  /**
   * Gives each cell its runs' places in {@link Puzzle#runs}, and returns the runs' lengths. It
   * reads the grid, which lies in one piece of memory, and not the runs' lists of cells, which do
   * not.
   */
  private int[] numberAsPrinted() {
    int acrossRuns = 0;
    int downRuns = 0;
    int[] above = new int[puzzle.columns()];
    Arrays.fill(above, Puzzle.NOT_WHITE);
    for (int row = 0; row < puzzle.rows(); row++) {
      int left = Puzzle.NOT_WHITE;
      for (int column = 0; column < above.length; column++) {
        int cell = puzzle.whiteIndexAt(row * above.length + column);
        if (cell != Puzzle.NOT_WHITE) {
          across[cell] = left == Puzzle.NOT_WHITE ? acrossRuns++ : across[left];
          down[cell] = above[column] == Puzzle.NOT_WHITE ? downRuns++ : down[above[column]];
        }
        left = cell;
        above[column] = cell;
      }
    }
    int[] lengths = new int[acrossRuns + downRuns];
    for (int cell = 0; cell < across.length; cell++) {
      down[cell] += acrossRuns;
      lengths[across[cell]]++;
      lengths[down[cell]]++;
    }
    return lengths;
  }

  /** Each run's place by length. With a comparator, sorting would cost a fair part of solving. */
  private static int[] shortestFirst(int[] lengths) {
    int[] next = new int[Run.MAX_LENGTH + 2];
    for (int length : lengths) {
      next[length + 1]++;
    }
    for (int length = 1; length < next.length; length++) {
      next[length] += next[length - 1];
    }
    int[] places = new int[lengths.length];
    for (int run = 0; run < lengths.length; run++) {
      places[run] = next[lengths[run]]++;
    }
    return places;
  }

  /** The same cells and runs, with the sums that these digits make. */
  public Network summing(int[] digits) {
    int[] made = new int[sums.length];
    for (int cell = 0; cell < digits.length; cell++) {
      made[across[cell]] += digits[cell];
      made[down[cell]] += digits[cell];
    }
    return new Network(this, made);
  }

  public int cellCount() {
    return across.length;
  }

  public int runCount() {
    return sums.length;
  }

  /** The run's sum, or {@link Masks#ANY_SUM}. */
  public int sum(int run) {
    return sums[run];
  }

  /** The run's cells. The array is shared, and must not be changed. */
  public int[] members(int run) {
    return members[run];
  }

  /** Every digit that is in some way to make the run's sum. */
  int usable(int run) {
    return Masks.union(members[run].length, sums[run]);
  }

  public int across(int cell) {
    return across[cell];
  }

  public int down(int cell) {
    return down[cell];
  }

  /** The cell's other run. */
  public int crossing(int cell, int run) {
    return across[cell] ^ down[cell] ^ run;
  }

  public Cell cell(int cell) {
    return puzzle.whiteCells().get(cell);
  }

  /** The run as it is printed. {@link #summing} does not change that. */
  public Run run(int run) {
    return puzzle.runs().get(printed[run]);
  }

  /** For each cell, all digits. */
  public int[] allCandidates() {
    int[] candidates = new int[cellCount()];
    Arrays.fill(candidates, Masks.ALL);
    return candidates;
  }

  /** For each cell, its digit as a mask, or all digits where {@code digits} has 0. */
  public static int[] candidatesFor(int[] digits) {
    int[] candidates = new int[digits.length];
    for (int cell = 0; cell < digits.length; cell++) {
      candidates[cell] = digits[cell] == 0 ? Masks.ALL : Masks.of(digits[cell]);
    }
    return candidates;
  }
}
