package dev.gridlog.kakuro;

import dev.gridlog.game.Cell;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.teacher.Teacher;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The digits on a sheet and how they came to be there, as a solver is given them. Immutable, and
 * compared by identity: the {@link Tutor} keeps one until a digit changes.
 */
final class Position {
  /** One cell's change. The list runs from the newest, and shares its tail with earlier ones. */
  static final class Change {
    private final long seq;
    private final Cell cell;
    private final int before;
    private final @Nullable Change previous;

    Change(long seq, Cell cell, int before, @Nullable Change previous) {
      this.seq = seq;
      this.cell = cell;
      this.before = before;
      this.previous = previous;
    }
  }

  private final Puzzle puzzle;
  private final int[] digits;
  private final @Nullable Change latest;

  Position(Puzzle puzzle, int[] digits, @Nullable Change latest) {
    this.puzzle = puzzle;
    this.digits = digits;
    this.latest = latest;
  }

  Teacher teacher(TimeLimit limit) {
    return new Teacher(puzzle, digits, latest == null ? new Cell(1, 1) : latest.cell, limit);
  }

  /** Takes changes back, an event at a time, until the digits lead to a solution. */
  KakuroEvent.Checked check(TimeLimit limit) {
    Predicate<int[]> solvable = new ExactSolver(new Network(puzzle), limit).judge(puzzle.givens());
    if (solvable.test(digits)) {
      return new KakuroEvent.Checked(true, null);
    }
    int[] earlier = digits.clone();
    for (Change change = latest; change != null; change = change.previous) {
      earlier[puzzle.whiteIndexOf(change.cell)] = change.before;
      boolean eventIsUndone = change.previous == null || change.previous.seq != change.seq;
      if (eventIsUndone && solvable.test(earlier)) {
        return new KakuroEvent.Checked(false, change.seq - 1);
      }
    }
    return new KakuroEvent.Checked(false, null);
  }
}
