package dev.gridlog.kakuro.solver;

import dev.gridlog.game.Cell;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.List;

/**
 * A puzzle's white cells and runs, numbered from 0. Cells are in reading order. Runs are shortest
 * first, since short runs are the cheapest to examine and give the most away. Immutable.
 */
public final class Network {
  private final Puzzle puzzle;
  private final Run[] runs;
  private final int[] sums;
  private final int[][] members;
  private final int[] across;
  private final int[] down;

  public Network(Puzzle puzzle) {
    this.puzzle = puzzle;
    runs = shortestFirst(puzzle.runs());
    sums = new int[runs.length];
    members = new int[runs.length][];
    across = new int[puzzle.whiteCells().size()];
    down = new int[across.length];
    for (int run = 0; run < runs.length; run++) {
      sums[run] = runs[run].sum();
      members[run] = new int[runs[run].length()];
      int[] runOfCell = runs[run].direction() == Direction.ACROSS ? across : down;
      for (int place = 0; place < members[run].length; place++) {
        int cell = puzzle.whiteIndexOf(runs[run].cells().get(place));
        members[run][place] = cell;
        runOfCell[cell] = run;
      }
    }
  }

  private Network(Network shape, int[] sums) {
    this.puzzle = shape.puzzle;
    this.runs = shape.runs;
    this.members = shape.members;
    this.across = shape.across;
    this.down = shape.down;
    this.sums = sums;
  }

  /** A counting sort: with a comparator, sorting would cost a fair part of solving. */
  private static Run[] shortestFirst(List<Run> runs) {
    int[] next = new int[Run.MAX_LENGTH + 2];
    runs.forEach(run -> next[run.length() + 1]++);
    for (int length = 1; length < next.length; length++) {
      next[length] += next[length - 1];
    }
    Run[] sorted = new Run[runs.size()];
    runs.forEach(run -> sorted[next[run.length()]++] = run);
    return sorted;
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

  public int across(int cell) {
    return across[cell];
  }

  public int down(int cell) {
    return down[cell];
  }

  /** The cell's other run. */
  public int crossing(int cell, int run) {
    return across[cell] == run ? down[cell] : across[cell];
  }

  public Cell cell(int cell) {
    return puzzle.whiteCells().get(cell);
  }

  /** The run as it is printed. {@link #summing} does not change that. */
  public Run run(int run) {
    return runs[run];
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
