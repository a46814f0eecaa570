package dev.gridlog.kakuro;

import dev.gridlog.game.Cell;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle with what has been written on it, and the mistakes that show. */
final class Sheet {
  private final Puzzle puzzle;
  private final int[] digits;
  private final CellWrite.@Nullable Digit[] placed;
  private final Digits[] marks;
  private final BitSet asked = new BitSet();
  private int emptyCells;

  Sheet(Puzzle puzzle) {
    this.puzzle = puzzle;
    digits = puzzle.cells().stream().mapToInt(puzzle::given).toArray();
    placed = new CellWrite.Digit[digits.length];
    marks = new Digits[digits.length];
    Arrays.fill(marks, Digits.NONE);
    emptyCells = (int) puzzle.whiteCells().stream().filter(cell -> digit(cell) == 0).count();
  }

  /** The digit in a white cell, given or placed, or 0. */
  int digit(Cell cell) {
    return digits[puzzle.indexOf(cell)];
  }

  /** What a player or the solver has written in the cell, if it holds a digit of theirs. */
  CellWrite.@Nullable Digit placed(Cell cell) {
    return placed[puzzle.indexOf(cell)];
  }

  /** A digit or 0 for each white cell. */
  int[] whiteDigits() {
    return puzzle.whiteCells().stream().mapToInt(this::digit).toArray();
  }

  int emptyCells() {
    return emptyCells;
  }

  boolean showsCandidates(Cell cell) {
    return asked.get(puzzle.indexOf(cell));
  }

  void showCandidates(Cell cell, boolean show) {
    asked.set(puzzle.indexOf(cell), show);
  }

  /** The digits with which each of an empty cell's runs, taken alone, can still be completed. */
  Digits candidates(Cell cell) {
    int possible = Masks.ALL;
    for (Run run : puzzle.runsThrough(cell)) {
      possible &= missingFrom(run);
    }
    return new Digits(possible);
  }

  private int missingFrom(Run run) {
    int present = 0;
    for (Cell cell : run.cells()) {
      if ((present & Masks.of(digit(cell))) != 0) {
        return 0;
      }
      present |= Masks.of(digit(cell));
    }
    int missing = 0;
    for (int set : Masks.sets(run.length(), run.sum())) {
      missing |= (set & present) == present ? set & ~present : 0;
    }
    return missing;
  }

  Digits marks(Cell cell) {
    return marks[puzzle.indexOf(cell)];
  }

  void write(CellWrite write) {
    int index = puzzle.indexOf(write.cell());
    if (write instanceof CellWrite.Digit written) {
      int digit = written.value();
      emptyCells += (digit == 0 ? 1 : 0) - (digits[index] == 0 ? 1 : 0);
      digits[index] = digit;
      placed[index] = digit == 0 ? null : written;
    } else {
      marks[index] = ((CellWrite.Marks) write).digits();
    }
  }

  /**
   * The other cells in a digit's runs whose conflict it would change, or whose candidates it may.
   */
  List<Cell> neighboursChangedBy(CellWrite.Digit write) {
    List<Cell> changed = new ArrayList<>();
    for (Run run : puzzle.runsThrough(write.cell())) {
      int flipped =
          conflictsIn(run, write.cell(), digit(write.cell()))
              ^ conflictsIn(run, write.cell(), write.value());
      for (Cell cell : run.cells()) {
        if (!cell.equals(write.cell())
            && (showsCandidates(cell) || (flipped & Masks.of(digit(cell))) != 0)) {
          changed.add(cell);
        }
      }
    }
    return changed;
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
        if ((conflictsIn(run, cell, digit) & Masks.of(digit)) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The mask of the digits that are visibly wrong in a run, supposing one cell held this digit. */
  private int conflictsIn(Run run, Cell cell, int supposed) {
    int total = 0;
    int present = 0;
    int repeated = 0;
    boolean full = true;
    for (Cell member : run.cells()) {
      int digit = member.equals(cell) ? supposed : digit(member);
      total += digit;
      repeated |= present & Masks.of(digit);
      present |= Masks.of(digit);
      full &= digit != 0;
    }
    boolean wrongSum = run.hasClue() && (full ? total != run.sum() : total > run.sum());
    return wrongSum ? Masks.ALL : repeated;
  }
}
