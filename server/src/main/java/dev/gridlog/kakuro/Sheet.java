package dev.gridlog.kakuro;

import dev.gridlog.game.Cell;
import dev.gridlog.game.PlayerId;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A puzzle with what has been written on it, and the mistakes that show. */
final class Sheet {
  private final Puzzle puzzle;
  private final int[] digits;
  private final @Nullable PlayerId[] authors;
  private final Digits[] marks;
  private int emptyCells;

  Sheet(Puzzle puzzle) {
    this.puzzle = puzzle;
    digits = puzzle.cells().stream().mapToInt(puzzle::given).toArray();
    authors = new PlayerId[digits.length];
    marks = new Digits[digits.length];
    Arrays.fill(marks, Digits.NONE);
    emptyCells = (int) puzzle.whiteCells().stream().filter(cell -> digit(cell) == 0).count();
  }

  /** The digit in a white cell, given or placed, or 0. */
  int digit(Cell cell) {
    return digits[puzzle.indexOf(cell)];
  }

  @Nullable PlayerId author(Cell cell) {
    return authors[puzzle.indexOf(cell)];
  }

  Digits marks(Cell cell) {
    return marks[puzzle.indexOf(cell)];
  }

  void write(CellWrite write) {
    int index = puzzle.indexOf(write.cell());
    if (write instanceof CellWrite.Digit placed) {
      int digit = placed.digit() == null ? 0 : placed.digit();
      emptyCells += (digit == 0 ? 1 : 0) - (digits[index] == 0 ? 1 : 0);
      digits[index] = digit;
      authors[index] = placed.by();
    } else {
      marks[index] = ((CellWrite.Marks) write).digits();
    }
  }

  boolean isSolved() {
    return emptyCells == 0 && puzzle.whiteCells().stream().noneMatch(this::conflicts);
  }

  /**
   * Whether the cell's digit is visibly wrong: it is repeated in one of its runs, or that run is
   * over its sum, or full and short of it.
   */
  boolean conflicts(Cell cell) {
    int digit = digit(cell);
    if (digit != 0) {
      for (Run run : puzzle.runsThrough(cell)) {
        if (conflictsIn(run, digit)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean conflictsIn(Run run, int digit) {
    int total = 0;
    int copies = 0;
    boolean full = true;
    for (Cell member : run.cells()) {
      int placed = digit(member);
      total += placed;
      copies += placed == digit ? 1 : 0;
      full &= placed != 0;
    }
    boolean wrongSum = run.hasClue() && (full ? total != run.sum() : total > run.sum());
    return copies > 1 || wrongSum;
  }
}
